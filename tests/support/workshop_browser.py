"""The workshop in a real browser. The benchmark and the screenshots use it too."""

import socket
from contextlib import contextmanager

from robin_hound.generator.print_panel.printer import Printer
from robin_hound.generator.workshop.screen import WorkshopScreen, workshop_style
from robin_hound.pages.desk.server import DeskServer, Room
from robin_hound.templates.wording.messages import built_in_messages

_AT_REST = """() => document.querySelector('.rh-content[aria-busy=false] .rh-workshop')
    && !document.querySelector('img[data-art]:not([src])')"""


@contextmanager
def served_workshop(folder, lang="en"):
    """Gives its link. Whatever a screen raises fails the test at the end."""
    errors, printer, messages = [], Printer(None), built_in_messages(lang)
    room = Room(
        "workshop.heading", workshop_style(), lambda desk: WorkshopScreen(desk, folder, printer, lambda _: None)
    )
    server = DeskServer(socket.create_server(("127.0.0.1", 0)), {"": room}, lambda: messages, errors.append)
    server.start()
    try:
        yield server.link()
    finally:
        server.stop()
        if errors:
            raise errors[0]


def settle(page):
    page.wait_for_function(_AT_REST)


def visit(page, link):
    page.goto(link)
    settle(page)
    return page


def click(page, words, number=0):
    page.get_by_role("button", name=words).nth(number).click()
    settle(page)


def choose_files(page, files):
    """Paths, or the content for each name. It does not wait for them to arrive."""
    if isinstance(files, dict):
        files = [{"name": name, "mimeType": "image/png", "buffer": data} for name, data in files.items()]
    with page.expect_file_chooser() as chooser:
        page.locator("[data-upload]").click()
    chooser.value.set_files(files)


def names_on(page):
    return page.locator(".rh-games [data-field^=name]").evaluate_all("(all) => all.map((each) => each.value)")
