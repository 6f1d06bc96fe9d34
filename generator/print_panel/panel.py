"""The panel as a whole. It never offers a file or a preview that was made from other answers than it shows."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from ...pages.assets import style_sheet
from ...pages.desk.desk import Desk
from ...pages.desk.remarks import Remarks
from ...pages.gallery import as_data_uri
from ...pages.markup import Html, button, tag
from ...templates.edition.spec import Spec
from ...templates.graphics.pictures import Artwork
from ..kit_files import KitFile
from .families import Families
from .making import Made, first_picture, make
from .printer import Printer
from .questions import PREFIX, Questions
from .wishes import Order, Wishes


def print_panel_style() -> str:
    return style_sheet("panel", folder=Path(__file__).with_name("static"))


class PrintPanel:
    """`specs` gives the games of the edition as it is now. `need` is the one that is chosen at first."""

    def __init__(self, desk: Desk, printer: Printer, specs: Callable[[], Sequence[Spec]], need: str) -> None:
        self._desk, self._printer, self._specs = desk, printer, specs
        self._text = desk.messages.text
        self._wishes = Wishes(need)
        self._families = Families(desk, PREFIX)
        self._order: Order | None = None
        self._orders = 0  # how many there have been
        self._preview, self._is_previewed = "", False
        self._made: Made | None = None
        self._remarks = Remarks(desk.messages)

    def act(self, verb: str, value: str) -> bool:
        """Whether the action was the panel's."""
        if not verb.startswith(PREFIX):
            return False
        verb = verb.removeprefix(PREFIX)
        self._printer.answer(verb, value)
        self._families.act(verb, value)
        self._wishes = self._wishes.after(verb, value)
        order = self._current_order()
        if order and verb in ("preview", "make") and not self._made:
            with self._remarks.telling():
                self._draw_preview(order)
                if verb == "make":
                    self._made = make(order, self._desk.on_step)
                    self._remarks.warn(self._made.notices)
        return True

    def html(self) -> Html:
        questions = Questions(self._desk, self._printer, self._wishes, self._families, self._specs())
        result = tag("div.kits", *self._result(self._current_order()))
        return tag("div.print-panel", questions.need(), tag("div.columns", questions.html(), result))

    def _current_order(self) -> Order | None:
        specs = [self._families.with_loaded(spec) for spec in self._specs()]
        order = self._wishes.order(self._printer, specs, self._desk.messages.code, self._families.chosen(specs[0]))
        if order != self._order:
            self._order, self._orders, self._made, self._is_previewed = order, self._orders + 1, None, False
            self._remarks.say()
        return order

    def _draw_preview(self, order: Order) -> None:
        if not (self._is_previewed and self._preview):
            self._preview, self._is_previewed = "", True
            self._preview = as_data_uri(first_picture(order), "image/webp")

    def _result(self, order: Order | None) -> Iterator[Html]:
        if order is None:
            yield self._desk.picture(Artwork("robin-thinking"), "idle")
            yield tag("p.total", self._text(f"printing.nothing.{self._wishes.need}"))
            return
        sheet = self._preview and self._desk.gallery.image(self._preview, "preview", self._text("printing.preview"))
        wanted = None if self._is_previewed else f"{PREFIX}preview:{self._orders}"
        yield tag("div.sheet", sheet, attributes={"data-when-seen": wanted})
        x, y = order.options.offset_x, order.options.offset_y
        if (x or y) and self._wishes.need in ("game", "blank-cards", "lost"):
            number = self._desk.messages.number
            yield tag("p.aside", self._text("guide.offset", x=number(float(x)), y=number(float(y))))
        yield self._remarks.html()
        if self._made:
            yield tag("div", *made_files(self._desk, self._made), attributes={"data-new": f"files-{self._orders}"})
        else:
            printer = self._desk.picture(Artwork("icon-printer"))
            yield button("button.main", f"{PREFIX}make", printer, self._text("printing.make"))


def made_files(desk: Desk, made: Made) -> Iterator[Html]:
    """How many sheets they take, and a button for each."""
    text = desk.messages.text
    if made.pdfs:
        sheets = text("count.sheets", count=sum(file.sheets for file, _ in made.pdfs))
        has_guide = any(file.part == "guide" for file, _ in made.pdfs)
        yield tag("p.total", text("site.front.total" if has_guide else "printing.total", sheets=sheets))
    if made.archive:
        name, data = made.archive
        size = desk.messages.number(max(0.1, round(len(data) / 1e6, 1)))
        yield tag("div.row", desk.offer("button", name, data, text("printing.archive", size=size)))
    for game, files in groupby(made.pdfs, lambda pdf: pdf[0].game):
        if game:
            yield tag("h3", text("printing.game", number=game))
        yield tag("ul.files", *(tag("li", _file(desk, *each)) for each in files))


def _file(desk: Desk, file: KitFile, picture: bytes) -> Html:
    text = desk.messages.text
    thumbnail = desk.gallery.image(as_data_uri(picture, "image/webp"))
    sheets = text("count.sheets", count=file.sheets) if file.sheets else text("site.front.same_sheets")
    words = tag("span", tag("b", file.name(desk.messages)), f"{sheets} · PDF")
    return desk.offer("file", file.path.name, file.data, thumbnail, words)
