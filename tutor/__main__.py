"""`python -m robin_hound.tutor` is `rh-tutor`."""

import sys

from .start import main

sys.exit(main())
