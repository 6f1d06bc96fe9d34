"""The handbook as a page, for the home page and the site."""

from collections.abc import Callable

from ...pages.assets import style_sheet
from ...pages.markup import Html, joined, tag
from .source import FOLDER, Handbook, Paragraph, Phrase, Task

ShowPicture = Callable[[bytes], Html]  # takes a WebP file


def handbook_style() -> str:
    return style_sheet("handbook", folder=FOLDER / "static")


def handbook_html(book: Handbook, show: ShowPicture) -> Html:
    contents = (tag("li", tag("a.button.small", task.title, attributes={"href": f"#{task.id}"})) for task in book.tasks)
    top = tag("h1", book.title), tag("nav", tag("ul.row", *contents))
    return tag("main.handbook", *top, *(_task(task, show) for task in book.tasks), attributes={"lang": book.code})


def _task(task: Task, show: ShowPicture) -> Html:
    words = tag(
        "div",
        *(tag("p", _paragraph(each)) for each in task.about),
        tag("ol", *(tag("li", _paragraph(each)) for each in task.steps)),
        *(tag("p.tip", _paragraph(each)) for each in task.tips),
    )
    both = tag("div.columns", words, show(task.picture.read_bytes()))
    return tag("section", tag("h2", task.title), both, attributes={"id": task.id})


def _paragraph(paragraph: Paragraph) -> Html:
    return joined(*map(_phrase, paragraph))


def _phrase(phrase: Phrase) -> str:
    if phrase.kind == "link":
        return tag("a", phrase.text, attributes={"href": f"#{phrase.task}"})
    if phrase.kind == "plain":
        return phrase.text
    return tag("b" if phrase.kind == "button" else "code", phrase.text)
