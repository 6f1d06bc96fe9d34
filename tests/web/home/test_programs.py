"""The app, the class and the notebooks, started and ended by clicks."""

import asyncio
from urllib.parse import urlsplit

import pytest

from robin_hound.tutor.progress.store import Progress
from robin_hound.web.home import on_the_way, programs
from support.classroom_pupil import MAX, Pupil, earn_stars
from support.progress_file import locked
from support.waiting import until


def link_from(page):
    return until(lambda: page.values("data-go"))[0]


async def first_lesson(link):
    pupil = await Pupil(link).join()
    await pupil.tap(f"learner:{MAX.id}")
    await pupil.tap("open:first-card")
    return pupil.scene["html"]


def test_a_class_takes_over_from_the_app_and_a_learner_then_joins_it(laptop):
    laptop.save_edition("Mia", "Lea")
    front = laptop.open().choose(edition="2b-1.toml", game="2")
    asyncio.run(earn_stars(link := link_from(laptop.open("learn"))))
    assert "Lea" in asyncio.run(first_lesson(link))
    teachers = link_from(laptop.open("class-here"))
    assert Progress(laptop.folder).stars(MAX) == {"first-card": 3}
    assert urlsplit(teachers).path == "/teacher" and link_from(laptop.open("class")) == teachers
    assert urlsplit(link_from(laptop.open("learn"))).query != urlsplit(teachers).query
    assert "The class keeps the language and the edition" in front.choose(edition="").words
    front.click("end-class:.")
    until(lambda: not laptop.home.programs.running)
    assert "Start a class" in front.words


def test_ending_asks_first_while_a_class_runs_and_waits_for_its_stars(laptop):
    front = laptop.open()
    link_from(laptop.open("class-here"))
    assert "The class ends too" in front.click("end").words
    assert "The class is running" in front.click("stay").words
    assert Progress(laptop.folder).sync()
    with locked(laptop.folder):
        asyncio.run(earn_stars(link_from(laptop.open("learn"))))
        front.click("end", "end-surely")
        until(lambda: "give-up" in front.values("data-act"))
        assert "another program" in front.html and not laptop.home.has_ended
    until(lambda: "everything is saved" in front.html)
    assert Progress(laptop.folder).stars(MAX) == {"first-card": 3}


def test_each_notebook_opens_in_one_jupyterlab_and_names_no_folder_of_the_edition(laptop):
    laptop.save_edition("Mia", "Lea")
    laptop.open().choose(edition="2b-1.toml").click("language:de")
    links = [urlsplit(link_from(laptop.open(room))) for room in on_the_way.NOTEBOOKS]
    assert len({link.netloc for link in links}) == len(laptop.home.programs.running) == 1
    for link in links:
        notebook = laptop.home.editions.folder / link.path.rpartition("/")[2]
        assert notebook.stem.endswith("2b-1-de") and r"spec=\"2b-1.toml\"" in notebook.read_text(encoding="utf-8")


def test_an_edition_whose_lesson_is_faulty_is_told_in_its_tab(laptop):
    laptop.save_edition("Mia")
    (laptop.home.editions.folder / "lesson.toml").write_text("format = 1\nid = ")
    (laptop.home.editions.folder / "2b-1.toml").write_text('format = 1\nscenarios = ["lesson.toml"]')
    laptop.open().choose(edition="2b-1.toml")
    tab = laptop.open("learn")
    until(lambda: "again" in tab.values("data-act"))
    assert "Robin could not open this" in tab.html and "lesson.toml" in tab.html


@pytest.mark.parametrize(
    ("networks", "says"),
    [({}, "No school network was found"), ({"10.0.0.7": "WLAN", "192.168.56.1": "Ethernet 2"}, "several networks")],
)
def test_the_teacher_chooses_where_no_network_is_plainly_the_schools(laptop, monkeypatch, networks, says):
    monkeypatch.setattr("robin_hound.pages.network._address_of_default_route", lambda: "")
    monkeypatch.setattr("robin_hound.pages.network._is_virtual", lambda interface: False)
    for module in ("pages.network", "tutor.classroom.address", "web.home.on_the_way"):
        monkeypatch.setattr(f"robin_hound.{module}.network_addresses", lambda: networks)
    hosts = []
    monkeypatch.setattr(programs.Programs, "_start", lambda self, kind, setting, host: hosts.append(host))
    tab = laptop.open("class")
    tab.send("host:203.0.113.9")
    assert says in tab.words and not hosts
    chosen = next(iter(networks), "127.0.0.1")
    tab.click(f"host:{chosen}")
    assert set(hosts) == {chosen}
