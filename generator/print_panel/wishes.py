"""What is wanted of this one print, and the jobs that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...pages.desk.remarks import in_plain_words
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ..job import Job, job_for
from ..layout.paper import CARD_SIZES
from ..options import FORMATS, MOST_REPRINTS, MOST_SETS, USUAL_PARTS, Options
from ..pieces import board_ids, card_ids
from .needs import GAME_EXTRAS, NEEDS
from .printer import Printer

GAME_PARTS = (*USUAL_PARTS, *GAME_EXTRAS)
SETS = [str(sets) for sets in range(1, MOST_SETS + 1)]
_ANSWERS = {
    "need": tuple(NEEDS),
    "sets": SETS,
    "mark": ("", *SETS),
    "size": tuple(CARD_SIZES),
    "format": FORMATS,
    "backless": ("", "yes"),
}


@dataclass(frozen=True)
class Wishes:
    need: str
    parts: tuple[str, ...] = USUAL_PARTS
    sets: str = "1"
    size: str = "poker"
    thickness: str = ""  # as it was typed
    format: str = "pdf"
    backless: str = ""
    lost: tuple[str, ...] = ()
    game: str = "1"  # the one that has lost them
    mark: str = ""  # the small number on its cards, if it is one of several copies

    def after(self, verb: str, value: str) -> "Wishes":
        part = verb.removeprefix("part-")
        if value in _ANSWERS.get(verb, ()) or verb == "thickness":
            return replace(self, **{verb: value.strip()})  # type: ignore[arg-type]
        if verb.startswith("part-"):
            return replace(self, parts=tuple(p for p in GAME_PARTS if (value if p == part else p in self.parts)))
        if verb == "lost" and len(self.lost) < MOST_REPRINTS:
            return replace(self, lost=(*self.lost, value))
        if verb == "found":
            return replace(self, lost=())
        return replace(self, game=value, lost=()) if verb == "game" else self

    def losers_spec(self, specs: Sequence[Spec]) -> Spec:
        return next((spec for number, spec in enumerate(specs, 1) if str(number) == self.game), specs[0])

    def lost_of(self, spec: Spec) -> list[str]:
        """The edition may have changed since they were chosen."""
        has = {*card_ids(spec.rules), *board_ids(spec.rules)}
        return [piece for piece in self.lost if piece in has]

    def order(
        self, printer: Printer, specs: Sequence[Spec], lang: str, families: tuple[str, ...] = ()
    ) -> "Order | None":
        """None while there is nothing to print."""
        parts = NEEDS[self.need].parts
        if self.need == "today":
            return Order(replace(printer.options(), lang=lang, parts=parts, sets=self.sets), tuple(specs))
        if self.need == "home":
            options = replace(printer.options(), lang=lang, parts=parts, home_lang=families)
            return Order(options, tuple(specs[:1])) if families else None
        if self.need not in ("game", "blank-cards", "lost"):
            options = replace(printer.options(), lang=lang, parts=parts)
            return None if self.need == "test" and options.sides == "fold" else Order(options, tuple(specs[:1]))
        options = replace(printer.options(not self.backless), lang=lang, card_size=self.size)
        if self.need == "blank-cards":
            return Order(replace(options, sets=self.sets, parts=parts), tuple(specs[:1]))
        if self.need == "lost":
            lost = self.lost_of(spec := self.losers_spec(specs))
            marked = replace(spec, number=int(self.mark)) if self.mark else spec
            return Order(replace(options, reprint=lost), (marked,)) if lost else None
        options = replace(options, sets=self.sets, parts=self.parts, format=self.format)
        options = replace(options, card_thickness=self.thickness or None)
        return Order(options, tuple(specs)) if self.parts else None


@dataclass(frozen=True)
class Order:
    """Two equal ones give the same files."""

    options: Options
    specs: tuple[Spec, ...]

    def job(self, spec: Spec) -> Job:
        """Raises `InputError`."""
        job = job_for(self.options, spec)
        return replace(job, faces=Faces(spec, in_plain_words(job.messages)))
