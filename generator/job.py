"""Options once they are checked, with the edition and the language that they name."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..templates.edition.language_choice import load_messages
from ..templates.edition.spec import Spec, load_spec
from ..templates.faces.pieces import Faces
from ..templates.files.faults import Fault, InputError, nearest, quoted
from ..templates.files.fields import as_whole_number
from ..templates.files.reading import typed_path
from ..templates.graphics.pictures import INKS
from ..templates.wording.languages import Language
from ..templates.wording.messages import Messages
from ..templates.wording.system_locale import system_paper
from .demo import demo_card_ids
from .home_langs import read_home_langs
from .layout.page import Document
from .layout.paper import CARD_SIZES, PAPERS, Paper
from .options import (
    ALL_PARTS,
    DUPLEX,
    FOLDED_THICKNESS,
    FORMATS,
    LARGEST_OFFSET,
    MOST_CARDS_PRINTED,
    MOST_REPRINTS,
    MOST_SETS,
    PARTS,
    SIDES,
    THICKNESSES,
    TWO_SIDED,
    USUAL_PARTS,
    USUAL_THICKNESS,
    Options,
)
from .pieces import board_ids, card_ids

_IMAGE_PARTS = {"pdf": (), "png": ("cards", "board"), "print-shop": ("cards",)}
_MEASURE = re.compile(r"([+-]?(?:\d{1,9}\.?\d{0,20}|\.\d{1,20}))\s*(?:mm)?")
_OTHER_SPELLINGS = {"colour": "color", "us-letter": "letter"}


@dataclass(frozen=True)
class Job:
    faces: Faces
    paper: Paper
    out: Path
    parts: tuple[str, ...]
    sides: str
    offset: tuple[float, float]
    ink: str
    card_size: str
    sets: int
    reprint: tuple[str, ...]
    card_thickness: float | None
    format: str
    drawings: Path | None = None
    home_langs: tuple[str, ...] = ()  # the codes of the families' languages
    home_files: tuple[Language, ...] = ()  # the texts of those that were named by their files

    @property
    def spec(self) -> Spec:
        return self.faces.spec

    @property
    def messages(self) -> Messages:
        return self.faces.messages

    @property
    def is_demo(self) -> bool:
        """For the blackboard: a few large cards, tiles as large as a sheet, and flat dogs."""
        return self.card_size == "demo"

    @property
    def finished_card_thickness(self) -> float:
        return self.card_thickness or (FOLDED_THICKNESS if self.sides == "fold" else USUAL_THICKNESS)

    @property
    def set_numbers(self) -> list[int | None]:
        """What each set's pieces are marked with. The sets of a class's second game go on from those of its first."""
        first = ((self.spec.number or 1) - 1) * self.sets + 1
        return list(range(first, first + self.sets)) if self.sets > 1 or self.spec.number else [None]

    def as_images(self, part: str) -> bool:
        return part in _IMAGE_PARTS[self.format]

    def as_printed(self, document: Document) -> Document:
        """Whoever has no duplex for the cards will print the rules on one side."""
        return document if self.sides in DUPLEX or document.part != "rules" else replace(document, flip=None)

    def piece_ids(self, part: str) -> list[str]:
        """What one set of the part `cards` or `board` holds."""
        ids = card_ids(self.spec.rules) if part == "cards" else board_ids(self.spec.rules)
        if self.reprint:
            return [wanted for wanted in self.reprint if wanted in ids]
        return self.boxed_cards() if part == "cards" else ids

    def boxed_cards(self) -> list[str]:
        return (demo_card_ids if self.is_demo else card_ids)(self.spec.rules)


def job_for(options: Options, spec: Spec | None = None) -> Job:
    """`spec` takes the place of the one that the options name. Raises `InputError` with all that is wrong."""
    spec = spec or load_spec(options.spec)
    messages = load_messages(options.lang, spec)
    check = _Checker()
    reprint = check.words("--reprint", options.reprint, dict.fromkeys(card_ids(spec.rules) + board_ids(spec.rules)))
    image_format = check.word("--format", options.format, FORMATS)
    home_langs, home_files = read_home_langs(options.home_lang, spec, check.faults)
    job = Job(
        faces=Faces(spec, messages),
        paper=PAPERS[check.word("--paper", system_paper() if options.paper is None else options.paper, PAPERS)],
        out=typed_path(options.out),
        parts=_parts(check, options.parts, reprint, image_format, spec, bool(home_langs)),
        sides=check.word("--sides", options.sides, SIDES),
        offset=(check.offset("--offset-x", options.offset_x), check.offset("--offset-y", options.offset_y)),
        ink=check.word("--ink", options.ink, INKS),
        card_size=check.word("--card-size", options.card_size, CARD_SIZES),
        sets=check.sets(options.sets),
        reprint=reprint,
        card_thickness=None if options.card_thickness is None else check.thickness(options.card_thickness, messages),
        format=image_format,
        drawings=None if options.drawings is None else typed_path(options.drawings),
        home_langs=home_langs,
        home_files=home_files,
    )
    if options.drawings is not None and not str(options.drawings).strip():
        check.fault("--drawings", "option.value", {"value": "FOLDER"})
    _check_together(check, job)
    if check.faults:
        raise InputError(check.faults)
    return job


@dataclass
class _Checker:
    """Notes each fault and carries on with a harmless value, so that all are told at once."""

    faults: list[Fault] = field(default_factory=list)

    def fault(self, flag: str, message: str, values: dict[str, object] | None = None) -> None:
        self.faults.append(Fault(message, values or {}, key=flag))

    def word(self, flag: str, given: object, choices: Collection[str]) -> str:
        word = unicodedata.normalize("NFC", str(given)).strip().lower()
        word = word if word in choices else _OTHER_SPELLINGS.get(word, word)
        if word in choices:
            return word
        values: dict[str, object] = {"value": quoted(given), "choices": ", ".join(choices)}
        meant = nearest(word, choices)
        self.fault(flag, "option.unknown_near" if meant else "fault.unknown_value", {**values, "nearest": meant})
        return next(iter(choices))

    def words(self, flag: str, given: Sequence[str] | str, choices: Collection[str]) -> tuple[str, ...]:
        words = [word for word in re.split(r"[,;，、\s]+", given) if word] if isinstance(given, str) else given
        if len(words) > MOST_REPRINTS:
            self.fault(flag, "fault.list_too_long", {"most": MOST_REPRINTS})
            return ()
        if isinstance(given, str) and not words:
            self.fault(flag, "option.empty", {"choices": ", ".join(choices)})
        return tuple(self.word(flag, word, choices) for word in words)

    def measure(self, flag: str, given: object) -> float | None:
        text = f"{given:f}" if isinstance(given, float) else str(given)
        if match := _MEASURE.fullmatch(text.strip().lower().replace(",", ".").replace("−", "-")):
            return float(match[1])
        self.fault(flag, "option.measure", {"value": quoted(given)})
        return None

    def offset(self, flag: str, given: object) -> float:
        offset = self.measure(flag, given) or 0.0
        if abs(offset) > LARGEST_OFFSET:
            self.fault(flag, "option.offset_too_large", {"value": quoted(given), "most": f"{LARGEST_OFFSET:g}"})
        return offset

    def thickness(self, given: object, messages: Messages) -> float:
        least, most = THICKNESSES
        thickness = self.measure("--card-thickness", given)
        if thickness is not None and not least <= thickness <= most:
            values: dict[str, object] = {"least": messages.number(least), "most": messages.number(most)}
            self.fault("--card-thickness", "option.thickness", {"value": quoted(given), **values})
        return thickness or least

    def sets(self, given: object) -> int:
        sets = as_whole_number(given)
        if sets is None or not 1 <= sets <= MOST_SETS:
            self.fault("--sets", "fault.number", {"value": quoted(given), "least": 1, "most": MOST_SETS})
            return 1
        return sets


def _parts(
    check: _Checker,
    given: Sequence[str] | str | None,
    reprint: tuple[str, ...],
    image_format: str,
    spec: Spec,
    for_families: bool,
) -> tuple[str, ...]:
    cards = set(card_ids(spec.rules))
    reprinted = {"cards" if piece in cards else "board" for piece in reprint}
    wanted: Collection[str]
    if given is None:
        wanted = reprinted or _IMAGE_PARTS[image_format] or (() if for_families else USUAL_PARTS)
    else:
        wanted = set(check.words("--parts", given or "", (*PARTS, ALL_PARTS)))
        wanted = set(PARTS) if ALL_PARTS in wanted else wanted
        if reprint:
            wanted = wanted - {"cards", "board"} | reprinted
    return tuple(part for part in PARTS if part in wanted or (part == "home" and for_families))


def _check_together(check: _Checker, job: Job) -> None:
    if job.sides not in TWO_SIDED:
        for flag, offset in zip(("--offset-x", "--offset-y"), job.offset, strict=True):
            if offset:
                check.fault(flag, "option.offset_one_sided", {"sides": job.sides})
    if job.drawings and job.reprint:
        check.fault("--reprint", "drawings.no_reprint")
    if job.format == "print-shop" and job.card_size != "poker":
        check.fault("--card-size", "option.shop_size", {"size": job.card_size})
    cards = len(job.piece_ids("cards"))
    if cards * job.sets > MOST_CARDS_PRINTED:
        check.fault("--sets", "option.too_many_cards", {"has": cards * job.sets, "most": MOST_CARDS_PRINTED // cards})
