"""Starting the notebook, the app or the classroom, and telling the teacher where it is."""

import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

from ..pages.network import is_loopback, network_addresses
from ..templates.edition.spec import Spec
from ..templates.files.faults import Fault, InputError
from ..templates.terminal.command_line import for_console
from ..templates.terminal.console import say
from ..templates.wording.messages import Messages
from .classroom.address import Links, open_port
from .notebook.experiments import experiments_notebook
from .notebook.robots import robots_notebook
from .notebook.walkthrough import notebook_name, place, walkthrough
from .notebook.workshop import workshop_notebook
from .progress.classes.folders import FIRST, ClassFolder
from .progress.classes.last_use import note_use
from .progress.classes.notebooks import for_class
from .progress.database import FILE_NAME
from .progress.folders import default_data_dir, notebooks_dir
from .progress.forget import delete_traces_or_tell
from .progress.running import claimed
from .progress.store import Progress
from .progress.today import Day, read_day
from .screens.session import Materials

LAB_PORT = 8888
APP_PORT = 8866
_RETRY_SECONDS = 0.5


class Launch:
    """Loads the lessons first, so that a faulty scenario is reported here and not in a pupil's browser."""

    def __init__(
        self,
        spec: Spec,
        messages: Messages,
        data_dir: Path | None,
        host: str,
        port: int | None,
        opens_browser: bool,
        class_id: str = FIRST,
    ) -> None:
        self.spec = spec
        self.messages = messages
        self.console = for_console(messages)
        self.materials = Materials(spec, messages)
        self.school_class = ClassFolder(data_dir or default_data_dir(), class_id)
        self.data_dir = self.school_class.path
        self.host = host
        self.port = port
        self.opens_browser = opens_browser
        self.is_watched = bool(sys.stdin and sys.stdin.isatty())
        given = {"spec": spec.file and spec.file.absolute(), "data_dir": data_dir}
        self.arguments = {name: str(path) for name, path in given.items() if path}
        for notice in self.materials.notices:
            say(notice.describe(self.console), sys.stderr)

    def app(self, has_teacher: bool) -> None:
        with claimed(self.data_dir) as running:
            if running:
                self._lead_to(running, has_teacher)
            else:
                self._serve_app(has_teacher)

    def notebook(self, opened: str = "robin-hound") -> None:
        """`opened` is the kind of notebook to show. All of them are written."""
        from .notebook.lab_server import serve_notebook

        messages = self.messages
        note_use(self.school_class)
        name = notebook_for("robin-hound", messages, self.spec, self.school_class)
        file = notebooks_dir(self.school_class.data_dir) / name
        try:
            self._place(file, self._walkthrough(file.parent), "tutor_cli.notebook")
        except OSError:
            file = Path(tempfile.mkdtemp(prefix="robin-hound-")) / file.name
            self._place(file, self._walkthrough(file.parent), "tutor_cli.elsewhere")
        spec, lessons = self._seen_from(file.parent), self._walkthrough(file.parent)
        others = {
            "experiments": experiments_notebook(spec, messages, to_be_signed=True),
            "robots": robots_notebook(spec, messages, to_be_signed=True),
            "workshop": workshop_notebook(spec, messages, to_be_signed=True),
        }
        for kind, notebook in others.items():
            beside = file.with_name(notebook_name(kind, messages, spec))
            try:
                self._place(beside, notebook, f"tutor_cli.{kind}")
            except OSError as error:
                say(self.console.text(f"tutor_cli.no_{kind}", path=beside, reason=error.strerror), sys.stderr)
        shown, port = file.with_name(notebook_for(opened, messages, spec, self.school_class)), self.port or LAB_PORT
        serve_notebook(shown, (lessons, *others.values()), messages, self.host, port, self._announce)

    def show(self, url: str, for_pupils: str = "") -> None:
        """`for_pupils` comes with a link that is for the teacher alone."""
        if self.opens_browser:
            open_in_browser(url)

    def tell_unsaved(self, cause: Fault) -> None:
        say(f"{cause.describe(self.console)}\n{self.console.text('tutor_cli.waits_to_save')}", sys.stderr)

    def _seen_from(self, folder: Path) -> Spec:
        """A notebook calls an edition beside it by its name alone, so the two can move together."""
        if self.spec.file is None:
            return self.spec
        file = self.spec.file.resolve()
        return replace(self.spec, file=Path(file.name) if file.parent == folder.resolve() else file)

    def _walkthrough(self, folder: Path) -> bytes:
        spec = self._seen_from(folder)
        arguments = {**self.arguments, "spec": str(spec.file)} if spec.file else self.arguments
        if not self.school_class.is_first:
            arguments = {**arguments, "data_dir": str(self.data_dir)}
        return walkthrough(spec, self.messages, self.materials.course, arguments, to_be_signed=True)

    def _place(self, file: Path, notebook: bytes, message: str) -> None:
        say(self.console.text(message if place(file, notebook) else "tutor_cli.kept", path=file))

    def _lead_to(self, running: Day, has_teacher: bool) -> None:
        if has_teacher and not running.has_teacher:
            raise InputError([Fault("tutor_cli.app_is_running", key="--classroom")])
        links, text = Links.of(running), self.console.text
        paragraphs = [text("tutor_cli.running_already"), self._links(links) if has_teacher else f"    {links.pupils}"]
        say("\n\n".join(paragraphs))
        self.show(links.teacher if has_teacher else links.pupils, links.pupils)

    def _serve_app(self, has_teacher: bool) -> None:
        from .classroom.server import Server

        # Pages that are still open look for the port that they came from.
        earlier = None if self.port else read_day(self.data_dir)
        port = open_port(self.host, self.port or APP_PORT, preferred=earlier.port if earlier else None)
        days = count()

        def announce(links: Links) -> None:
            if next(days):
                say(f"\n{self.console.text('tutor_cli.new_day')}\n")
            if has_teacher:
                self._announce_classroom(links)
            else:
                self._announce(links.pupils)

        note_use(self.school_class)
        server = Server(self.materials, self.data_dir, has_teacher, announce)
        server.serve(port)
        self._finish_saving(server.progress)
        if server.saver.is_deleting:
            delete_traces_or_tell(self.data_dir)
        note_use(self.school_class)

    def _finish_saving(self, progress: Progress) -> None:
        """It waits for the remedy, unless that may never come and nobody is there to read of it."""
        told = None
        while not progress.sync() and not progress.is_saved:
            cause = Fault(f"tutor_cli.unsaved.{progress.trouble}", file=str(self.data_dir / FILE_NAME))
            if progress.trouble not in ("busy", "full") and not self.is_watched:
                raise InputError([cause])
            if cause != told:
                self.tell_unsaved(cause)
            told = cause
            time.sleep(_RETRY_SECONDS)

    def _links(self, links: Links) -> str:
        return self.console.text("classroom.links", link=links.pupils, teacher=links.teacher, page=links.projector)

    def _announce(self, url: str) -> None:
        say(self.console.text("tutor_cli.running", url=url))
        self.show(url)

    def _announce_classroom(self, links: Links) -> None:
        text = self.console.text
        paragraphs = [self._links(links), text("classroom.unencrypted")]
        if is_loopback(self.host):
            paragraphs.append(text("classroom.only_here"))
        elif others := [address for address in network_addresses() if address != self.host]:
            paragraphs.append(text("classroom.more_addresses", choices=", ".join(others)))
        say("\n\n".join([*paragraphs, text("classroom.closing", command=self._report_command())]))
        self.show(links.teacher, links.pupils)

    def _report_command(self) -> str:
        """For this class and edition, from any folder."""
        words = ["rh-tutor", "--report", "--lang", self.messages.code]
        if name := self.school_class.title(self.console):
            words.append(f"--class={name}")
        for name, path in self.arguments.items():
            words += [f"--{name.replace('_', '-')}", path]
        return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def notebook_for(kind: str, messages: Messages, spec: Spec, school_class: ClassFolder) -> str:
    """Only the lessons save anything for a class."""
    name = notebook_name(kind, messages, spec)
    return for_class(name, school_class) if kind == "robin-hound" else name


def open_in_browser(url: str) -> None:
    # In a process of its own: opening some browsers waits until they close, which would halt the server.
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-m", "webbrowser", "-t", url]
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
