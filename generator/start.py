"""Where `rh-print` starts. It imports nothing slow before Ctrl-C can be caught."""

import gc


def main() -> int:
    gc.set_threshold(200_000)  # a kit is many small objects that all stay in use
    try:
        from . import cli

        return cli.main()
    except KeyboardInterrupt:
        return 1
    finally:
        gc.freeze()  # or Python would search them all once more as it ends
