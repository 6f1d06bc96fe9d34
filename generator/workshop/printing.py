"""The workshop's print options, and the links to its PDFs."""

import base64
import io
import zipfile
from html import escape

import ipywidgets

from ...templates.wording.system_locale import system_paper
from ..class_games.games import job_with, kits_in_memory
from ..job import PLAIN_QUESTIONS, job_for
from ..kit_files import Kit, KitFile
from ..options import USUAL_PARTS, Options
from ..production import kit_in_memory
from .context import Context, Status
from .controls import button, choice, heading, labelled, row

_EXTRAS = ("box", "worksheets")


class Printing:
    def __init__(self, context: Context) -> None:
        self._context, self._status, text = context, Status(context), context.messages.text
        self.choices = {
            question: choice((text(f"site.answer.{answer}"), answer) for answer in answers)
            for question, answers in PLAIN_QUESTIONS.items()
        }
        self.choices["paper"].value = system_paper()
        self._extras = {
            part: ipywidgets.Checkbox(description=text(f"part.{part}"), indent=False, layout={"width": "10em"})
            for part in _EXTRAS
        }
        self._links = ipywidgets.HTML()
        self._made_from: object = None
        for option in (*self.choices.values(), *self._extras.values()):
            context.on_change(option, lambda _: None, self._status)
        context.views.append(self._show)
        questions = [labelled(text(f"site.ask.{question}"), field) for question, field in self.choices.items()]
        extras = labelled(context.text("extras"), *self._extras.values())
        make = row(button(context.text("make"), "print", lambda: self._status.do(self._make), is_main=True))
        parts = [heading(context.text("print")), row(*questions, extras), make, self._status.widget, self._links]
        self.widget = ipywidgets.VBox(parts)

    def _options(self) -> Options:
        parts = (*USUAL_PARTS, *(part for part, tick in self._extras.items() if tick.value))
        paper, sides, ink = (field.value for field in self.choices.values())
        return Options(paper=paper, sides=sides, ink=ink, parts=parts, out="")

    def _state(self) -> object:
        return self._options(), self._context.project.specs

    def _show(self) -> None:
        if self._made_from != self._state():  # nobody should download a card that has since been changed
            self._links.value, self._made_from = "", None

    def _make(self) -> None:
        if self._made_from:
            return
        project, messages = self._context.project, self._context.messages
        jobs = [job_with(job_for(self._options()), spec, messages.code) for spec in project.specs]
        if len(jobs) == 1:
            kit = kit_in_memory(jobs[0], self._status.on_step)
            links = [self._pdf_link(file) for file in kit.files]
        else:
            kit = kits_in_memory(jobs, project.name, self._status.on_step)
            label = self._context.text("all_games", count=len(jobs))
            links = [self._pdf_link(kit.files[0]), _link(label, f"{project.name}.zip", "application/zip", _zipped(kit))]
        robbers = [robber for spec in project.specs for robber in spec.robbers.values()]
        remarks = [remark for robber in robbers for remark in robber.remarks]  # each stands under its card
        self._status.warn(notice for notice in kit.notices if notice not in remarks)
        self._links.value = f"<p>{escape(self._context.text('download'))}</p>{'<br>'.join(links)}"
        self._made_from = self._state()

    def _pdf_link(self, file: KitFile) -> str:
        return _link(file.described(self._context.messages), file.path.name, "application/pdf", file.data)


def _link(label: str, name: str, media_type: str, data: bytes) -> str:
    address = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    return f'<a download="{escape(name)}" href="{address}">{escape(label)}</a>'


def _zipped(kit: Kit) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for each in kit.files:
            archive.writestr(f"{each.game}/{each.path.name}" if each.game else each.path.name, each.data)
    return file.getvalue()
