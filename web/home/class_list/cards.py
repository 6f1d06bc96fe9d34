"""The part of the page that makes sign-in cards. Their PDF is only ever in memory."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ....generator.layout.paper import PAPERS
from ....generator.parts.sign_in_cards import SignInCard, sign_in_cards
from ....generator.print_panel.needs import PLAIN_QUESTIONS
from ....generator.print_panel.printer import Printer
from ....generator.render.pdf import pdf_bytes
from ....pages.desk.desk import Desk
from ....pages.desk.fields import select
from ....pages.desk.remarks import Remarks
from ....pages.markup import Html, button, tag
from ....templates.graphics.pictures import Artwork
from ....tutor.progress.class_list import give_password, in_list_order
from ....tutor.progress.folders import in_file_name
from ....tutor.progress.records import editing
from ....tutor.progress.signs import PICTURES, SECRET_PICTURES
from ....tutor.progress.store import Learner

_ALL, _NEW = "all", "new"  # no child's id is like these
_QUESTIONS = ("paper", "ink")


class _Made(NamedTuple):
    whose: str
    learners: list[Learner]
    answers: list[str]
    pdf: bytes


class Cards:
    def __init__(self, desk: Desk, folder: Path, class_name: str, printer: Printer) -> None:
        self._desk, self._folder, self._class_name, self._printer = desk, folder, class_name, printer
        self._text = desk.messages.text
        self._remarks = Remarks(desk.messages)
        self._learners: list[Learner] = []
        self._new: list[Learner] = []
        self._asked_for = ""
        self._made: _Made | None = None

    def catch_up(self, learners: Sequence[Learner], new: Collection[str]) -> None:
        """A file is no longer offered once a name, the paper or the ink has changed."""
        self._learners = in_list_order(each for each in learners if each.pictures)
        self._new = [each for each in self._learners if each.id in new]
        made = self._made
        if made and (made.learners, made.answers) != (self._meant_by(made.whose), self._answers):
            self._made = None
            self._remarks.say()

    def act(self, verb: str, value: str) -> None:
        if verb in _QUESTIONS:
            self._printer.answer(verb, value)
        elif verb == "cards":
            self._asked_for, self._made = value, None
            with self._remarks.telling():
                self._make(value)

    @property
    def _answers(self) -> list[str]:
        return [self._printer[question] for question in _QUESTIONS]

    def _meant_by(self, whose: str) -> list[Learner]:
        return self._new if whose == _NEW else [each for each in self._learners if whose in (_ALL, each.id)]

    def _make(self, whose: str) -> None:
        with editing(self._folder) as progress:
            learners = [found for each in self._meant_by(whose) if (found := progress.find(each.id))]
            cards = [_card(learner, give_password(progress, learner)) for learner in learners]
        if cards:
            messages, (paper, ink) = self._desk.messages, self._answers
            document = sign_in_cards(cards, self._class_name, PAPERS[paper], messages)
            pdf = pdf_bytes(document.pages, self._text("class_list.cards.heading"), messages.code, ink)
            self._made = _Made(whose, learners, [paper, ink], pdf)
            self._remarks.warn(document.notices)

    def html(self) -> Html:
        if not self._learners:
            return Html()
        heading = tag("h2", self._desk.picture(Artwork("icon-printer")), self._text("class_list.cards.heading"))
        buttons = [self._button("button", _ALL, self._text("class_list.cards.all"))]
        if 0 < len(self._new) < len(self._learners):
            buttons.append(self._button("button", _NEW, self._text("class_list.cards.new", count=len(self._new))))
        about = tag("p", self._text("class_list.cards.about"))
        remarks = self._remarks.html() if self._asked_for in ("", _ALL, _NEW) else ""
        return tag("section", heading, about, tag("div.row", *self._questions()), tag("div.row", *buttons), remarks)

    def button_for(self, learner: Learner) -> Html:
        return self._button("button.small", learner.id, self._text("class_list.cards.one"))

    def remarks_for(self, learner: Learner) -> Html:
        return self._remarks.html() if self._asked_for == learner.id else Html()

    def _questions(self) -> Iterator[Html]:
        for name in _QUESTIONS:
            answers = {answer: self._text(f"site.answer.{answer}") for answer in PLAIN_QUESTIONS[name]}
            yield select(name, self._printer[name], self._text(f"site.ask.{name}"), answers)

    def _button(self, classes: str, whose: str, words: str) -> Html:
        """It gives way to the download."""
        made = self._made
        if not (made and made.whose == whose):
            return button(classes, f"cards:{whose}", words)
        words = self._text("class_list.cards.download", count=len(made.learners))
        return self._desk.offer(f"{classes}.main", self._file_name(made), made.pdf, words)

    def _file_name(self, made: _Made) -> str:
        """No child's name is in it, as the browser keeps a list of downloads."""
        of_class = in_file_name(self._class_name).replace("-", "")
        paper, ink = made.answers
        words = ("robin-hound", self._desk.messages.code, paper, "sign-in-cards", of_class, ink)
        return "-".join(filter(None, words)) + ".pdf"


def _card(learner: Learner, password: Sequence[str]) -> SignInCard:
    sign = tuple(PICTURES[each] for each in learner.pictures if each in PICTURES)
    secret = tuple(SECRET_PICTURES[each] for each in password if each in SECRET_PICTURES)
    return SignInCard(learner.nickname, sign, secret)
