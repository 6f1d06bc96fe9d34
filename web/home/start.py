"""Where `robin-hound` starts. It imports nothing before Ctrl-C can be caught."""


def main() -> int:
    try:
        from . import cli

        return cli.main()
    except KeyboardInterrupt:
        return 1
