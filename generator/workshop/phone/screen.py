"""What a phone sees. It is told about the files that it sends, and about nothing else in the edition."""

from collections.abc import Callable
from dataclasses import replace

from ....pages.desk.desk import Desk, Upload
from ....pages.desk.fields import upload_button
from ....pages.desk.remarks import plainly
from ....pages.markup import Html, tag
from ....pages.scene import Scene
from ....templates.drawings.reader import LARGEST_PICTURE
from ....templates.files.faults import InputError
from ....templates.graphics.pictures import Artwork
from ....templates.wording.messages import Notice
from ..batch import Batch
from ..previews import thumbnail
from ..store.project import Project
from ..store.uploads import Intake


class PhoneScreen:
    def __init__(self, desk: Desk, project: Project, is_allowed: Callable[[], bool]) -> None:
        self._desk, self._project, self._is_allowed = desk, project, is_allowed
        self._batch = Batch(desk.messages)
        self._sent: list[Html] = []
        desk.largest_upload = LARGEST_PICTURE

    def catch_up(self) -> None:
        """Nothing that others do shows here."""

    def act(self, verb: str, value: str) -> None:
        if verb == "add" and (upload := self._desk.upload):
            intake = self._take(upload, value)
            self._batch.tell(intake)
            for drawing, remarks in intake.added:
                told = (tag("p", plainly(replace(each, file=""), self._desk.messages)) for each in remarks)
                picture = self._desk.gallery.image(thumbnail(drawing), "", upload.name)
                self._sent.insert(0, tag("li", picture, tag("div.remarks.trouble", *told)))

    def _take(self, upload: Upload, value: str) -> Intake:
        try:
            with self._project.held():
                if not self._is_allowed():
                    return Intake([], [Notice("workshop.phone.gone")])
                intake = self._batch.take(self._project, upload, value)
                if not self._project.unkept:
                    return intake
                self._project.recall()
        except (InputError, OSError):  # their words may name another child's file
            pass
        return Intake([], [Notice("workshop.phone.failed", file=upload.name)])

    def scene(self) -> Scene:
        text, picture = self._desk.messages.text, self._desk.picture
        words = text("workshop.phone.send")
        send = upload_button("button.main", "add", picture(Artwork("icon-phone")), words, accept="image/*")
        steps = tag(
            "section",
            picture(Artwork("photographing"), "how"),
            tag("p", text("workshop.advice")),
            send,
            self._batch.remarks_html(),
            tag("ul.sent", *self._sent),
            tag("p.aside", text("workshop.phone.then")),
        )
        title = tag("h1", picture(Artwork("robin-happy")), text("workshop.phone.title"))
        return Scene(tag("main.workshop.phone", title, steps), "")
