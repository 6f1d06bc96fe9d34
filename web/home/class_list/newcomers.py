"""Who on a list is in the class already, and the shortest name that tells each of the others apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from ....templates.wording.letters import folded, letters_of
from ....tutor.progress.class_list import LONGEST_NICKNAME, nickname
from ....tutor.progress.store import Learner
from .first_names import Name

_MOST_LETTERS = 10  # of a surname
_ACCENTS = range(0x300, 0x370)


_Fits = dict[tuple[int, Learner], tuple[int, bool]]  # how closely the name at a place in the list fits a child


class Entry(NamedTuple):
    name: str  # that they get if they are added. Nobody in the class has it
    known_as: Learner | None
    is_doubtful: bool  # another name of the list fits `known_as` just as well


def entries(names: Sequence[Name], learners: Sequence[Learner]) -> list[Entry]:
    """One for each name. A child of the class stands for one name at most, so two Leons stay two."""
    learners = [each for each in learners if each.pictures]  # one who was named in a notebook still needs a sign
    fits = {(place, learner): fit for place, name in enumerate(names) for learner, fit in _fitting(name, learners)}
    known = {place: learner for learner, place in _matched(fits).items()}
    new = [place for place in range(len(names)) if place not in known]
    doubts = {}
    for rival, (place, learner) in product(new, known.items()):
        if names[rival] != names[place] and fits.get((rival, learner)) == fits[place, learner]:
            doubts[rival] = doubts[place] = learner
    taken = {folded(learner.nickname) for learner in learners}
    found = {}
    for place in (*new, *known):
        name = next(each for each in _possible(names[place], names) if folded(each) not in taken)
        taken.add(folded(name))
        found[place] = Entry(name, doubts.get(place) or known.get(place), place in doubts)
    return [found[place] for place in range(len(names))]


def _matched(fits: _Fits) -> dict[Learner, int]:
    """The closest pairs first. Then a name moves on to another child if that makes room for one more."""
    closest = sorted(fits, key=fits.__getitem__, reverse=True)
    places: dict[Learner, int] = {}
    choices = defaultdict(list)
    for place, learner in closest:
        choices[place].append(learner)
        if learner not in places and place not in places.values():
            places[learner] = place

    def finds_child(place: int, tried: set[Learner]) -> bool:
        for learner in choices[place]:
            if learner not in tried:
                tried.add(learner)
                if learner not in places or finds_child(places[learner], tried):
                    places[learner] = place
                    return True
        return False

    for place in sorted(choices.keys() - places.values()):
        finds_child(place, set())
    return places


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
    telling = (
        n for n in range(1, most + 1) if not any(each.startswith(folded(_start(name.surname, n))) for each in others)
    )
    least = next(telling, most) if others else 0
    yield _written(name, least)
    if alike.count(name) == 1:
        yield from (_written(name, letters) for letters in range(least + 1, min(most, least + 2) + 1))
    yield from (_written(name, least, number) for number in count(2))


def _start(surname: str, letters: int) -> str:
    """Never parted from a vowel sign."""
    return "".join(letters_of(surname)[:letters])


def _letters_in(name: Name) -> int:
    return min(len(letters_of(name.surname)), _MOST_LETTERS)


def _written(name: Name, letters: int = 0, number: int = 0) -> str:
    """With so many letters of the surname. A long name loses its middle, since such names often begin alike."""
    first, ending = name.first, f" {number}" if number else ""
    if letters and name.is_chinese:
        first = name.surname + first
    elif letters:
        ending = f" {_start(name.surname, letters).strip()}.{ending}"
    room = LONGEST_NICKNAME - len(ending)
    if len(first) > room:
        first = f"{first[: room // 2].rstrip()}…{first[room // 2 + 1 - room :].lstrip()}"
    return nickname(first + ending)
