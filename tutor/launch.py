"""Starting the notebook or the app, and telling the teacher where it is."""

import subprocess
import sys
import tempfile
from pathlib import Path

from ..templates.console import say
from ..templates.lessons import load_course
from ..templates.messages import Messages
from ..templates.spec import Spec
from .folders import default_data_dir
from .notebook import app_notebook, notebook_name, place, walkthrough

LAB_PORT = 8888
APP_PORT = 8866


class Launch:
    """Loads the lessons first, so that a faulty scenario is reported here and not in a pupil's browser."""

    def __init__(
        self, spec: Spec, messages: Messages, data_dir: Path | None, port: int | None, opens_browser: bool
    ) -> None:
        self.spec = spec
        self.messages = messages
        self.course = load_course(spec, messages)
        self.data_dir = data_dir or default_data_dir()
        self.port = port
        self.opens_browser = opens_browser
        given = {"spec": spec.file and spec.file.absolute(), "data_dir": data_dir}
        self.arguments = {name: str(path) for name, path in given.items() if path}
        for notice in (*spec.notices, *messages.notices, *self.course.notices):
            say(notice.describe(messages), sys.stderr)

    def app(self) -> None:
        from .app_server import serve_app

        serve_app(app_notebook(self.messages, self.arguments), self.port or APP_PORT, self._announce)

    def notebook(self) -> None:
        from .lab_server import serve_notebook

        notebook = walkthrough(self.spec, self.messages, self.course, self.arguments)
        serve_notebook(self._placed(notebook), self.port or LAB_PORT, self._announce)

    def _placed(self, notebook: bytes) -> Path:
        file = self.data_dir / "notebooks" / notebook_name(self.messages, self.spec)
        try:
            message = "tutor_cli.notebook" if place(file, notebook) else "tutor_cli.kept"
        except OSError:
            file, message = Path(tempfile.mkdtemp(prefix="robin-hound-")) / file.name, "tutor_cli.elsewhere"
            place(file, notebook)
        say(self.messages.text(message, path=file))
        return file

    def _announce(self, url: str) -> None:
        say(self.messages.text("tutor_cli.running", url=url))
        if self.opens_browser:
            # In a process of its own: opening some browsers waits until they close, which would halt the server.
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-m", "webbrowser", "-t", url]
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
