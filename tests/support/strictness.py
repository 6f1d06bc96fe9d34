"""For tests in which a warning is a fault."""

import pytest

# A socket of an earlier test may be collected during any later one, which is not to blame for it.
WARNINGS_FAIL = pytest.mark.filterwarnings("error", "default::ResourceWarning", "error:unclosed file:ResourceWarning")
