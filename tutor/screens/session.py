"""What all the widgets of one `Tutor` share: the edition, the lessons, and who is learning."""

import logging
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ...engine.scenarios.scenario import LEARNER
from ...templates.course.lessons import load_course
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.wording.messages import Messages
from ..drawing.gallery import Gallery
from ..progress.store import Learner, Progress

LOG_NAME = "tutor.log"
GUEST = Learner()


class Session:
    def __init__(self, spec: Spec, messages: Messages, data_dir: Path, learner: Learner = GUEST) -> None:
        self.messages = messages
        self.text = messages.text
        self.faces = Faces(spec, messages)
        self.narrator = Narrator(spec, messages, LEARNER)
        self.course = load_course(spec, messages)
        self.gallery = Gallery()
        self.data_dir = data_dir
        self.learner = learner
        self.saved = Progress(data_dir)
        self._unsaved = Progress(None)

    @property
    def progress(self) -> Progress:
        """A guest's stars last as long as the kernel."""
        return self._unsaved if self.learner == GUEST else self.saved

    @property
    def stars(self) -> dict[str, int]:
        return self.progress.stars(self.learner)

    def log(self, error: Exception) -> None:
        """Voilà shows a kernel's errors nowhere, so they also go to a file."""
        logging.getLogger(__package__).error("The tutor failed", exc_info=error)
        with suppress(OSError):
            self.data_dir.mkdir(parents=True, exist_ok=True)
            with (self.data_dir / LOG_NAME).open("a", encoding="utf-8") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
