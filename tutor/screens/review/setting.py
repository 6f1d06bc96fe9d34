"""What a review takes from the screen of its game, so that the table looks as it did."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....pages.markup import Html
from ...table.controls import Controls
from ...table.table import Table


class Setting(NamedTuple):
    classes: str  # of the page
    draw: Callable[[Table, Controls], Html]
    signs: Mapping[int, Html]  # of the children, by seat
    names: Mapping[int, str]
    to_next_game: str = ""  # a button, while others wait for that
