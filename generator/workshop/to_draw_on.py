"""The drawing sheet and the blank cards, for whoever comes to the workshop before anything is drawn."""

from collections.abc import Callable, Sequence

from ...pages.desk.desk import Desk
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, button, tag
from ...templates.edition.spec import Spec
from ..print_panel.answer_pictures import answer_picture
from ..print_panel.making import Made, make
from ..print_panel.panel import made_files
from ..print_panel.printer import Printer
from ..print_panel.wishes import Order, Wishes

_VERB = "draw-on"
_NEEDS = ("drawing-sheet", "blank-cards")


class ToDrawOn:
    """They are made for the paper, printer and ink of the print panel, and are withdrawn when those change."""

    def __init__(self, desk: Desk, printer: Printer, specs: Callable[[], Sequence[Spec]]) -> None:
        self._desk, self._printer, self._specs = desk, printer, specs
        self._remarks = Remarks(desk.messages)
        self._made: tuple[str, Order, Made] | None = None

    def act(self, verb: str, value: str) -> bool:
        """Whether the action was for these."""
        if verb == _VERB and value in _NEEDS and (order := self._order(value)):
            self._made = None
            with self._remarks.telling():
                self._made = value, order, make(order, self._desk.on_step)
        return verb == _VERB

    def html(self) -> Html:
        text = self._desk.messages.text
        ways = (
            button("button.small", f"{_VERB}:{part}", answer_picture(part, self._desk.picture), text(f"part.{part}"))
            for part in _NEEDS
        )
        offer = tag("div.row", tag("p", text("workshop.to_draw_on")), *ways)
        return tag("div.to-draw-on", offer, self._remarks.html(), tag("div", *self._files()))

    def _files(self) -> list[Html]:
        if self._made is None:
            return []
        part, order, made = self._made
        return list(made_files(self._desk, made)) if order == self._order(part) else []

    def _order(self, part: str) -> Order | None:
        return Wishes(part).order(self._printer, self._specs(), self._desk.messages.code)
