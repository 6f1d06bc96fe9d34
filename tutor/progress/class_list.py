"""A class's children: adding them by name, giving them passwords, and making one of two."""

import random
from collections.abc import Iterable
from itertools import permutations

from ...templates.wording.letters import folded, on_one_line
from .signs import PICTURES, PICTURES_IN_A_PASSWORD, PICTURES_IN_A_SIGN, SECRET_PICTURES
from .store import Learner, Progress

LONGEST_NICKNAME = 24
_SIGNS_TRIED = 100
_DICE = random.SystemRandom()


def nickname(typed: str) -> str:
    return on_one_line(typed)[:LONGEST_NICKNAME].rstrip()


def namesakes(progress: Progress, name: str) -> list[Learner]:
    """Leon may be Leon M. of the list, and Mia Klein may be its Mia. Those with just this name come first."""
    words = folded(name).split()

    def is_alike(other: list[str]) -> bool:
        return bool(words and other) and all(map(_may_be_short_for, words, other)) and words[0] == other[0]

    alike = [each for each in progress.learners() if is_alike(folded(each.nickname).split())]
    return sorted(alike, key=lambda each: folded(each.nickname).split() != words)


def _may_be_short_for(one: str, other: str) -> bool:
    return one.startswith(other.rstrip(".")) or other.startswith(one.rstrip("."))


def in_list_order(learners: Iterable[Learner]) -> list[Learner]:
    return sorted(learners, key=lambda learner: learner.list_order)


def add_child(progress: Progress, name: str) -> Learner:
    """With a password, and a sign that is unlike the classmates'."""
    learner = Learner(_free_sign(progress.learners()), nickname(name))
    progress.enrol(learner)
    give_password(progress, learner)
    return learner


def _free_sign(classmates: list[Learner]) -> tuple[str, ...]:
    def likeness(sign: tuple[str, ...]) -> list[int]:
        return sorted((len({*sign} & {*each.pictures}) for each in classmates), reverse=True)

    free = list(set(permutations(PICTURES, PICTURES_IN_A_SIGN)) - {each.pictures for each in classmates})
    return min(_DICE.sample(free, min(len(free), _SIGNS_TRIED)), key=likeness)


def give_password(progress: Progress, learner: Learner) -> tuple[str, ...]:
    """Unless they have one. It is drawn by lot, since half the class would choose the heart and the star."""
    if not progress.password(learner):
        progress.set_password(learner, _DICE.sample(list(SECRET_PICTURES), PICTURES_IN_A_PASSWORD))
    return progress.password(learner)


def merge_children(progress: Progress, kept: Learner, other: Learner) -> None:
    """They are one child, who goes on with the sign, name and password of `kept`."""
    if kept.id != other.id and progress.find(kept.id):
        progress.add(kept, progress.rows_of(other))
        if not kept.nickname:
            progress.rename(kept, other.nickname)
        progress.remove(other)
