"""Unicode's bidirectional rules, UAX 9. A letter's level is even where text runs to the right, and odd to the left."""

import re
from collections.abc import Sequence
from itertools import groupby, islice

from ...templates.wording.letters import BREAK_HINTS, has_right_to_left, is_right_to_left, visible

_LEVEL = re.compile(r"\d+")


def levels_of(text: str, letters: Sequence[str], lang: str) -> list[int]:
    """One for each of the text's letters. The text's own marks of direction count, though they are no letters."""
    # A sentence that was left in English stays English.
    if is_right_to_left(lang) and (has_right_to_left(text) or not any(map(str.isalpha, text))):
        levels = iter(_visible_levels(text, "R"))
    elif has_right_to_left(text):
        from ...templates.wording.right_to_left import with_names_isolated  # its patterns take a while to compile

        levels = iter(_visible_levels(with_names_isolated(text), "L"))
    else:
        return [0] * len(letters)
    return [min(islice(levels, len(visible(letter, but=BREAK_HINTS)))) for letter in letters]


def _visible_levels(text: str, direction: str) -> list[int]:
    import bidi  # only a text that needs it waits for it

    # It tells the levels only in this report, and has one for each byte of UTF-8.
    report = str(bidi.get_display(text, base_dir=direction, debug=True))
    by_byte = _LEVEL.findall(report.rpartition("levels: [")[2].partition("]")[0])
    levels, byte = [], 0
    for character in text:
        if visible(character, but=BREAK_HINTS):
            levels.append(int(by_byte[byte]))
        byte += len(character.encode())
    return levels


def from_the_left(levels: Sequence[int]) -> list[int]:
    """The places of a line's runs, in the order in which they stand. This is rule L2."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        turning = {place for place in order if levels[place] >= level}
        stretches = [(turns, list(places)) for turns, places in groupby(order, turning.__contains__)]
        order = [place for turns, places in stretches for place in (reversed(places) if turns else places)]
    return order
