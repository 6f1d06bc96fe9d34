"""What the engine raises. The texts are for programmers; front ends word `IllegalMove.rule` themselves."""


class RobinHoundError(ValueError):
    """The base of every error that bad input causes, in every package."""


class NotationError(RobinHoundError):
    """Text that is no card or move."""


class PositionError(RobinHoundError):
    """A position, or a set of rules, that no game can have."""


class IllegalMove(RobinHoundError):
    """A readable move that breaks the rule whose id is `rule`."""

    def __init__(self, rule: str, move: str) -> None:
        super().__init__(rule, move)
        self.rule = rule
        self.move = move

    def __str__(self) -> str:
        return f"{self.move!r} breaks the rule {self.rule!r}"
