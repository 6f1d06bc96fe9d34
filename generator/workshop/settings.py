"""The workshop's title, dogs and length, which hold for all its games."""

from functools import partial

import ipywidgets

from ...templates.edition.language_choice import load_messages
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.edition.spec import DOGS, LONGEST_DOG_NAME, load_spec
from .context import Context, Status
from .controls import choice, heading, labelled, row, text_field

_LENGTH_KEYS = ("forest_tiles", "winning_gold", "winning_treasures")
LENGTHS = {
    "short": (6, 7, 4),
    "usual": tuple(getattr(load_spec().rules, key) for key in _LENGTH_KEYS),
    "long": (11, 12, 5),
}


class Settings:
    def __init__(self, context: Context) -> None:
        self._context, status = context, Status(context, room="3em")
        self._title = text_field("18em")
        self._dogs = [text_field("8em") for _ in range(DOGS)]
        self._length = choice([])
        context.on_change(self._title, self._set_title, status)
        context.on_change(self._length, self._set_length, status)
        for seat, dog in enumerate(self._dogs):
            context.on_change(dog, partial(self._set_dog, seat), status)
        context.views.append(self._show)
        first = row(labelled(context.text("title"), self._title), labelled(context.text("length"), self._length))
        dogs = labelled(context.text("dogs"), *self._dogs)
        self.widget = ipywidgets.VBox([heading(context.text("game")), first, dogs, status.widget])

    def _show(self) -> None:
        spec = self._context.project.specs[0]
        messages = load_messages(self._context.messages.code, spec)
        self._title.value = messages.text("game.title")
        for seat, dog in enumerate(self._dogs):
            dog.value = messages.dog_name(seat)
        length = tuple(getattr(spec.rules, key) for key in _LENGTH_KEYS)
        lengths = LENGTHS if length in LENGTHS.values() else {**LENGTHS, "own": length}
        self._length.options = [(self._described(name, numbers), numbers) for name, numbers in lengths.items()]
        self._length.value = length

    def _described(self, length: str, numbers: tuple[int, ...]) -> str:
        text = self._context.messages.text
        tiles, bags = text("count.forest_tiles", count=numbers[0]), text("count.bags", count=numbers[1])
        return self._context.text(
            "lengths.described", name=self._context.text(f"lengths.{length}"), tiles=tiles, bags=bags
        )

    def _set_title(self, title: str) -> None:
        with self._context.project.changing() as draft:
            draft.set_for_all("title", self._context.checked(title, LONGEST_NAME))

    def _set_dog(self, seat: int, name: str) -> None:
        messages = load_messages(self._context.messages.code, self._context.project.specs[0])
        dogs = [messages.dog_name(each) for each in range(DOGS)]
        name = self._context.checked(name, LONGEST_DOG_NAME) or self._context.messages.dog_name(seat)
        if name in dogs:  # the two swap
            dogs[dogs.index(name)] = dogs[seat]
        dogs[seat] = name
        with self._context.project.changing() as draft:
            draft.set_for_all("dogs", dogs)

    def _set_length(self, numbers: tuple[int, ...]) -> None:
        with self._context.project.changing() as draft:
            for key, number in zip(_LENGTH_KEYS, numbers, strict=True):
                draft.set_for_all(key, number)
