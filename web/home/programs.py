"""The app, the classroom and JupyterLab, each in a process of its own, so that printing never slows a class."""

import json
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...templates.files.faults import Fault
from ...tutor.classroom.address import LOOPBACK
from ...tutor.lifetime import ask_to_stop, start_child, stop_children
from ...tutor.progress.classes.folders import ClassFolder
from ...tutor.progress.error_log import log_error
from ...tutor.progress.folders import default_data_dir
from . import child

APP, CLASS, LAB = "app", "class", "lab"


class Setting(NamedTuple):
    lang: str
    spec: str  # a file, or nothing for our edition
    version: str
    class_id: str


class Program:
    """`link` comes when it is ready. `faults` say why it has ended, or why it cannot end yet."""

    def __init__(self, kind: str, setting: Setting, host: str, data_dir: Path | None) -> None:
        self.kind, self.setting, self.host = kind, setting, host
        self.link = self.pupils_link = ""
        self.is_leaving = False
        self.faults: list[Fault] = []
        arguments = kind, setting.lang, setting.spec, host, str(data_dir or ""), setting.class_id
        self.process = start_child(child.__name__, *arguments)
        self.school_class = ClassFolder(data_dir or default_data_dir(), setting.class_id)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def is_running(self) -> bool:
        return self._listener.is_alive()

    def ask_to_stop(self) -> None:
        self.is_leaving = True
        ask_to_stop(self.process)

    def wait(self, seconds: float) -> None:
        self._listener.join(seconds)

    def _listen(self) -> None:
        assert self.process.stdout
        last_words = ""
        for line in self.process.stdout:
            if line.startswith(child.MARK):
                news = json.loads(line.removeprefix(child.MARK))
                self.faults = [Fault(**each) for each in news["faults"]]
                if news["links"]:
                    self.pupils_link, self.link = news["links"]
            else:
                last_words = (last_words + line)[-4000:]
        if self.process.wait() and not (self.faults or self.is_leaving):
            log_error(self.school_class.path, subprocess.SubprocessError(last_words))
            self.faults = [Fault("desk.error")]
        with suppress(OSError):
            ask_to_stop(self.process)
            self.process.stdout.close()


class Programs:
    """A home page has one tutor, which is the app or the classroom. Nothing but its own button ends a class."""

    def __init__(self, data_dir: Path | None) -> None:
        self._data_dir = data_dir
        self._started: list[Program] = []

    @property
    def running(self) -> list[Program]:
        return [program for program in self._started if program.is_running]

    @property
    def tutor(self) -> Program | None:
        return next((program for program in self.running if program.kind != LAB), None)

    @property
    def school_class(self) -> Program | None:
        return tutor if (tutor := self.tutor) and tutor.kind == CLASS and not tutor.is_leaving else None

    @property
    def unsaved(self) -> list[Fault]:
        """Why those that were asked to stop have not."""
        return [fault for program in self.running if program.is_leaving for fault in program.faults]

    def get_tutor(self, kind: str, setting: Setting, host: str = LOOPBACK) -> Program | None:
        """None while an earlier one is still saving, or another class is running."""
        tutor = self.tutor
        if tutor is None:
            return self._start(kind, setting, host)
        if self.school_class:
            return tutor if tutor.setting.class_id == setting.class_id else None
        if (tutor.kind, tutor.setting) == (kind, setting) and not tutor.is_leaving:
            return tutor
        tutor.ask_to_stop()
        return None

    def get_lab(self, setting: Setting) -> Program:
        """One for each language, edition and class, because to restart it would end the notebooks that are open."""
        labs = (each for each in self.running if each.kind == LAB)
        fitting = (each for each in labs if each.setting._replace(version=setting.version) == setting)
        return next((each for each in fitting if not each.is_leaving), None) or self._start(LAB, setting, LOOPBACK)

    def ask_to_stop(self) -> None:
        for program in self.running:
            program.ask_to_stop()

    def stop(self) -> None:
        self.ask_to_stop()
        stop_children(*(program.process for program in self.running))

    def _start(self, kind: str, setting: Setting, host: str) -> Program:
        self._started = [*self.running, Program(kind, setting, host, self._data_dir)]
        return self._started[-1]
