"""The panel's questions. The first asks what is needed, and that brings the others."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...engine import Card
from ...pages.desk.desk import Desk
from ...pages.desk.fields import fold, question, select, text_field, tick
from ...pages.markup import Html, button, joined, tag
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ..layout.paper import CARD_SIZES
from ..options import FOLDED_THICKNESS, FORMATS, USUAL_THICKNESS
from ..parts.worksheets.groups import USUAL_CLASS_SIZE, class_sets
from ..pieces import board_ids, card_ids, pieces
from .answer_pictures import answer_picture
from .families import Families
from .needs import NEEDS, PLAIN_QUESTIONS
from .printer import OFFSETS, Printer
from .wishes import GAME_PARTS, SETS, Wishes

PREFIX = "print-"  # of every action of the panel


@dataclass(frozen=True)
class Questions:
    desk: Desk
    printer: Printer
    wishes: Wishes
    families: Families
    specs: Sequence[Spec]

    def need(self) -> Html:
        needs = {need: self._text(f"needs.{need}") for need in NEEDS}
        return self._tiles("need", self.wishes.need, self._text("need"), needs)

    def html(self) -> Html:
        need = self.wishes.need
        if need == "lost":
            return tag("div.questions", *self._for_lost())
        further: dict[str, Callable[[], Iterable[Html]]] = {
            "today": lambda: [self._sets()],
            "game": self._for_a_game,
            "home": lambda: self.families.html(self.specs[0]),
            "blank-cards": self._for_blank_cards,
            "test": self._for_test,
        }
        about = self._text("test" if need == "test" else f"about.{need}")
        plain = map(self._plain, NEEDS[need].questions)
        return tag("div.questions", tag("p", about), *plain, *further.get(need, list)())

    def _for_a_game(self) -> Iterator[Html]:
        text, wishes = self.desk.messages.text, self.wishes
        parts = (tick(f"{PREFIX}part-{part}", part in wishes.parts, text(f"part.{part}")) for part in GAME_PARTS)
        usual = self.desk.messages.number(FOLDED_THICKNESS if self.printer["sides"] == "fold" else USUAL_THICKNESS)
        formats = {each: self._text(f"formats.{each}") for each in FORMATS}
        more = tag(
            "div.row",
            select(f"{PREFIX}format", wishes.format, self._text("format"), formats),
            text_field(f"{PREFIX}thickness", wishes.thickness, self._text("thickness"), usual, longest=12),
        )
        yield self._sets()
        ticks = tag("fieldset", tag("legend", self._text("parts")), tag("div.parts", *parts))
        yield fold("print-more", self._text("more"), ticks, self._cards(), more)

    def _for_blank_cards(self) -> Iterator[Html]:
        sets = select(f"{PREFIX}sets", self.wishes.sets, self._text("sets"), dict(zip(SETS, SETS, strict=True)))
        yield tag("div.row", sets)
        yield self._cards()

    def _for_lost(self) -> Iterator[Html]:
        spec = self.wishes.losers_spec(self.specs)
        if len(self.specs) > 1:
            games = {str(number): self._text("game", number=number) for number in range(1, len(self.specs) + 1)}
            yield select(f"{PREFIX}game", self.wishes.game, self._text("which_game"), games)
        yield tag("fieldset", tag("legend", self._text("lost")), tag("div.pieces", *self._pieces(spec)))
        if self.wishes.lost_of(spec):
            yield tag("div.row", button("button.small", f"{PREFIX}found", self._text("found")))
        marks = {"": str(spec.number or self._text("no_mark")), **dict(zip(SETS, SETS, strict=True))}
        mark = tag("div.row", select(f"{PREFIX}mark", self.wishes.mark, self._text("mark"), marks))
        yield fold("print-same", self._text("same"), *map(self._plain, PLAIN_QUESTIONS), mark, self._cards())

    def _for_test(self) -> Iterator[Html]:
        if self.printer["sides"] != "fold":
            numbers = {offset: self.desk.messages.number(float(offset)) for offset in OFFSETS}
            axes = ("offset-x", "offset-y")
            offsets = (select(PREFIX + axis, self.printer[axis], self._text(axis), numbers) for axis in axes)
            yield tag("fieldset", tag("legend", self._text("offsets")), tag("div.row", *offsets), self._short_edge())

    def _plain(self, name: str) -> Html:
        text = self.desk.messages.text
        answers = {answer: text(f"site.answer.{answer}") for answer in PLAIN_QUESTIONS[name]}
        return self._tiles(name, self.printer[name], text(f"site.ask.{name}"), answers)

    def _tiles(self, name: str, chosen: str, words: str, answers: Mapping[str, str]) -> Html:
        def tile(answer: str) -> Html:
            return joined(answer_picture(answer, self.desk.picture), answers[answer])

        # Two panels in one notebook must not share their radio buttons.
        return question(PREFIX + name, chosen, words, {each: tile(each) for each in answers}, group=self.desk.name)

    def _sets(self) -> Html:
        label = self._text("sets" if len(self.specs) == 1 else "sets_of_each")
        field = select(f"{PREFIX}sets", self.wishes.sets, label, dict(zip(SETS, SETS, strict=True)))
        hint = self._text("class_needs", pupils=USUAL_CLASS_SIZE, sets=class_sets(self.specs[0].rules))
        return tag("div.row", field, tag("p.aside", hint) if len(self.specs) == 1 else "")

    def _cards(self) -> Html:
        sizes = {size: self._text(f"sizes.{size}") for size in CARD_SIZES}
        size = select(f"{PREFIX}size", self.wishes.size, self._text("size"), sizes)
        backless = tick(f"{PREFIX}backless", bool(self.wishes.backless), self._text("backless"))
        return tag("div.row", size, backless, self._short_edge())

    def _short_edge(self) -> Html:
        if self.printer["sides"] != "duplex":
            return Html()
        return tick(f"{PREFIX}short-edge", bool(self.printer["short-edge"]), self._text("short_edge"))

    def _pieces(self, spec: Spec) -> Iterator[Html]:
        faces = Faces(spec, load_messages(self.desk.messages.code, spec))
        ids = list(dict.fromkeys(card_ids(spec.rules) + board_ids(spec.rules)))
        for name, piece in zip(ids, pieces(faces, ids, flat_dogs=True), strict=True):
            count = self.wishes.lost.count(name)
            badge = tag("b", f"{count}×") if count else ""
            picture = tag("span", self.desk.gallery.show(piece.front), attributes={"aria-hidden": "true"})
            name_in_words = tag("span.spoken", _spoken(faces, name))
            yield button("piece", f"{PREFIX}lost:{name}", picture, name_in_words, badge, pressed=bool(count))

    def _text(self, key: str, **values: object) -> str:
        return self.desk.messages.text(f"printing.{key}", **values)


def _spoken(faces: Faces, piece: str) -> str:
    text = faces.messages.text
    match piece.split("-"):
        case ["aid" | "castle"]:
            return text(f"count.{piece}s", count=1)
        case ["forest", number] if number.isdecimal():
            return text("printing.forest", number=number)
        case ["dog", number] if number.isdecimal():
            return faces.messages.dog_name(int(number) - 1)
        case ["treasure", bags] if bags.isdecimal():
            return text("count.bags", count=int(bags))
    card = Card.parse(piece)
    return text("printing.crested", name=faces.name(card.robber)) if card.crest else faces.name(card.robber)
