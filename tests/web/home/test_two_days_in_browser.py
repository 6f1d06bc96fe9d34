"""A teacher with two classes and too few tablets, by clicks, through two days."""

from contextlib import closing

from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.classes.folders import classes_in
from robin_hound.tutor.progress.store import Progress
from support.calendar import ServersCalendar
from support.desk import words_in
from support.home import GrownUp, running_home
from support.progress_file import all_bytes
from support.tutor_browser import Child, new_page

text = built_in_messages("en").text
FROM_EXCEL = "Name\tVorname\tGeburtstag\nKoch\tMia\t1.2.2020\nBauer\tJörg\t3.4.2020\nWu\tBen\t5.6.2020\n"


class School:
    def __init__(self, browser, url, folder):
        self.home, self.folder = GrownUp.at(browser, url), folder
        self.tablets = [new_page(browser), new_page(browser)]

    def progress(self, name):
        [found] = [each for each in classes_in(self.folder) if each.name == name]
        with closing(Progress(found.path)) as progress:
            return progress

    def add_class(self, name, pasted, count):
        home = self.home.click(text("home.classes.add"))
        with home.page.expect_navigation():
            home.page.locator("[data-field=classes-name]").fill(name)
            home.page.keyboard.press("Enter")
        home.settle().click(text("home.class_list")).page.locator("textarea").fill(pasted)
        home.click("Check the names").click(f"Add {count} children").click("Make the cards for everybody")
        _, cards = home.download(f"Download {count} cards")
        home.click(text("home.back"))
        return words_in(cards)

    def begin(self, name):
        """Gives the teacher's page, and a child at each tablet."""
        self.running = name
        self.home.click(name)
        own = self.home.follow(text("home.class_here"))
        own.wait_for_selector(".rh-teachers-page")
        joining = self.home.follow(text("site.front.start"))
        joining.wait_for_selector(".rh-learners")
        link = joining.url
        joining.close()
        return Child(own.locator(".rh-stage")), *(Child.in_app(page, link) for page in self.tablets)

    def end(self, teacher):
        teacher.page.close()
        self.home.page.reload()
        self.home.settle().click(text("home.class_end")).page.get_by_text(text("home.class_start")).wait_for()

    def id_of(self, name):
        return next(each.id for each in self.progress(self.running).learners() if each.nickname == name)

    def sign_in(self, child, name):
        progress = self.progress(self.running)
        password = progress.password(progress.find(self.id_of(name)))
        child.tap(f"learner:{self.id_of(name)}", *(f"secret:{picture}" for picture in password))


def reaches(child, *phases):
    child.stage.locator(", ".join(f'[data-phase="{phase}"]' for phase in phases)).wait_for()
    child.settle()


def vote(school, teacher, pair, single):
    teacher.tap("view:lessons", "ask:0 count-steps")
    for name, answer in (("Mia", "3"), ("Jörg", "2")):
        reaches(pair, "hand-over")
        pair.tap(f"hand-over:{school.id_of(name)}", f"answer:{answer}")
    reaches(single, "ask")
    single.answer("3")
    teacher.page.get_by_text("Answers: 3 of 3").wait_for()
    teacher.tap("end")


def play(teacher, pair, single):
    teacher.tap("seat")
    hand_overs = set()
    while {pair.phase, single.phase} != {"won"}:
        for child in (pair, single):
            child.settle()
            if child.phase == "pass":
                hand_overs.add(child.stage.locator(".rh-here").inner_text())
                child.tap("here")
            if child.phase == "ask":
                child.follow_the_coach()
    assert hand_overs == {"I am Mia!", "I am Jörg!"}
    teacher.page.get_by_text("has won").wait_for()


def first_day(school):
    cards = school.add_class("2a", FROM_EXCEL, 3)
    assert all(name in cards for name in ("Mia", "Jörg", "Ben")) and "Koch" not in cards
    assert "Yusuf" in school.add_class("2b", "1. Yusuf\n2. Lena", 2)
    teacher, pair, single = school.begin("2a")
    school.sign_in(pair, "Mia")
    pair.tap("sign-in")
    school.sign_in(pair, "Jörg")
    pair.tap("yes")
    school.sign_in(single, "Ben")
    vote(school, teacher, pair, single)
    play(teacher, pair, single)
    school.end(teacher)

    teacher, first, _ = school.begin("2b")
    assert first.stage.locator(".rh-learner").all_inner_texts() == ["Lena", "Yusuf"]
    school.sign_in(first, "Lena")
    first.tap("open:first-card")
    first.answer("keep fox")
    school.end(teacher)


def second_day(school):
    teacher, mia, ben = school.begin("2a")
    mia.tap(f"learner:{school.id_of('Mia')}", "forgot")
    teacher.tap(f"view:password {school.id_of('Mia')}")
    looked_up = teacher.stage.locator(".rh-slots").get_attribute("aria-label").split(", ")
    teacher.tap("view:", f"admit:{school.id_of('Mia')}")
    reaches(mia, "remember")
    assert mia.stage.locator(".rh-slots").get_attribute("aria-label").split(", ") == looked_up
    mia.tap("go-on")
    assert mia.stage.locator(".rh-count").inner_text() == "3"

    ben.tap("new", *["picture:cup"] * 3)
    ben.stage.locator("input").fill("Benni")
    ben.tap("enrol", "go-on", "open:first-card")
    ben.answer("keep fox")
    home = school.home.click(text("home.class_list"))
    home.page.get_by_text("Benni").wait_for()
    home.page.locator(f'[data-act="open:{school.id_of("Ben")}"]').click()
    home.page.get_by_label(text("class_list.children.same")).select_option(school.id_of("Benni"))
    home.page.locator(f'[data-act="merge:{school.id_of("Ben")}"]').click()
    reaches(ben, "who")
    school.sign_in(ben, "Ben")
    assert ben.stage.locator(".rh-count").inner_text() == "6"
    home.click(text("home.back"))
    school.end(teacher)


def test_two_classes_through_two_days(browser, tmp_path, monkeypatch):
    calendar = ServersCalendar(monkeypatch, tmp_path / "days")
    (tmp_path / "sitecustomize.py").write_text(calendar.prelude)  # for the home page's own processes too
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with running_home(tmp_path, "--lang", "en") as server:
        first_day(school := School(browser, server.url, tmp_path / "saved"))
    calendar.pass_midnight()
    with running_home(tmp_path, "--lang", "en") as server:
        school.home = GrownUp.at(browser, server.url)
        second_day(school)
        before = school.progress("2b").rows()
        school.home.click(text("home.classes.delete")).page.locator(".rh-danger").last.click()
        school.home.page.get_by_text(text("home.classes.deleted", name="2a")).wait_for()
    left = all_bytes(school.folder)
    assert not any(name.encode() in left for name in ("Mia", "Jörg", "Benni"))
    assert school.progress("2b").rows() == before and [row[1:] for row in before["lessons"]] == [("first-card", 3)]
    assert not (school.home.errors or (tmp_path / "errors.txt").read_text() or list(school.folder.rglob("*.log")))
