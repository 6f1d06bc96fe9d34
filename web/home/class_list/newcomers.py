"""Who on a list is in the class already, and the shortest name that tells each of the others apart."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ....templates.wording.letters import folded
from ....tutor.progress.class_list import LONGEST_NICKNAME, nickname
from ....tutor.progress.store import Learner
from .first_names import Name

_MOST_LETTERS = 10  # of a surname
_ACCENTS = range(0x300, 0x370)


class Entry(NamedTuple):
    name: str  # that they get if they are added. Nobody in the class has it
    known_as: Learner | None
    is_doubtful: bool  # `known_as` may as well be another child of the list


def entries(names: Sequence[Name], learners: Sequence[Learner]) -> list[Entry]:
    """One for each name. A child of the class stands for one name at most, so two Leons stay two."""
    fits = {
        (number, learner): closeness
        for number, name in enumerate(names)
        for learner, closeness in _fitting(name, learners)
    }
    known: dict[int, Learner] = {}
    for number, learner in sorted(fits, key=fits.__getitem__, reverse=True):
        if number not in known and learner not in known.values():
            known[number] = learner
    new = [number for number in range(len(names)) if number not in known]
    taken = {folded(learner.nickname) for learner in learners}
    found = {}
    for number in (*new, *known):
        name = next(each for each in _possible(names[number], names) if folded(each) not in taken)
        taken.add(folded(name))
        own = known.get(number)
        rivals = (other for other in new if own and fits.get((other, own)) == fits[number, own])
        found[number] = Entry(name, own, any(names[other] != names[number] for other in rivals))
    return [found[number] for number in range(len(names))]


def _fitting(name: Name, learners: Sequence[Learner]) -> Iterator[tuple[Learner, tuple[int, bool]]]:
    """Those who may be this child. The more letters of the surname agree, the closer they are."""
    forms = {_loosely(_written(name, letters)): letters for letters in range(_letters_in(name) + 1)}
    forms.setdefault(_loosely(nickname(name.first)), 0)  # as the child would have typed it
    forms.setdefault(_loosely(nickname(f"{name.first} {name.surname}")), _MOST_LETTERS)
    for learner in learners:
        stem, _, last = learner.nickname.rpartition(" ")
        closeness = forms.get(_loosely(learner.nickname))
        if closeness is None and last.isdecimal():
            numbered = (_written(name, letters, int(last)) for letters in range(_letters_in(name) + 1))
            closeness = 0 if _loosely(learner.nickname) in map(_loosely, numbered) else None
        if closeness is None and not name.surname and last.endswith(".") and _loosely(stem) in forms:
            closeness = -1
        if closeness is not None and learner.nickname:
            yield learner, (closeness, folded(learner.nickname).startswith(folded(name.first)))


def _loosely(name: str) -> str:
    """A child types "zoe" for "Zoë", and leaves a hyphen out."""
    letters = unicodedata.normalize("NFD", folded(name).replace("-", " "))
    words = "".join(letter for letter in letters if ord(letter) not in _ACCENTS).split()
    return " ".join(word.strip(".!") for word in words)


def _possible(name: Name, names: Sequence[Name]) -> Iterator[str]:
    """The shortest first. The last ones are numbered."""
    alike = [other for other in names if folded(_written(other)) == folded(_written(name))]
    others = {folded(other.surname) for other in alike} - {folded(name.surname)}
    most = _letters_in(name)
    telling = (n for n in range(1, most + 1) if not any(each.startswith(folded(name.surname[:n])) for each in others))
    least = next(telling, most) if others else 0
    yield _written(name, least)
    if alike.count(name) == 1:
        yield from (_written(name, letters) for letters in range(least + 1, min(most, least + 2) + 1))
    yield from (_written(name, least, number) for number in count(2))


def _letters_in(name: Name) -> int:
    return min(len(name.surname), _MOST_LETTERS)


def _written(name: Name, letters: int = 0, number: int = 0) -> str:
    """With so many letters of the surname. A long name loses its middle, since such names often begin alike."""
    first, ending = name.first, f" {number}" if number else ""
    if letters and name.is_chinese:
        first = name.surname + first
    elif letters:
        ending = f" {name.surname[:letters].strip()}.{ending}"
    room = LONGEST_NICKNAME - len(ending)
    if len(first) > room:
        first = f"{first[: room // 2].rstrip()}…{first[room // 2 + 1 - room :].lstrip()}"
    return nickname(first + ending)
