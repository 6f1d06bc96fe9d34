"""Where `robin-hound` and `rh-tutor` start. It imports nothing before Ctrl-C can be caught."""


def main() -> int:
    try:
        from . import cli

        return cli.main()
    except KeyboardInterrupt:
        return 1


def tutor() -> int:
    try:
        from . import tutor_cli

        return tutor_cli.main()
    except KeyboardInterrupt:
        return 1
