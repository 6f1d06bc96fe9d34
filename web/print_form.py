"""The front page's questions on printing, and the files for each set of answers. The page shows the set that fits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..generator.parts.hand_feeding import FRONTS
from ..pages.markup import Html, empty_tag, joined, tag
from ..templates.wording.messages import Messages
from .downloads import QUESTIONS, Download, Downloads, all_answers
from .front_pictures import FrontPictures


@dataclass(frozen=True)
class PrintForm:
    messages: Messages
    downloads: Downloads
    pictures: FrontPictures

    def for_parents(self) -> Html:
        questions = tag("form.questions", *map(self._question, QUESTIONS))
        kits = (self._only_if(each._asdict(), self._kit(self.downloads.kit(each))) for each in all_answers())
        warning = tag("noscript", tag("p", self.messages.text("site.front.no_script")))
        return tag(
            "div.printing.columns", questions, tag("div.kits", warning, *kits, attributes={"aria-live": "polite"})
        )

    def for_teachers(self) -> Html:
        text = self.messages.text
        lessons, sets = [], []
        for answers in all_answers():
            if answers.size == "class":
                fitting = {"paper": answers.paper, "sides": answers.sides, "ink": answers.ink}
                lessons.append(self._only_if(fitting, self._files(self.downloads.for_a_lesson(answers))))
                sets.append(self._only_if(fitting, self._files(self.downloads.kit(answers))))
        return tag(
            "div.shelves.columns",
            tag("div", tag("h3", text("site.front.lesson")), *lessons),
            tag("div", tag("h3", text("site.front.class_set", sets=self.downloads.class_sets)), *sets),
        )

    def to_draw_on(self) -> Html:
        text = self.messages.text
        shelves = []
        for part, files in (
            ("drawing-sheet", self.downloads.drawing_sheet),
            ("blank-cards", self.downloads.blank_cards),
        ):
            shelf = [tag("h3", text(f"part.{part}")), tag("p", text(f"site.front.{part}"))]
            for answers in all_answers():
                if answers.size == "family":
                    fitting = {"paper": answers.paper, "sides": answers.sides, "ink": answers.ink}
                    shelf.append(self._only_if(fitting, self._files(files(answers))))
            shelves.append(tag("div", *shelf))
        return tag("div.columns", *shelves)

    def _question(self, question: str) -> Html:
        text, options = self.messages.text, []
        for number, answer in enumerate(QUESTIONS[question]):
            radio = {"type": "radio", "name": question, "value": answer, "checked": None if number else ""}
            words = text(f"site.answer.{answer}", sets=self.downloads.class_sets)
            picture = tag("span.shown", self.pictures.answer(answer))
            options.append(tag("label", empty_tag("input", radio), picture, words))
        return tag("fieldset", tag("legend", text(f"site.ask.{question}")), tag("div.answers", *options))

    def _only_if(self, answers: Mapping[str, str], content: Html) -> Html:
        is_usual = all(answer == QUESTIONS[question][0] for question, answer in answers.items())
        condition = {"data-if": " ".join(answers.values()), "hidden": None if is_usual else ""}
        return tag("div", content, attributes=condition)

    def _kit(self, files: Sequence[Download]) -> Html:
        text = self.messages.text
        cards = next(file for file in files if file.part == "cards" and file.role in ("", FRONTS))
        sheets = text("count.sheets", count=sum(file.sheets for file in files))
        preview = empty_tag("img.preview", {"src": cards.preview, "alt": text("site.front.preview"), "loading": "lazy"})
        return joined(preview, tag("p.total", text("site.front.total", sheets=sheets)), self._files(files))

    def _files(self, files: Sequence[Download]) -> Html:
        return tag("ul.files", *(tag("li", self._link(file)) for file in files))

    def _link(self, file: Download) -> Html:
        text = self.messages.text
        name = text("site.front.plan") if file.part == "plan" else text(f"part.{file.part}")
        thumbnail = empty_tag("img", {"src": file.preview, "alt": "", "loading": "lazy"})
        sheets = text("count.sheets", count=file.sheets) if file.sheets else text("site.front.same_sheets")
        words = tag("span", tag("b", name), f"{sheets} · PDF")
        return tag("a.file", thumbnail, words, attributes={"href": file.address})
