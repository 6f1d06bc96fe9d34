"""No wait is endless: it ends in the app, or in a sentence and a button."""

import socket
from contextlib import closing
from urllib.parse import urlsplit

import psutil
import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.wording.messages import built_in_messages
from support.network import Network
from support.tutor_browser import RH_TUTOR, Child, free_port, new_page, running_tutor
from support.waiting import until

pytestmark = pytest.mark.browser
TURNS = load_course(load_spec(), built_in_messages()).lesson("guided-game").tasks


@pytest.fixture
def page(browser):
    page, errors = new_page(browser), []
    page.on("pageerror", errors.append)
    yield page
    page.context.close()
    assert not errors


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with running_tutor(tmp_path_factory.mktemp("app"), "--app") as server:
        yield server


def told(page, words):
    page.locator(".rh-banner", has_text=words).locator("[data-act=reload]").wait_for()


def back_again(child):
    child.page.wait_for_selector(".rh-banner:empty", state="attached")
    child.settle()


def test_a_page_outlives_a_killed_server_and_follows_it_into_another_language(page, tmp_path):
    options = ("--app", "--port", str(free_port()))
    with running_tutor(tmp_path, *options) as server:
        child = Child.in_app(page, server.url)
        child.tap("guest", "open:guided-game")
        child.answer(TURNS[0].scenario.right_answers[0])
        child.tap("go-on", "hint")
        before = child.stage.locator(".rh-screen").inner_text()
        until(lambda: any('"hint": 1' in file.read_text() for file in tmp_path.glob("saved/today/*.json")))
        page.evaluate("window.isTheSamePage = true")
        server.process.kill()
    told(page, "out of reach")
    with running_tutor(tmp_path, *options):
        back_again(child)
        assert child.stage.locator(".rh-screen").inner_text() == before and page.evaluate("isTheSamePage")
        child.answer(TURNS[1].scenario.right_answers[0])
    with running_tutor(tmp_path, *options, "--lang", "de"):
        page.wait_for_selector("[lang=de] [data-lesson=guided-game][data-phase=right]")
    (other := tmp_path / "another class").mkdir()
    with running_tutor(other, *options):
        told(page, "Dieser Link funktioniert nicht")


def test_a_page_comes_back_after_its_socket_died_without_a_word(page, app):
    with closing(Network(app.url)) as network:
        child = Child.in_app(page, network.link)
        child.tap("guest", "open:first-card", "pick:fox")
        with network.down():
            child.button("hint").click()
            told(page, "out of reach")
        back_again(child)
        child.tap("answer:keep fox")
        assert child.stars == 3


def test_a_first_visit_is_small(page, app):
    with closing(Network(app.url)) as network:
        Child.in_app(page, network.link).tap("guest", "open:first-card")
        assert page.evaluate("""document.fonts.load('1em "Robin Hound"').then(fonts => fonts.length)""") == 1
        assert network.downloaded < 1_000_000


def test_a_page_without_a_seat_says_so(page, tmp_path):
    command = [*RH_TUTOR[:2], "from robin_hound.pages.carriers import guards; guards.MOST_PAGES = 1;" + RH_TUTOR[2]]
    with running_tutor(tmp_path, "--app", command=command) as server:
        first = Child.in_app(page.context.new_page(), server.url)
        page.goto(server.url)
        told(page, "All seats are taken")
        first.page.close()
        back_again(child := Child(page.locator(".rh-stage")))
        child.tap("guest")


def test_a_copy_of_a_tab_takes_over_and_the_first_can_take_back(page, app):
    child = Child.in_app(page, app.url)
    child.tap("guest")
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")
    Child(opened.value.locator(".rh-stage")).tap("open:first-card")
    told(page, "another tab")
    child.button("reload").click()
    page.wait_for_selector("[data-lesson=first-card]")
    told(opened.value, "another tab")


def test_it_opens_where_storage_is_refused(page, app):
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('refused'); }})")
    child = Child.in_app(page, app.url)
    child.tap("guest")
    assert child.button("open:first-card").is_visible()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_browser_that_is_too_old_is_told_so(browser, app, has_scripts):
    page = new_page(browser, java_script_enabled=has_scripts)
    page.add_init_script("CSS.supports = (property) => property !== 'container-type'")
    page.goto(app.url)
    assert page.locator("p:visible").inner_text().startswith("This browser is too old")
    assert not page.locator(".rh-waiting:visible, .rh-stage").count()
    page.context.close()


def test_it_moves_off_a_busy_port_listens_on_loopback_and_stops(page, tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        running_tutor(tmp_path, "--app", "--port", str(busy.getsockname()[1])) as server,
    ):
        address, own = urlsplit(server.url), psutil.Process(server.process.pid)
        assert address.port != busy.getsockname()[1]
        assert {each.laddr.ip for each in own.net_connections() if each.status == "LISTEN"} == {"127.0.0.1"}
        assert page.goto(f"http://{address.netloc}/").status == 403
        Child.in_app(page, server.url).tap("guest")
        assert server.interrupt() == 0
    assert (tmp_path / "errors.txt").read_text() == ""
