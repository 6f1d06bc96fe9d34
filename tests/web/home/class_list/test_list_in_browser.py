"""The class list in Chromium."""

import socket

from robin_hound.pages.desk.server import DeskServer, Room
from robin_hound.tutor.progress.records import editing
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.home.class_list.page import ClassList, class_list_style
from support.desk import fail, words_in
from support.home import GrownUp


def test_a_long_paste_outlasts_a_newcomer_and_becomes_cards(browser, laptop):
    home = laptop.home
    room = Room("class_list.title", class_list_style(), lambda desk: ClassList(desk, home))
    server = DeskServer(socket.create_server(("127.0.0.1", 0)), {"": room}, lambda: home.messages, fail)
    server.start()
    try:
        teacher = GrownUp.at(browser, server.link())
        lines = [f"Koch\t{name}\t{'a long remark ' * 50}" for name in ("Anna", "Jörg", "Ole")]
        teacher.page.locator("textarea").fill("\n".join(["Name\tVorname\tNotiz", *lines]))
        with editing(home.class_dir) as progress:
            progress.enrol(Learner(("owl", "fox", "cup"), "ole"))
        teacher.page.get_by_text("ole", exact=True).wait_for()
        teacher.click("Check the names").click("Add 2 children").click("Make the cards for everybody")
        _, pdf = teacher.download("Download 3 cards")
        assert "Jörg" in words_in(pdf) and "Koch" not in words_in(pdf)
        assert not (teacher.page.locator("textarea").count() or teacher.errors)
    finally:
        server.stop()
