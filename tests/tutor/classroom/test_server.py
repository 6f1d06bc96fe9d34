"""The real server, with scripted pupils on loopback."""

import asyncio
import re
import shlex
import shutil
import socket
import sys
import time
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from robin_hound.pages.carriers import guards
from robin_hound.pages.carriers.socket import Pace
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.web.home.tutor_cli import main
from support.classroom_pupil import Pupil, Refused
from support.paths import FORMAT_1
from support.progress_file import locked
from support.tutor_browser import ON_WINDOWS, free_port, running_classroom, running_tutor
from support.waiting import has_ended, until

MAX = Learner(("fox", "owl", "cup"), "Max")


async def signed_in(link):
    pupil = await Pupil(link).join()
    await pupil.sign_in(MAX)
    return pupil


async def solve_first_card(pupil):
    await pupil.tap("open:first-card")
    await pupil.answer("keep fox")


async def give_a_card(player):
    for start in ("pick:", "answer:give"):
        await player.tap(next(each for each in player.actions if each.startswith(start)))


async def begin_against_an_expert(player):
    for action in ("guest", "open:@play", "seat:1 expert", "start"):
        await player.tap(action)
    await give_a_card(player)


@pytest.fixture(autouse=True)
def quiet_terminal(tmp_path):
    yield
    assert "Traceback" not in "".join(file.read_text() for file in tmp_path.glob("errors.txt"))


def test_the_link_lets_a_pupil_play_and_nothing_more(tmp_path):
    async def visit(link):
        pupil = await signed_in(link)
        for path in (
            "/",
            "/?token=wrong",
            "/?token=%ff",
            "/class",
            "/font",
            "/second-font",
            "/NotoSansThai",
            "/socket",
            "/login",
        ):
            assert (await pupil.fetch(path)).code == 403
        until(lambda: Progress(tmp_path / "saved").learners())
        assert main(["--report", "--no-browser", "--data-dir", str(tmp_path / "saved")]) == 0
        assert (await pupil.fetch(f"/class?{pupil.query}")).code == 200
        assert b"glyf" in (await pupil.fetch(f"/second-font?{pupil.query}")).body[:400]
        report = "reports/robin-hound-report-en.html"
        whole_path = urlsplit((tmp_path / "saved" / report).as_uri()).path
        for path in (f"/{report}", f"/font/../{report}", whole_path, "/progress.sqlite3"):
            assert (await pupil.fetch(f"{path}?{pupil.query}")).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await Pupil(link).connect(origin="http://127.0.0.1:1")

        for nonsense in ("{", b"\xff", "[" * 5000, '{"step": "0"}', '{"art": [1]}', "null"):
            await pupil.socket.write_message(nonsense, binary=isinstance(nonsense, bytes))
        await solve_first_card(pupil)
        await pupil.send({"step": pupil.scene["step"], "action": "x" * guards.LONGEST_MESSAGE})
        with pytest.raises(Refused, match="too big"):
            await pupil.reply("scene")

    with running_classroom(tmp_path) as server:
        asyncio.run(visit(server.url))
        assert not psutil.Process(server.process.pid).children()
    assert not (tmp_path / "saved" / "tutor.log").exists()


def test_only_the_teachers_link_opens_the_teachers_page_and_the_report(tmp_path):
    async def visit(link, teachers_link, to_project):
        pupil, teacher, projector = (
            await signed_in(link),
            await Pupil(teachers_link).join(),
            await Pupil(to_project).join(),
        )
        token = teacher.query.removeprefix("token=")
        assert token not in pupil.page + projector.page + projector.scene["html"] and not projector.actions
        assert "Max" in teacher.scene["html"] and "1 child is here" in projector.scene["html"]
        await solve_first_card(pupil)
        for path in ("/teacher", "/teacher-socket", "/report", "/report.csv"):
            for query in ("", pupil.query, "token=wrong"):
                assert (await pupil.fetch(f"{path}?{query}")).code == 403
        page, sheet = [await teacher.fetch(f"{path}?{teacher.query}") for path in ("/report", "/report.csv")]
        assert "3★" in page.body.decode() and "Max,fox+owl+cup,1,3,1,0" in sheet.body.decode()
        assert sheet.headers["Cache-Control"] == "no-store" and "attachment" in sheet.headers["Content-Disposition"]

    with running_classroom(tmp_path) as server:
        assert server.url == server.links[0] and all(re.search(r"\?token=\w{24}$", link) for link in server.links)
        asyncio.run(visit(*server.links))


def test_the_app_has_no_teacher_and_leaves_the_days_class_as_it_is(tmp_path):
    async def pause(links):
        await (await Pupil(links[1]).join()).tap("pause:on")

    async def play_alone(link, teachers_link, _to_project):
        pupil = await signed_in(link)
        assert "open:first-card" in pupil.actions and "together" not in pupil.actions
        assert (await pupil.fetch(f"/teacher?{urlsplit(teachers_link).query}")).code == 403

    port = ("--port", str(free_port()))
    with running_classroom(tmp_path, *port) as server:
        asyncio.run(pause(links := server.links))
    with running_tutor(tmp_path, "--app", *port):
        asyncio.run(play_alone(*links))
    with running_classroom(tmp_path, *port) as server:
        assert server.links == links and "Pause!" in asyncio.run(Pupil(server.url).join()).scene["spoken"]


def test_the_closing_hint_writes_the_report_of_this_class_and_edition(tmp_path, capsys):
    (folder := tmp_path / "class 2b's").mkdir()
    shutil.copytree(FORMAT_1, folder / "my edition")
    with running_classroom(folder, "--spec", "my edition/spec.toml", "--lang", "de") as server:
        asyncio.run(signed_in(server.links[0]))
    words = shlex.split(server.said.splitlines()[-1], posix=not ON_WINDOWS)  # where a backslash escapes nothing
    command, *options = (word.strip('"') for word in words)
    given = dict(zip(options[1::2], options[2::2], strict=True))
    assert given == {
        "--lang": "de",
        "--spec": str(folder / "my edition/spec.toml"),
        "--data-dir": str(folder / "saved"),
    }
    assert command == "rh-tutor" and main([*options, "--no-browser"]) == 0
    assert "robin-hound-report-de.html" in capsys.readouterr().out


def test_a_full_room_lets_in_a_page_that_comes_back_and_others_when_a_seat_is_free(tmp_path):
    async def visit(link, teachers_link, _to_project):
        first, second = await signed_in(link), await Pupil(link).join()
        with pytest.raises(Refused, match="full"):
            await Pupil(link).join()
        assert "Max" in (await Pupil(teachers_link).join()).scene["html"]
        assert "open:first-card" in (await Pupil(link, first.page_id).join()).actions
        with pytest.raises(Refused, match="elsewhere"):
            await first.reply("scene")
        second.leave()
        with pytest.raises(Refused):
            await second.reply("scene")
        assert "guest" in (await Pupil(link).join()).actions

    with running_classroom(
        tmp_path, prelude="from robin_hound.pages.carriers import guards; guards.MOST_PAGES = 2;"
    ) as server:
        asyncio.run(visit(*server.links))


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_it_hangs_up_on_connections_beyond_its_limit_and_has_files_enough_for_the_rest(tmp_path):
    prelude = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024));"
    prelude += "from robin_hound.pages.carriers import guards; guards.MOST_CONNECTIONS = 3;"
    with running_classroom(tmp_path, prelude=prelude) as server:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (1024, 1024)
        *allowed, one_more = (socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 60) for _ in range(4))
        assert one_more.recv(1) == b""
        allowed[0].sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert b" 403 " in allowed[0].recv(100)
        for each in (*allowed, one_more):
            each.close()


@pytest.mark.skipif(sys.platform == "darwin", reason="starts with 256 open files")
def test_as_many_connections_as_it_allows_fit_its_event_loop(tmp_path):
    """On Windows, the loop that Tornado uses ends at 512 sockets."""
    with running_classroom(tmp_path) as server, ExitStack() as open_ones:
        address = "127.0.0.1", urlsplit(server.url).port
        for _ in range(520):
            open_ones.enter_context(socket.create_connection(address, 60))
        with socket.create_connection(address, 60) as last, suppress(ConnectionError):
            last.sendall(b"GET / HTTP/1.0\r\n\r\n")
            last.recv(1)  # by its answer or its hanging up, the server has met all the others
        open_ones.close()
        until(lambda: asyncio.run(signed_in(server.url)), OSError, HTTPClientError)


def test_a_page_may_send_a_burst_and_is_then_held_to_the_steady_rate(monkeypatch):
    now, pace = 1000, Pace()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    waits = [pace.wait() for _ in range(160)]
    assert waits[:100] == pytest.approx([0] * 100, abs=1e-6) and waits[-1] == pytest.approx(2)
    now += 60
    assert pace.wait() == 0


def test_a_pupil_whose_robots_never_finish_or_whose_screen_fails_holds_up_nobody(tmp_path):
    prelude = "from robin_hound.tutor.screens.lessons.practice import PracticeScreen as P; P.scene = lambda _: 1 / 0;"

    async def visit(link):
        player, unlucky = await Pupil(link).join(), await Pupil(link).join()
        await begin_against_an_expert(player)
        [robots] = psutil.Process(server.process.pid).children()
        robots.suspend()
        await player.tap(next(each for each in player.actions if "pick:" in each))
        player.pictures.clear()
        thinking = asyncio.create_task(player.tap(next(each for each in player.actions if "answer:give" in each)))
        await unlucky.tap("guest")
        await unlucky.tap("open:practice")
        assert "Robin tripped" in unlucky.scene["notice"]
        await solve_first_card(await signed_in(link))
        assert player.scene["unfinished"] and player.clicks[7:], "the player has their pictures meanwhile"
        assert not thinking.done()
        robots.resume()
        await thinking
        assert "guest" in (await Pupil(link, unlucky.page_id).join()).actions

    with running_classroom(tmp_path, prelude=prelude) as server:
        asyncio.run(visit(server.url))
    assert "ZeroDivisionError" in (tmp_path / "saved" / "tutor.log").read_text()


def test_robots_that_have_died_start_again_and_none_outlives_a_killed_server(tmp_path):
    async def visit(link):
        await begin_against_an_expert(player := await Pupil(link).join())
        [first] = psutil.Process(server.process.pid).children()
        first.kill()
        until(lambda: has_ended(first))
        await give_a_card(player)
        assert 'data-phase="ask"' in player.scene["html"] and not player.scene["notice"]

    with running_classroom(tmp_path) as server:
        asyncio.run(visit(server.url))
        [second] = psutil.Process(server.process.pid).children()
        server.process.kill()
        until(lambda: has_ended(second))


def test_the_edition_is_read_once(tmp_path):
    edition = shutil.copytree(FORMAT_1, tmp_path / "edition")

    async def visit(link):
        pupil = await Pupil(link).join()
        assert "guest" in pupil.actions and not pupil.scene["notice"]
        for action in ("guest", "open:@play", "start"):
            await pupil.tap(action)
        assert not pupil.scene["notice"]

    with running_classroom(tmp_path, "--spec", str(edition / "spec.toml")) as server:
        (edition / "spec.toml").write_text("[gmae")
        (edition / "dragon.svg").unlink()
        asyncio.run(visit(server.url))


def test_stopping_waits_for_a_locked_file_and_loses_nothing(tmp_path):
    saved = tmp_path / "saved"

    async def visit(server):
        pupil = await signed_in(server.url)
        until(lambda: Progress(saved).learners())
        with locked(saved):
            await solve_first_card(pupil)
            server.ask_to_stop()
            until(lambda: "not saved yet" in (tmp_path / "errors.txt").read_text())

    with running_classroom(tmp_path) as server:
        asyncio.run(visit(server))
        assert server.process.wait(60) == 0
    assert Progress(saved).stars(MAX) == {"first-card": 3}


def test_the_link_lasts_for_the_day_and_yesterdays_places_are_cleared_away(tmp_path):
    port, links = str(free_port()), []
    for is_next_day in (False, False, True):
        if is_next_day:
            [file] = (tmp_path / "saved" / "today").iterdir()
            file.rename(file.with_name("2001-01-01.json"))
        with running_classroom(tmp_path, "--port", port) as server:
            links.append(server.url)
    assert links[0] == links[1] != links[2] and list(file.parent.iterdir()) == [file]
    assert sys.platform == "win32" or file.parent.stat().st_mode & 0o077 == 0  # Windows has no such bits
