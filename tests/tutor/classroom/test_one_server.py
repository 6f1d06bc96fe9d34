"""One class, one server and one day: a second start, deleting while it runs, and midnight."""

import asyncio
import re

import pytest

from robin_hound.tutor.progress import running
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.web.home.tutor_cli import main
from support.calendar import ServersCalendar, next_links
from support.classroom_pages import MAX, MIA
from support.classroom_pupil import Pupil, Refused
from support.progress_file import all_bytes, forget, leave_half_written
from support.tutor_browser import running_classroom, running_tutor
from support.waiting import until


async def signed_in(link, learner):
    pupil = await Pupil(link).join()
    await pupil.sign_in(learner)
    return pupil


@pytest.fixture
def start_again(tmp_path, capsys, monkeypatch):
    def start(job):
        opened = []
        monkeypatch.setattr("robin_hound.tutor.launch.open_in_browser", opened.append)
        monkeypatch.setattr("robin_hound.tutor.launch.open_port", lambda *_, **__: pytest.fail("a second server"))
        code = main([job, "--host", "127.0.0.1", "--data-dir", str(tmp_path / "saved")])
        return code, "".join(capsys.readouterr()), opened

    return start


def test_a_second_start_leads_to_the_first(tmp_path, start_again):
    with running_classroom(tmp_path) as server:
        code, told, opened = start_again("--classroom")
        assert (code, re.findall(r"http://\S+", told), opened) == (0, server.links, server.links[1:2])
        assert "already running" in told
        code, told, opened = start_again("--app")
        assert (code, re.findall(r"http://\S+", told), opened) == (0, server.links[:1], server.links[:1])


def test_a_classroom_does_not_start_beside_the_app_or_a_server_that_does_not_answer(tmp_path, start_again, monkeypatch):
    with running_tutor(tmp_path, "--app") as server:
        asyncio.run(signed_in(server.url, MAX))
        code, told, opened = start_again("--classroom")
        assert (code, opened) == (2, []) and "app is already running" in told
        until(lambda: read_pupils(tmp_path / "saved"))
        monkeypatch.setattr(running, "_PATIENCE", 0.2)
        monkeypatch.setattr(running, "_asked", lambda *_: False)
        assert "does not answer" in start_again("--app")[1]
        assert forget(tmp_path / "saved", "--forget-all") == 2 and read_pupils(tmp_path / "saved")


@pytest.mark.parametrize("job", ["--forget=Max", "--forget-all"])
def test_forgetting_reaches_a_tutor_that_is_running(tmp_path, job):
    saved = tmp_path / "saved"

    async def visit(link, teachers_link, _to_project):
        max_, mia = await signed_in(link, MAX), await signed_in(link, MIA)
        teacher = await Pupil(teachers_link).join()
        await teacher.tap("seat")
        await teacher.tap("ask:0 first-card")
        await max_.sees("rh-vote")
        until(lambda: MAX.id.encode() in all_bytes(saved / "today") and len(read_pupils(saved)) == 2)
        assert forget(saved, job) == 0
        left = all_bytes(saved)
        assert b"Max" not in left and b"owl owl" not in left and (b"Mia" in left) == (job != "--forget-all")
        await max_.send({"step": max_.scene["step"], "action": "answer:keep fox"})
        await max_.sees("taken your old sign")
        await teacher.sees("Count hands" if job == "--forget-all" else "Answers: 0 of 1")
        assert "Max" not in teacher.scene["html"] + max_.scene["html"]
        await mia.sees("taken your old sign" if job == "--forget-all" else "rh-vote")

    with running_classroom(tmp_path) as server:
        asyncio.run(visit(*server.links))
    assert b"Max" not in all_bytes(saved) and not (saved / "tutor.log").exists()


def test_midnight_ends_the_links_the_tables_and_what_was_shown(tmp_path, monkeypatch):
    saved, calendar = tmp_path / "saved", ServersCalendar(monkeypatch, tmp_path / "days")

    async def yesterday(link, teachers_link, _to_project):
        mia, teacher = await signed_in(link, MIA), await Pupil(teachers_link).join()
        await teacher.sees("Seat the class")
        for action in ("seat", "ask:0 first-card", "tally", "play:keep fox"):
            await teacher.tap(action)
        leave_half_written(saved, "Ben")
        calendar.pass_midnight()
        with pytest.raises(Refused):
            await mia.sees("never")
        assert [(await page.fetch(f"/?{page.query}")).code for page in (mia, teacher)] == [403, 403]
        assert b"start the class again" in (await teacher.fetch(f"/teacher?{teacher.query}")).body

    async def today(link, teachers_link, _to_project):
        mia, teacher = await Pupil(link).join(), await Pupil(teachers_link).join()
        await mia.come_back(MIA, saved)
        await teacher.tap("ask:0 first-card")
        await mia.sees("rh-vote")
        await mia.answer("keep fox")
        await teacher.tap("end")
        assert "is open" not in teacher.scene["html"]

    with running_classroom(tmp_path, prelude=calendar.prelude) as server:
        asyncio.run(yesterday(*server.links))
        asyncio.run(today(*next_links(server)))
        assert "A new day has begun" in server.said
    [mia] = read_pupils(saved)
    assert (mia.stars, mia.shown) == ({"first-card": 3}, {})
    assert [file.name for file in (saved / "today").iterdir()] == [f"{calendar.day}.json"]
    assert b"Ben" not in all_bytes(saved)
