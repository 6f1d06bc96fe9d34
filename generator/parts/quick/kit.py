"""The quick kit's pages: how to make it, the rules, the board, and the sheets to cut."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Label
from ....templates.wording.messages import Notice, Span
from ...job import Job
from ...layout.flow import BODY_SIZES, GREEN, Block, Setter, beside, picture, sentences, spread, stack
from ...layout.page import Document, Group, Mark, Page
from ...layout.text import Style
from ..effort import effort
from ..rules import diagrams
from ..rules.rulebook import game_facts
from . import figures
from .board import board_sheet
from .cutouts import Cutouts, Sheet, card_cell, cutouts
from .picture_rules import panels, picture_rules, small_heading

_SIZES = (*BODY_SIZES, 10.5, 10, 9.5)
_MARGIN = 9.0
_COVER = 72.0  # its width
_FOOTER = 4.0
_NARROWEST_TILE = 45


def quick_kit(job: Job) -> Document:
    sets = [_Set(job, number).document() for number in job.set_numbers]
    pages = tuple(page for one in sets for page in one.pages)
    cuts, folds = sum(one.cuts for one in sets), sum(one.folds for one in sets)
    return Document("quick", pages, notices=_notices(job), cuts=cuts, folds=folds)


def _notices(job: Job) -> tuple[Notice, ...]:
    """A user's long ring still has to fit one sheet."""
    castle = board_sheet(job.faces, job.paper).pieces[0]
    width = round(castle.face.width)
    notice = Notice("quick.narrow_spaces", {"count": job.spec.rules.lap, "width": width}, str(job.spec.file))
    return (notice,) if width < _NARROWEST_TILE else ()


@dataclass(frozen=True)
class _Set:
    job: Job
    number: int | None

    def text(self, key: str) -> str:
        return self.job.messages.text(f"quick.{key}")

    @property
    def area(self) -> Box:
        return self.job.paper.box.inset(_MARGIN)

    def document(self) -> Document:
        faces, paper = self.job.faces, self.job.paper
        cut = cutouts(faces, paper, self.number)
        height = self.area.height - (card_cell(paper).height - _MARGIN + 3 if cut.first_row.pieces else 0)
        pages = (
            self.page("start", cut.first_row, self.fitted(lambda setter: self.steps(setter, cut), height)),
            self.page("rules", Sheet(), *self.rules()),
            self.page("board", board_sheet(faces, paper)),
            *(self.page("robbers", sheet) for sheet in cut.robbers),
            *(self.page("treasures", sheet, self.above_treasures(sheet)) for sheet in cut.treasures),
            self.page("hideouts", cut.hideouts),
        )
        return replace(cut.work, pages=pages)

    def page(self, key: str, sheet: Sheet, *more: Mark) -> Page:
        paper, bookmark = self.job.paper, self.with_set(self.text(f"page.{key}"))
        return Page(paper.width, paper.height, (*more, *sheet.marks), sheet.pieces, bookmark)

    def with_set(self, name: str) -> str:
        return f"{name} · {self.job.messages.text('sheet.set', number=self.number)}" if self.number else name

    def fitted(self, build: Callable[[Setter], Sequence[Block]], height: float) -> Group:
        """At the largest type size that fits, and spread over the height."""
        for size in _SIZES:
            blocks = build(Setter(self.job.messages, size, self.area.width))
            if stack(blocks, 2).height <= height:
                break
        return spread(blocks, self.area._replace(height=height), 2, 5)

    def title(self, setter: Setter, name: str) -> Block:
        words = f"{self.job.messages.text('game.title')} · {name}"
        return setter.styled(words, Style(setter.size + 8, True, color=GREEN, leading=1.15))

    def steps(self, setter: Setter, cut: Cutouts) -> list[Block]:
        job, faces, say = self.job, self.job.faces, self.job.messages
        rules = job.spec.rules
        values = {
            "sheets": say.text("count.sheets", count=cut.kit_sheets),
            "paper": job.paper.name,
            "cuts": cut.work.cuts,
            "minutes": effort([cut.work]).minutes,
            "robber_cards": say.text("count.robber_cards", count=len(rules.robber_deck())),
            "treasure_cards": say.text("count.treasure_cards", count=len(rules.treasure_deck())),
            "face_up": rules.face_up_cards,
        }
        column = setter.narrowed(setter.width - _COVER - 4)
        words = [self.title(column, self.with_set(say.text("part.quick")))]
        words += [column.paragraph(say.spans(f"quick.{key}", **values)) for key in ("print", "need", "time")]
        opening = beside([(0, picture(diagrams.cover(faces), _COVER, _COVER / 2)), (_COVER + 4, stack(words, 0.8))])

        def told(step: str) -> Sequence[Span]:
            spans = say.spans(f"quick.step.{step}", **values)
            has_cards_below = step == "robbers" and cut.first_row.pieces
            return sentences(spans, say.spans("quick.step.robbers_here")) if has_cards_below else spans

        def row(key: str, emblem: str, first: int, shown: dict[str, Face]) -> Block:
            texts = list(map(told, shown))
            heading = small_heading(setter, self.text(f"{key}_title"), emblem)
            return stack([heading, _pictured_steps(setter, first, list(shown.values()), texts)])

        making = {
            "robbers": figures.cutting_robbers(faces),
            "treasures": figures.folding_treasures(faces),
            "hideouts": figures.folding_a_hideout(faces, job.paper),
        }
        setting_up = {
            "pile": figures.covered_pile(faces, job.paper),
            "sock": figures.filling_the_sock(faces),
            "dogs": figures.things_on_the_castle(faces),
        }
        return [opening, row("make", "icon-scissors", 1, making), row("setup", "icon-castle", 4, setting_up)]

    def rules(self) -> tuple[Mark, Mark]:
        faces, say, area = self.job.faces, self.job.messages, self.area

        def build(setter: Setter) -> list[Block]:
            return [self.title(setter, say.text("part.rules")), picture_rules(faces, setter)]

        footer = Box(area.x, self.job.paper.printable.bottom - _FOOTER, area.width, _FOOTER)
        credit = f"{game_facts(faces)} · {say.text('guide.footer')}"
        return self.fitted(build, footer.y - area.y - 1), Label(credit, footer, 8, bold=False)

    def above_treasures(self, sheet: Sheet) -> Group:
        """This sheet has room to repeat its one step whose order matters."""
        figure = picture(figures.folding_treasures(self.job.faces), figures.WIDTH, figures.HEIGHT)

        def build(setter: Setter) -> list[Block]:
            column = setter.narrowed(setter.width - figures.WIDTH - 4)
            name = column.subheading(self.with_set(self.text("page.treasures")))
            words = stack([name, column.paragraph(self.job.messages.spans("quick.fold_first"))], 0.5)
            return [beside([(0, figure), (figures.WIDTH + 4, words)])]

        return self.fitted(build, min(piece.slot.box.y for piece in sheet.pieces) - self.area.y - 2)


def _pictured_steps(setter: Setter, first: int, shown: Sequence[Face], texts: Sequence[Sequence[Span]]) -> Block:
    def step(number: int, figure: Face, text: Sequence[Span]) -> Callable[[Setter], Block]:
        return lambda column: stack([picture(figure, column.width, 2.2 * column.size), column.step(number, text)], 1)

    return panels(setter, list(map(step, count(first), shown, texts)))
