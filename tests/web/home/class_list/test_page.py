"""The class list, by clicks."""

import base64

import pypdfium2
import pytest

from robin_hound.tutor.progress.records import editing, read_pupils
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.web.home.class_list.page import ClassList
from support.desk import Page, words_in
from support.progress_file import all_bytes

LIST = "Name;Vorname;Geburtstag\nMüller;Leon;01.02.2020\nKoch;Leon;03.04.2020\nYilmaz;Anna;05.06.2020\n"
ALONE = Learner(("fox", "owl", "cup"), "anna")


class ListPage(Page):
    def __init__(self, laptop):
        super().__init__(laptop.home.messages, lambda desk: ClassList(desk, laptop.home))
        self.folder = laptop.home.class_dir

    def paste(self, text, file="", size=None):
        data = text.encode()
        piece = {"name": file, "size": size or len(data), "at": 0, "data": base64.b64encode(data).decode()}
        self.conversation.reply({"upload": "one", **piece})
        self.send("read:0")
        return self

    @property
    def stored(self):
        return {pupil.learner.nickname: pupil.learner for pupil in read_pupils(self.folder)}

    def enrol(self, *learners):
        with editing(self.folder) as progress:
            for learner in learners:
                progress.enrol(learner)
        return self

    def password(self, learner):
        with editing(self.folder) as progress:
            return progress.password(learner)


@pytest.fixture
def page(laptop):
    return ListPage(laptop)


def test_names_are_shown_first_and_nothing_else_of_the_list_is_stored(laptop, page):
    assert "Leon M. Leon K. Anna" in page.paste(LIST).words and not page.stored
    assert "3 children were added" in page.click("add").words
    assert list(page.stored) == ["Anna", "Leon K.", "Leon M."]
    assert not any(word.encode() in all_bytes(laptop.folder) for word in ("Müller", "Koch", "Yilmaz", ".2020"))


def test_nobody_is_added_twice_by_another_tab_a_signing_up_or_next_terms_list(laptop, page):
    other = ListPage(laptop).paste(LIST)
    page.paste(LIST).enrol(ALONE).send("add")
    other.send("add")
    assert list(page.stored) == ["anna", "Leon K.", "Leon M."]
    assert "add" not in page.paste(LIST).values("data-act")
    page.paste(LIST + "Berg;Ida;\nBerg;Ole;").click("add", "cards:new")
    [(_, pdf)] = page.downloads
    assert len(page.stored) == 5 and "Ida" in words_in(pdf) and "Leon" not in words_in(pdf)


def test_the_teacher_chooses_the_column_and_has_the_last_word_on_each_child(page):
    page.enrol(ALONE).paste("Berg\tAnna\nKoch\tBen\nWolf\tCem")
    assert "add" not in page.values("data-act")
    page.choose(way=1).choose(**{"tick:0": "yes", "tick:2": ""}).click("add")
    assert list(page.stored) == ["anna", "Anna B.", "Ben"]


def test_the_teacher_says_which_of_two_leons_is_the_one_who_signed_up(page):
    page.enrol(ALONE._replace(nickname="Leon")).paste(LIST)
    assert "Add 1 child" in page.words and page.words.count("several names on your list fit") == 1
    assert list(page.choose(**{"tick:0": "yes"}).click("add").stored) == ["Anna", "Leon", "Leon M."]
    assert "nobody to add" in page.paste(LIST).words and "several names" not in page.words


def test_limits_are_told_and_nothing_is_added(page):
    assert "school.csv: This is too much" in page.paste("", "school.csv", size=10**8).words
    page.enrol(*(Learner((), str(number)) for number in range(99)))
    assert "more than 100 children" in page.paste(LIST).click("add").words and len(page.stored) == 99


def test_secret_pictures_are_on_the_page_only_while_asked_for(page):
    page.enrol(ALONE).click(f"open:{ALONE.id}")
    closed = page.html
    assert not page.password(ALONE)
    shown = page.click("secret").words
    assert len(password := page.password(ALONE)) == 2
    assert " ".join(page.desk.messages.text(f"tutor.secret_picture.{each}") for each in password) in shown
    assert page.click("hide").html == closed
    assert page.click("secret", f"open:{ALONE.id}", f"open:{ALONE.id}").html == closed
    assert page.password(ALONE) == password


def test_a_running_tutor_learns_of_a_new_name_and_an_empty_one_is_refused(page):
    tutor = Progress(page.enrol(ALONE).folder)
    assert "<b>Änne" in page.click(f"open:{ALONE.id}").choose(rename=" <b>Änne ").words
    assert "the old one stays" in page.choose(rename=" ").words
    tutor.close()
    assert tutor.find(ALONE.id).nickname == "<b>Änne"


def test_namesakes_are_merged_only_after_the_question(page):
    kept = page.paste("Anna").click("add").stored["Anna"]
    with editing(page.folder) as progress:
        progress.record_stars(ALONE, "first-card", 3)
    password = page.password(kept)
    page.click(f"open:{kept.id}").send(f"merge:{kept.id}")
    [hint] = [action for action in page.values("data-act") if action.startswith("namesakes:")]
    page.click(hint, "apart").send(f"merge:{kept.id}")
    assert len(page.stored) == 2 and "best stars" in page.click(hint).words
    page.click(f"merge:{kept.id}")
    [pupil] = read_pupils(page.folder)
    assert (pupil.learner, pupil.stars, page.password(kept)) == (kept, {"first-card": 3}, password)


def test_a_child_from_a_notebook_can_only_be_merged_into_one_with_a_sign(page):
    named = Learner((), "Annie")
    page.enrol(ALONE, named).click(f"open:{named.id}")
    assert "rename" not in page.values("data-field") and "secret" not in page.values("data-act")
    assert f"merge:{named.id}" not in page.choose(same=ALONE.id).values("data-act")
    assert list(page.click(f"merge:{ALONE.id}").stored) == ["anna"]


def test_cards_are_on_the_remembered_paper_and_never_on_the_disk(laptop, page):
    laptop.home.printer.answer("paper", "letter")
    page.enrol(ALONE).paste("Ben\nநிலா").click("add", "cards:all")
    [(name, pdf)] = page.downloads
    with pypdfium2.PdfDocument(pdf) as document:
        assert document[0].get_size() == pytest.approx((612, 792))
    assert name.endswith(".pdf") and words_in(pdf).count("Find your sign") == 3
    assert "cannot print “நிலா”" in page.words and page.password(ALONE)
    assert b"%PDF" not in all_bytes(laptop.folder)
    assert not page.choose(ink="outline").downloads


def test_one_card_is_made_again_and_withdrawn_when_the_name_changes(page):
    page.enrol(ALONE).paste("Ben").click("add", f"open:{ALONE.id}", f"cards:{ALONE.id}")
    [(name, pdf)] = page.downloads
    assert "anna" in words_in(pdf) and "Ben" not in words_in(pdf) and "anna" not in name
    assert not page.choose(rename="Anna").downloads
