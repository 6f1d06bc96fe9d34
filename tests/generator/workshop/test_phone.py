"""The link in the QR code, on loopback."""

import base64
import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
import websocket

from robin_hound.generator.workshop import adding
from robin_hound.generator.workshop.phone import link, screen
from robin_hound.generator.workshop.store import uploads
from robin_hound.pages import network
from robin_hound.templates.edition.workshop_files import delete_stored_by_workshop
from support.copier import saved, scanned, stick_figure
from support.disk import contents, refuse_writing
from support.located import of_every_format, tells_the_place
from support.pictures import BLUE, GREEN, picture
from support.waiting import PATIENCE, until
from support.workshop import Teacher, Visitor, near, pictures


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "school_networks", lambda: {"127.0.0.1": "Wi-Fi"})
    teacher = Teacher(tmp_path).upload({"Mia.png": picture()}).press("From a phone")
    yield teacher
    teacher.exchange({"leaving": True})


@pytest.fixture
def phone_at():
    with ExitStack() as phones:

        def connected(url):
            address = url.replace("http", "ws", 1).replace("/?", "/socket-?")
            wire = websocket.create_connection(address, PATIENCE, http_no_proxy=["127.0.0.1"])
            phones.callback(wire.shutdown)

            def exchange(message):
                wire.send(json.dumps(message))
                while "progress" in (reply := json.loads(wire.recv())):
                    pass
                return reply

            return Visitor(exchange)

        yield connected


def url_of(teacher):
    return teacher.all("address")[0].text_content()


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_a_photo_from_the_phone_shows_in_the_workshop_and_is_stored_without_its_place(teacher, phone_at, tmp_path):
    photo = of_every_format()["Ada.jpg"]
    phone = phone_at(url_of(teacher)).upload({"Ada.jpg": photo, "Tim.png": picture(GREEN)})
    assert "2 pictures were added" in phone.words and len(phone.all("sent")[0]) == 2
    assert teacher.look().names[:3] == ["Mia", "Ada", "Tim"] and teacher.card(2) == near(BLUE, GREEN)
    assert tells_the_place(photo) and not any(map(tells_the_place, contents(tmp_path).values()))


def test_the_phone_sees_nothing_of_the_edition_and_can_do_nothing_else(teacher, phone_at, tmp_path):
    teacher.type("our-game", "class-3b").press("Save")
    phone, before = phone_at(url_of(teacher)), contents(tmp_path)
    for action in (*teacher.page.xpath("//@data-act"), *(f"{each}:x" for each in teacher.page.xpath("//@data-field"))):
        phone.act(action).act("yes")
    assert contents(tmp_path) == before and is_listening(url_of(teacher))
    card = teacher.all("card")[0].get("data-art")
    assert phone.exchange({"art": [card]}) == {"art": {}}
    shown = phone.upload({"Tim.png": picture(GREEN)}).scene["html"]
    assert "Tim" in shown and "Mia" not in shown and "class-3b" not in shown


def test_the_phone_is_told_of_copies_and_backs_but_not_whose_they_are(teacher, phone_at):
    teacher.upload({"Ben.jpg": saved(drawing := scanned(stick_figure()))})
    files = {"IMG_1.png": saved(drawing, "PNG"), "IMG_2.jpg": saved(scanned()), "Tim.webp": saved(drawing, "WebP")}
    words = phone_at(url_of(teacher)).upload(files).words
    assert "IMG_1.png: This picture is on a card" in words and "IMG_2.jpg: This shows only bare paper" in words
    assert "Tim.webp: This picture is on another card too" in words and "Ben" not in words
    assert teacher.look().children == ["Ben", "Mia", "Tim"]


def test_it_needs_its_token_and_each_code_has_another(teacher, phone_at):
    first = url_of(teacher)
    second = url_of(teacher.press("Close the code", "From a phone"))
    for query in ("", urlsplit(first).query):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            phone_at(f"{second.partition('?')[0]}?{query}")
    assert "Take or choose photos" in phone_at(second).words


ENDS = {
    "the code is closed": lambda teacher, _: teacher.press("Close the code"),
    "the window is closed": lambda teacher, _: teacher.exchange({"leaving": True}),
    "a new edition is begun": lambda teacher, _: teacher.press("Start anew", "Discard changes"),
    "another window opens an edition": lambda _, folder: Teacher(folder).press("Open: other", "Discard changes"),
    "all is deleted": lambda _, folder: delete_stored_by_workshop(folder),
}


@pytest.mark.parametrize("end", ENDS)
def test_it_takes_nothing_once(teacher, phone_at, tmp_path, end):
    (tmp_path / "other.toml").write_text("game.winning_gold = 12")
    phone, data = phone_at(url := url_of(teacher)), picture(GREEN)
    piece = {"upload": "1", "name": "Tim.png", "size": len(data), "at": 0, "data": base64.b64encode(data).decode()}
    assert phone.exchange(piece)["at"] == len(data)
    ENDS[end](teacher, tmp_path)
    with suppress(OSError, ValueError, websocket.WebSocketException):  # it may have hung up already
        phone.act("add:0")
    until(lambda: not is_listening(url))
    assert "Tim" not in teacher.look().names and not teacher.all("code") and not list(tmp_path.rglob("Tim*"))


def test_it_ends_when_its_window_falls_silent(teacher, monkeypatch):
    url = url_of(teacher)
    assert is_listening(url)
    monkeypatch.setattr(link, "LONGEST_SILENCE", 0.0)
    until(lambda: not is_listening(url))
    assert "The code for the phone no longer works" in teacher.look().words


@pytest.mark.parametrize("sender", ["phone", "computer"])
def test_the_limits_on_size_and_number_hold(teacher, phone_at, tmp_path, monkeypatch, sender):
    for module in (adding, screen):
        monkeypatch.setattr(module, "LARGEST_PICTURE", 10_000)
    monkeypatch.setattr(uploads, "MOST_DRAWINGS", 3)
    visitor = phone_at(url_of(teacher)) if sender == "phone" else Teacher(tmp_path)
    visitor.upload({"Big.png": picture(GREEN) + bytes(10_000), **pictures("ABC")})
    assert "Big.png: The file is larger than" in visitor.words and "C.png: There are more than 3" in visitor.words
    assert teacher.look().children == ["A", "B", "Mia"] and len(list(tmp_path.rglob("*.png"))) == 3


def test_a_picture_that_the_computer_cannot_keep_is_not_called_added(teacher, phone_at, monkeypatch):
    phone = phone_at(url_of(teacher))
    refuse_writing(monkeypatch)
    phone.upload({"Tim.png": picture(GREEN)})
    assert "Tim.png: The computer could not save" in phone.words and "added" not in phone.words


def test_without_a_network_it_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "school_networks", dict)
    teacher = Teacher(tmp_path).press("From a phone")
    assert "in no network that a phone could reach" in teacher.words and not teacher.all("code")


def test_an_address_that_is_not_offered_is_not_listened_on(teacher):
    assert urlsplit(url_of(teacher.act("phone:127.0.0.2"))).hostname == "127.0.0.1"
