"""`python -m robin_hound.web.home` is `robin-hound`."""

import sys

from .start import main

sys.exit(main())
