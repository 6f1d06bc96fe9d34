import json
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from robin_hound.tutor.progress.store import Learner, Progress
from support.reviews import review_a_lost_game
from support.tutor_browser import FAULTS_OF_A_STAGE, PATIENCE, Child, new_page, running_tutor, throttle

pytestmark = pytest.mark.browser
TABLES, FIRST_TABLES = 31, 4
PROJECTOR = {"width": 1280, "height": 595}  # what a browser's window leaves of 1280 × 720
AT_REST = """(tables) => document.querySelectorAll('.rh-stage[data-step]').length === tables
    && !document.querySelector('.rh-stage [aria-busy], span[data-art]:empty, image[data-art]:not([href])')"""
IS_WHOLE = """(node) => {
    const [box, view] = [node, node.closest('.jp-WindowedPanel-outer')].map((each) => each.getBoundingClientRect());
    const bar = document.querySelector(':fullscreen .rh-lab-bar')?.getBoundingClientRect();
    return box.height > 0 && box.top >= view.top - 1 && box.bottom <= (bar?.top ?? view.bottom) + 1;
}"""
# For the tests that do not depend on the number of tables. Its relays keep up with the page's hurried clock below.
SHORT_NOTEBOOK = [
    sys.executable,
    "-c",
    """
from robin_hound.web.home.tutor_cli import main
from robin_hound.tutor.notebook import walkthrough
whole = walkthrough.notebook_file
def short(cells, *more):
    set_up = ("code", cells[3][1] + "\\nfrom robin_hound.pages.carriers import relay; relay._SHORTEST_LIFE /= 3")
    return whole([*cells[:3], set_up, *cells[4:12], *cells[16:18]], *more)
walkthrough.notebook_file = short
raise SystemExit(main())
""",
]
# anywidget's two seconds are over at once, so that no model ever hears: the slowest start there can be.
EVERY_MODEL_DEAF = """
    const timeout = AbortSignal.timeout;
    AbortSignal.timeout = (ms) => ms === 2000 ? {addEventListener: (_, expire) => expire()} : timeout(ms);
"""
# The tables wait up to ten seconds between tries, by this clock.
HURRIED = """{
    const now = performance.now.bind(performance);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    performance.now = () => 3 * now();
    Object.defineProperty(Event.prototype, 'timeStamp', {get() { return 3 * stamp.call(this); }});
}"""
# The next `lost` messages of the widgets, to or from the kernel as `way` says, go nowhere.
LOSSY = """
    window.lose = {way: '', lost: 0};
    const text = (data) => typeof data === 'string' ? data : new TextDecoder().decode(data);
    const drops = (way, data) => lose.way === way && /"method": ?"custom"/.test(text(data)) && lose.lost-- > 0;
    window.WebSocket = class extends WebSocket {
        constructor(...given) {
            super(...given);
            this.addEventListener('message', (event) => drops('from', event.data) && event.stopImmediatePropagation());
        }
        send(data) { if (!drops('to', data)) super.send(data); }
    };
"""


@pytest.fixture
def page(browser):
    page = new_page(browser, PROJECTOR)
    page.set_default_timeout(2 * PATIENCE)
    yield page
    page.context.close()


def start(page, server):
    """As soon as there is a button, whether the kernel is ready or not."""
    page.goto(server.url)
    page.locator("[data-commandlinker-command]").click()


def table(page, lesson):
    return Child(page.locator(f".rh-stage:has([data-lesson={lesson}])"))


def save(page):
    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.locator('[data-command="docmanager:save"]').first.click()


def see(thing):
    """Wait until all of it is in the window."""
    thing.page.wait_for_function(IS_WHOLE, arg=thing.element_handle())


def press(page, key, heading):
    page.keyboard.press(key)
    assert page.locator(".rh-lab-heading").inner_text().startswith(heading)


def step_through_the_first_chapter(page):
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("link", name="1. Find robbers").click()
    see(page.get_by_role("heading", name="1. Find robbers"))
    press(page, "PageDown", "Your first robber")
    see(table(page, "first-card").stage)
    press(page, "ArrowRight", "Each robber once")
    see((child := table(page, "new-robber")).stage)
    child.settle()
    assert not child.stage.evaluate(FAULTS_OF_A_STAGE)
    # A child who plays by keyboard may try the arrows, and the remote still works.
    page.keyboard.press("Tab")
    press(page, "ArrowRight", "Each robber once")
    press(page, "PageDown", "The coat of arms")
    press(page, "ArrowRight", "Talk about it")
    see(page.locator(".jp-MarkdownOutput", has_text="What can you do"))
    press(page, "PageUp", "The coat of arms")
    press(page, "ArrowLeft", "Each robber once")
    see(child.stage)


def wake_up(page, lesson):
    """One click, and no error is shown before it."""
    (button := page.locator(".rh-lab-asleep").get_by_role("button")).wait_for()
    assert not page.get_by_text("model not found").locator("visible=true").count()
    button.click()
    page.locator(f".jp-Cell:not(.rh-lab-lost) .rh-stage[data-step]:has([data-lesson={lesson}])").wait_for()
    assert button.is_hidden()
    return table(page, lesson)


def present(page):
    """In the window, in full screen, and after the kernel's restart."""
    step_through_the_first_chapter(page)
    page.get_by_role("button", name="Full screen", exact=True).click()
    page.locator(":fullscreen .rh-lab-bar").wait_for()
    step_through_the_first_chapter(page)
    assert page.locator(".rh-stage:visible").count() == 1 and not page.locator(".cm-editor:visible").count()
    page.get_by_role("button", name="Leave full screen").click()
    page.locator(".jp-Toolbar .rh-lab-bar").wait_for()
    see(table(page, "new-robber").stage)

    page.locator('[data-command="notebook:restart-kernel"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    (child := wake_up(page, "new-robber")).tap("hint")
    see(child.stage)


def test_a_child_learns_in_the_notebook_and_a_teacher_presents_it(page, tmp_path):
    # A kernelspec of the user's that points at another Python must not matter.
    (broken := tmp_path / "data" / "kernels" / "python3").mkdir(parents=True)
    (broken / "kernel.json").write_text(json.dumps({"argv": ["false"], "display_name": "Other", "language": "python"}))
    with running_tutor(tmp_path, "--lang", "en", command=SHORT_NOTEBOOK) as server:
        strays = []
        page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or strays.append(sent.url))
        assert page.request.get(f"http://{urlsplit(server.url).netloc}/api/contents").status == 403
        page.goto(server.url)
        page.wait_for_function("document.querySelector('.jp-MarkdownOutput img')?.naturalWidth > 500")
        see(page.locator(".jp-MarkdownCell").first)
        page.locator("[data-commandlinker-command]").click()

        door = Child(page.locator(".rh-stage:has(.rh-sign-in)"))
        door.tap("new", "picture:owl", "picture:bag", "picture:cup", "enrol")
        child = Child(page.locator(".rh-stage:has([data-lesson=first-card])"))
        child.answer("give fox to 1")
        assert "But you have no new robber" in child.heard
        child.tap("again", "hint")
        child.button("pick:owl").focus()
        for _ in ("the card", "then the own hand"):
            with child.answered():
                page.keyboard.press("Enter")
        assert child.stars == 2

        page.keyboard.press("Escape")
        save(page)
        page.reload()
        see(child.stage)
        child.tap("again")
        child.answer("keep fox")
        assert child.stars == 3
        present(page)

        kernels = psutil.Process(server.process.pid).children(recursive=True)
        assert server.interrupt() == 0
        assert kernels and not psutil.wait_procs(kernels, timeout=10)[1]
    assert not strays and not (tmp_path / "saved" / "tutor.log").exists()
    assert Progress(tmp_path / "saved").stars(Learner(("owl", "bag", "cup"))) == {"first-card": 3}


def test_on_a_slow_laptop_with_a_read_only_home_it_is_ready_to_project_and_every_table_answers(page, tmp_path):
    # Nothing can be made below a file, not even by root.
    (home := tmp_path / "home").touch()
    folders = ("HOME", "IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
    with running_tutor(tmp_path, "--lang", "de", **{name: str(home / name) for name in folders}) as server:
        page.goto(server.url)
        (button := page.locator("[data-commandlinker-command]")).wait_for()
        speed_up = throttle(page, 5)
        button.click()
        page.wait_for_function(AT_REST, arg=TABLES, polling=500)
        speed_up()  # it is the start that must bear it
        assert page.get_by_role("menuitem", name="Datei").is_visible()
        assert not page.locator(".jp-Dialog, .jp-FileBrowser:visible, [class^=rh-undrawn]:visible").count()
        see(page.get_by_role("heading", name="Die Geschichte"))
        page.evaluate("""document.querySelectorAll('.rh-stage').forEach((stage) =>
            stage.querySelector('[data-act=hint], [data-act=watch], [data-act=new], [data-act=add]').click())""")
        page.wait_for_function(
            f"""() => (document.querySelectorAll('[data-act=skip]').forEach((skip) => skip.click()),
                document.querySelectorAll('.rh-stage[data-step="1"]').length === {TABLES} && ({AT_REST})({TABLES}))""",
            polling=500,
        )
        (child := Child(page.locator(".rh-stage").last)).tap("start")
        review_a_lost_game(child)
    assert (tmp_path / "errors.txt").read_text() == ""


def test_tables_work_though_no_model_hears(page, tmp_path):
    with running_tutor(tmp_path, command=SHORT_NOTEBOOK) as server:
        page.add_init_script(HURRIED + EVERY_MODEL_DEAF)
        start(page, server)
        page.locator(".rh-stage").nth(FIRST_TABLES - 1).wait_for()
        page.locator(".rh-stage").nth(1).scroll_into_view_if_needed()
        (child := table(page, "first-card")).answer("keep fox")
        assert child.stars == 3


def test_a_lost_message_is_made_good_and_a_changed_or_earlier_notebook_starts_with_one_click(page, tmp_path):
    (folder := tmp_path / "saved" / "notebooks").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("earlier.ipynb"), folder)
    with running_tutor(tmp_path, command=SHORT_NOTEBOOK) as server:
        page.add_init_script(HURRIED + LOSSY)
        start(page, server)
        page.wait_for_function(AT_REST, arg=FIRST_TABLES, polling=500)
        child = table(page, "new-robber")
        for way, lost, hint in (("to", 1, "have the fox already?"), ("from", 2, "may only keep")):
            page.evaluate("(given) => window.lose = given", {"way": way, "lost": lost})
            child.tap("hint")
            assert hint in child.heard and page.evaluate("lose.lost") <= 0

        page.evaluate("window.lose = {way: 'to', lost: Infinity}")
        child.button("hint").click()
        (again := child.stage.get_by_role("button", name="Start again")).wait_for()
        silent = child.stage.element_handle()
        again.click()
        page.wait_for_function("(stage) => !stage.isConnected", arg=silent)
        page.evaluate("lose.lost = 0")
        child.settle()
        child.answer("keep hare")
        assert child.stars

        # In a cell's code, all keys are JupyterLab's.
        page.locator(".cm-line", has_text='"new-robber"').click()
        for key in ("End", "ArrowLeft", "Space", "ArrowRight", "#"):
            page.keyboard.press(key)
        save(page)
    assert b'new-robber\\" )#' in (changed := (folder / "robin-hound-en.ipynb").read_bytes())
    with running_tutor(tmp_path, command=SHORT_NOTEBOOK) as server:
        assert (folder / "robin-hound-en.ipynb").read_bytes() == changed
        page.goto(server.url)
        page.get_by_role("link", name="1. Find robbers").click()
        page.get_by_role("link", name="Each robber once").click()
        page.locator(".rh-lab-lost").first.wait_for()
        (child := wake_up(page, "new-robber")).tap("hint")
        see(child.stage)

        page.goto(server.url.replace("robin-hound-en", "earlier"))
        wake_up(page, "first-card").answer("keep fox")
        page.get_by_role("button", name="Contents").click()
        press(page, "PageDown", "Our story")


def test_without_an_extension_the_cell_names_the_remedy(page, tmp_path):
    (config := tmp_path / "config" / "labconfig").mkdir(parents=True)
    with running_tutor(tmp_path, command=SHORT_NOTEBOOK, JUPYTER_CONFIG_PATH=str(config.parent)) as server:
        for extension in ("@jupyter-widgets/jupyterlab-manager", "anywidget"):
            (config / "page_config.json").write_text(json.dumps({"disabledExtensions": {extension: True}}))
            start(page, server)
            advice = page.get_by_text("lacks the extensions of ipywidgets and anywidget")
            advice.nth(FIRST_TABLES - 1).wait_for()
            assert advice.first.is_visible() and advice.count() == FIRST_TABLES
            assert not page.locator(".rh-stage").count()
