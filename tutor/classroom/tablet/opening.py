"""A pupil's page opens where it was."""

from collections.abc import Callable, Mapping

from ....pages.scene import Bookmark
from ...progress.database import Rows
from ...screens.app import App, no_tool, resumed
from ...screens.furniture import bar_tool
from ...screens.session import Materials, Session
from ..together.school_class import SchoolClass
from .doorkeeper import ClassDoorkeeper
from .tablet import ENTER_LOBBY, Tablet


def open_tablet(
    school_class: SchoolClass,
    materials: Materials,
    page: str,
    device: str,
    bookmarks: Mapping[str, Bookmark],
    on_error: Callable[[Exception], None],
) -> Tablet:
    """`bookmarks` are by page. They have this one's too if its earlier socket has died unnoticed."""
    bookmark = bookmarks.get(page)
    map_tool = _way_to_the_lobby if school_class.has_teacher else no_tool
    keeper = ClassDoorkeeper(school_class, device) if school_class.has_teacher else None

    def new_app() -> App:
        return App(Session(materials, school_class.progress, offers_languages=True), no_tool, map_tool, keeper)

    app = resumed(new_app, bookmark, on_error)
    if bookmark is None:
        app.session.guest.merge(_shown_to_guests_at(device, bookmarks))
    is_in_lobby = bookmark is not None and bookmark.get("lobby") is True
    tablet = Tablet(school_class, app, page, device, is_in_lobby)
    tablet.review_mark = bookmark and bookmark.get("review")
    return tablet


def _way_to_the_lobby(session: Session) -> str:
    return bar_tool("together", session.text("together.title"), ENTER_LOBBY, "play")


def _shown_to_guests_at(device: str, bookmarks: Mapping[str, Bookmark]) -> Rows:
    """A new tab is mostly the same child's."""
    guests = [mark["guest"] for mark in bookmarks.values() if mark.get("device") == device]
    return {table: [row for rows in guests for row in rows.get(table, ())] for table in ("learners", "help")}
