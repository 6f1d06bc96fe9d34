from functools import cache

import pytest

from support.readback import printed


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """Prints a kit once for each set of options."""
    return cache(lambda **options: printed(tmp_path_factory.mktemp("kit"), **options))
