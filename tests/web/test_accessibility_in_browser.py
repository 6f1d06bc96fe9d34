"""axe-core on the grown-ups' pages. The children's screens and the teacher's page get it in the layout tests."""

from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.classes.folders import add_class
from robin_hound.tutor.progress.store import Learner
from support.accessibility import serious_faults
from support.home import GrownUp, enrol, running_home
from support.paths import FORMAT_1
from support.site import web_space
from support.tutor_browser import Child, new_page, running_classroom
from support.workshop_browser import Maker

text = built_in_messages("en").text


def home_pages(grown_up):
    page = grown_up.page
    grown_up.click(text("printing.needs.game"))
    yield grown_up.click(text("printing.more")).click(text("printing.make")).page
    for need in ("home", "lost", "test"):
        yield grown_up.click(text(f"printing.needs.{need}")).page
    yield grown_up.click(text("home.classes.delete")).page
    (handbook := grown_up.follow(text("site.front.handbook"))).wait_for_selector(".rh-handbook")
    yield handbook
    yield grown_up.follow(text("home.privacy.open"))
    yield grown_up.click(text("home.records_open")).click(text("home.delete")).page
    yield grown_up.follow(text("home.report_open"))
    grown_up.click(text("home.back")).click(text("home.class_list")).click("Max").click(
        text("class_list.children.secret")
    )
    grown_up.click(text("class_list.adding.open"))
    page.locator("textarea").fill("Anna, Max")
    yield grown_up.click(text("class_list.adding.read")).page
    grown_up.click(text("home.back")).click(text("home.own_start"))
    page.wait_for_selector("input[type=file]", state="attached")
    yield page
    Maker(page).add([FORMAT_1 / "dragon.svg"])
    yield page


def test_the_home_page_and_all_that_it_leads_to(browser, tmp_path):
    enrol(add_class(tmp_path / "saved", "2a").path, Learner(("fox", "owl", "cup"), "Max"))
    faults = []
    with running_home(tmp_path, "--lang", "en") as server:
        for page in home_pages(GrownUp.at(browser, server.url)):
            page.wait_for_load_state()
            faults += [f"{page.title()}: {fault}" for fault in serious_faults(page)]
    assert not faults, "\n".join(faults)


def test_a_classrooms_whole_pages(browser, tmp_path):
    page, faults = new_page(browser), []
    with running_classroom(tmp_path) as server:
        for link in server.links:
            Child.in_app(page, link)
            faults += serious_faults(page)
        page.goto(server.url.partition("?")[0])
        faults += serious_faults(page)
    assert not faults, "\n".join(faults)


def test_the_sites_front_page(page, site):
    with web_space(site) as address:
        page.goto(address)
        page.wait_for_selector("main")
        assert serious_faults(page) == []
        page.evaluate("document.querySelector('main').append(document.createElement('button'))")
        assert serious_faults(page), "a button without a name must be found"
