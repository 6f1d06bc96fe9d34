"""Who gets which page: the teacher's computer, her phone, and a child who types. 127.0.0.2 is another device."""

import asyncio
import http.client
import json
import re
import sys
import time
import uuid
from contextlib import closing
from html import unescape
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from robin_hound.pages.carriers.guards import is_from_this_computer
from robin_hound.tutor.classroom.guesses import Guesses
from robin_hound.tutor.classroom.pairing import Pairing
from robin_hound.tutor.progress.today import CODE_LENGTH, CODE_LETTERS, read_day
from support.classroom_pages import MAX
from support.classroom_pupil import Pupil, Refused
from support.tutor_browser import free_port, running_classroom

needs_a_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has only one")
AS_IN_A_NETWORK = "from robin_hound.tutor.classroom.address import Links; Links.is_only_here = False;"


class Device:
    """A browser with its one cookie."""

    def __init__(self, link, address="127.0.0.2", cookie=""):
        self.place, self.address, self.cookie = urlsplit(link).netloc, address, cookie

    def ask(self, link, method="GET"):
        with closing(http.client.HTTPConnection(self.place, source_address=(self.address, 0))) as connection:
            headers = {"Cookie": self.cookie, "X-Forwarded-For": "127.0.0.1", "X-Real-Ip": "127.0.0.1"}
            connection.request(method, link.removeprefix(f"http://{self.place}"), headers=headers)
            answer = connection.getresponse()
            answer.text = answer.read().decode()
        self.cookie = answer.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return answer

    async def open(self, html):
        """The socket of that page."""
        socket = json.loads(unescape(re.search(r'data-settings="([^"]*)"', html)[1]))["socket"]
        address, page = f"ws://{self.place}/{socket}&page={uuid.uuid4().hex}", Pupil(f"http://{self.place}")
        request = HTTPRequest(address, headers={"Cookie": self.cookie}, network_interface=self.address)
        page.socket = await websocket_connect(request)
        await page.send({"step": -1})
        await page.reply("scene")
        return page


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    with running_classroom(folder) as server:
        server.day = read_day(folder / "saved")
        yield server
    assert not (folder / "errors.txt").read_text()


@needs_a_second_address
def test_the_teachers_token_and_cookie_open_nothing_on_another_device(server):
    link, teachers_link, to_project = server.links
    own, other, query = Device(link, "127.0.0.1"), Device(link), urlsplit(teachers_link).query
    for path in ("/teacher", "/report", "/report.csv", "/running"):
        here, there = own.ask(f"{path}?{query}"), other.ask(f"{path}?{query}")
        assert (here.status, there.status, other.cookie) == (200, 403, "")
        assert "opens only on the teacher" in there.text or path == "/running"
    assert other.ask(f"/running?{query}&forget=everybody", "POST").status == 403
    other.cookie = own.cookie

    async def visit():
        with pytest.raises(HTTPClientError, match="403"):
            await other.open(own.ask(teachers_link).text)
        leading, onlooker = [await each.open(each.ask(to_project).text) for each in (own, other)]
        assert "ask:0 first-card" in leading.actions and not onlooker.actions
        await onlooker.send({"step": onlooker.scene["step"], "action": "ask:0 first-card"})
        assert "rh-vote" not in (await onlooker.reply("scene"))["html"]

    asyncio.run(visit())


@pytest.mark.parametrize(("peer", "is_own"), [("192.168.1.23", True), ("127.0.0.1", True), ("192.168.1.24", False)])
def test_in_a_network_the_teachers_browser_comes_from_the_servers_address(peer, is_own):
    assert is_from_this_computer(SimpleNamespace(remote_ip=peer), "192.168.1.23") == is_own


@needs_a_second_address
def test_the_short_link_leads_in_however_it_is_typed_and_guessing_delays_only_the_guesser(server):
    code, child, guesser = server.day.code, Device(server.url), Device(server.url, "127.0.0.3")
    wide = quote("".join(chr(ord(letter) + 0xFEE0) for letter in code))
    assert 'name="code"' in child.ask("/").text and code not in child.ask("/").text
    for nonsense in ("/%ff", "/?code=%ff", "/?code=", "/favicon.ico", f"/{code[:-1]}"):
        assert "This link does not work" in child.ask(nonsense).text
    wrong = code[:-1] + CODE_LETTERS.replace(code[-1], "")[0]
    assert {guesser.ask(f"/{wrong}").status for _ in range(60)} == {403, 429}
    assert guesser.ask(server.url).status == 200, "the QR code never waits"
    for typed in (code, code.upper(), f"{code}/", f"{code}.", wide, f"?code=+{code[:3].title()}+{code[3:]}"):
        assert f"http://{child.place}{child.ask(f'/{typed}').headers['Location']}" == server.url


def test_guessing_all_day_is_hopeless_and_typing_errors_never_wait(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    one, many, clumsy = Guesses("k7m4pd"), Guesses("k7m4pd"), Guesses("k7m4pd")
    by_one = by_many = 0
    for now in range(3600):
        by_one += not one.judge("cccccc", "guesser").wait
        by_many += not many.judge("cccccc", f"guesser {now}").wait
        assert one.judge("k7m4pd", "child").is_right
        assert now % 10 or not clumsy.judge("k7m4pc", "the whole class").wait
    codes = len(CODE_LETTERS) ** CODE_LENGTH
    assert 24 * by_one / codes < 1 / 2500 and 24 * by_many / codes < 1 / 900
    waiting = one.judge("k7m4pd", "guesser")
    assert waiting.wait and not waiting.is_right, "or the wait itself would tell a wrong code"
    now += waiting.wait
    assert one.judge("k7m4pd", "guesser").is_right


@needs_a_second_address
def test_a_phone_is_paired_once_and_leads_over_a_restart_until_the_teacher_ends_it(tmp_path):
    async def pair(link, teachers_link, _to_project):
        teacher, preview, child = await Pupil(teachers_link).join(), Device(link), Device(link)
        await (await Pupil(link).join()).sign_in(MAX)
        await teacher.tap("pair")
        pairing = re.search(r'data-link="([^"]*)"', teacher.scene["html"])[1]
        assert "Allow cookies" in Device(link).ask(pairing, "POST").text
        for device in (preview, child, phone, phone):
            assert "Pair this phone" in device.ask(pairing).text
        for method in ("POST", "POST", "GET"):
            assert phone.ask(pairing, method).headers["Location"] == "/phone"
        assert [child.ask(pairing, "POST").status, preview.ask("/phone").status] == [403, 403]
        await teacher.sees("A phone is paired")
        html = phone.ask("/phone").text
        with pytest.raises(Refused, match="closed"):
            await child.open(html)
        page = await phone.open(html)
        await page.tap("pause:on")
        assert teacher.query[-24:] not in html + page.scene["html"] and "Max" in page.scene["html"]
        assert phone.ask("/report").status == 403

    async def unpair(_link, teachers_link, _to_project):
        teacher, page = await Pupil(teachers_link).join(), await phone.open(phone.ask("/phone").text)
        await teacher.tap("unpair")
        with pytest.raises(Refused, match="closed"):
            await page.sees("never")
        assert "not paired" in phone.ask("/phone").text and "A phone is paired" not in teacher.scene["html"]
        server.ask_to_stop()
        with pytest.raises(Refused, match="ended"):
            await teacher.sees("never")
        server.process.wait(60)

    port = free_port()
    phone = Device(f"http://127.0.0.1:{port}")
    for visit in (pair, unpair):
        with running_classroom(tmp_path, "--port", str(port), prelude=AS_IN_A_NETWORK) as server:
            asyncio.run(visit(*server.links))
    assert read_day(tmp_path / "saved").phone == "" and not (tmp_path / "errors.txt").read_text()


def test_a_code_pairs_nothing_after_five_minutes_or_a_newer_code(monkeypatch):
    now, pairing = 0, Pairing("")
    monkeypatch.setattr(time, "time", lambda: now)
    pairing.invite()
    first = pairing.code
    pairing.invite()
    second = pairing.code
    pairing.pair(first, "phone")
    now = 301
    for code in (second, ""):
        pairing.pair(code, "phone")
    assert not (pairing.knows("phone") or pairing.knows(""))


def test_a_phone_leads_but_cannot_read_the_report_delete_or_pair_another(school):
    max_, phone = school.pupil(MAX), school.open("phone")
    phone.tap("ask:0 first-card")
    max_.answer("give fox to 1")
    phone.tap("tally", "play:keep fox", "end", "seat", f"view:robot {MAX.id}", f"robot:{MAX.id}", "pause:on")
    assert school.school_class.is_paused and "What goes wrong most" in school.teacher.text
    school.room.pairing.secret = "phone"
    school.room.pairing.invite()
    code = school.room.pairing.code
    for action in (
        f"view:remove {MAX.id}",
        f"remove:{MAX.id}",
        "pair",
        "view:pairing",
        "unpair",
        f"view:password {MAX.id}",
    ):
        phone.force(action)
    assert school.room.progress.learners() == [MAX]
    assert (school.room.pairing.code, school.room.pairing.secret) == (code, "phone")
    secrets = (
        f"goes wrong most|1 of 1 wrong|cannot be undone|view:remove|rh-slots|{code}|{school.room.links.teachers_token}"
    )
    assert not re.search(secrets, "".join(phone.received))
