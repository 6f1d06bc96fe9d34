"""The front page's questions on printing, and the files for each set of answers. The page shows the set that fits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..generator.parts.hand_feeding import FRONTS
from ..pages.markup import Html, empty_tag, tag
from ..templates.wording.messages import Messages
from .downloads import QUESTIONS, SHELVES, Answers, Download, Downloads, all_answers, questions_for
from .front_pictures import FrontPictures


@dataclass(frozen=True)
class PrintForm:
    """One section's form. A question that two sections ask has one name, so that the page can keep them alike."""

    messages: Messages
    downloads: Downloads
    pictures: FrontPictures
    shelf: str

    @property
    def _needs(self) -> Sequence[str]:
        return SHELVES[self.shelf]

    def html(self) -> Html:
        text = self.messages.text
        needs = {need: text(f"printing.needs.{need}") for need in self._needs}
        about = (self._only_for([need], tag("p", text(f"printing.about.{need}"))) for need in self._needs)
        questions = tag("div.questions", *about, *self._questions())
        warning = tag("noscript", tag("p", text("site.front.no_script")))
        kits = (
            self._only_for([need], *self._kit(need, answers), answers=answers)
            for need in self._needs
            for answers in all_answers(need)
        )
        shown = tag("div.kits", warning, *kits, attributes={"aria-live": "polite"})
        first = self._tiles(self.shelf, text("printing.need"), needs)
        return tag("form.print-panel", first, tag("div.columns", questions, shown))

    def _questions(self) -> Iterator[Html]:
        text, sets = self.messages.text, self.downloads.class_sets
        for question, answers in QUESTIONS.items():
            if needs := [need for need in self._needs if question in questions_for(need)]:
                words = {answer: text(f"site.answer.{answer}", sets=sets) for answer in answers}
                yield self._only_for(needs, self._tiles(question, text(f"site.ask.{question}"), words))

    def _tiles(self, question: str, words: str, answers: Mapping[str, str]) -> Html:
        tiles = []
        for number, (answer, label) in enumerate(answers.items()):
            radio = {"type": "radio", "name": question, "value": answer, "checked": None if number else ""}
            tiles.append(tag("label", empty_tag("input", radio), self.pictures.answer(answer), label))
        return tag("fieldset", tag("legend", words), tag("div.answers", *tiles))

    def _only_for(self, needs: Sequence[str], *content: Html, answers: Answers | None = None) -> Html:
        """Shown while one of these needs and all of these answers are chosen."""
        answers = answers or {}
        is_usual = self._needs[0] in needs and all(answers[each] == QUESTIONS[each][0] for each in answers)
        condition = " ".join(["|".join(needs), *answers.values()])
        return tag("div", *content, attributes={"data-if": condition, "hidden": None if is_usual else ""})

    def _kit(self, need: str, answers: Answers) -> Iterator[Html]:
        text = self.messages.text
        files = self.downloads.files(need, answers)
        if not files:
            yield tag("p.total", text(f"printing.nothing.{need}"))
            return
        yield empty_tag("img.preview", {"src": _preview(files), "alt": text("printing.preview"), "loading": "lazy"})
        yield tag("p.total", self._total(need, files))
        yield self._files(files, answers)
        if need == "game":
            yield tag("h3", text("site.front.extras"))
            yield self._files(self.downloads.extras(answers), answers)

    def _total(self, need: str, files: Sequence[Download]) -> str:
        text = self.messages.text
        if need == "home":
            return text("site.front.choose_letter")
        sheets = text("count.sheets", count=sum(file.sheets for file in files))
        return text("site.front.total" if files[0].part == "guide" else "printing.total", sheets=sheets)

    def _files(self, files: Sequence[Download], answers: Answers) -> Html:
        return tag("ul.files", *(tag("li", self._link(file, answers["paper"])) for file in files))

    def _link(self, file: Download, paper: str) -> Html:
        text = self.messages.text
        thumbnail = empty_tag("img", {"src": file.preview, "alt": "", "loading": "lazy"})
        sheets = text("count.sheets", count=file.sheets) if file.sheets else text("site.front.same_sheets")
        words = tag("span", tag("b", file.name), f"{sheets} · {text(f'site.answer.{paper}')} · PDF")
        return tag("a.file", thumbnail, words, attributes={"href": file.address})


def _preview(files: Sequence[Download]) -> str:
    """The cards say more about a kit than its guide does, and their fronts more than their backs."""
    fronts = [file for file in files if file.role == FRONTS]
    others = [file for file in files if file.part != "guide"]
    return (fronts or others or files)[0].preview
