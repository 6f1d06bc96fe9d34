"""What a class sees together, on tablets, the projector and the teacher's page, as Chromium lays it out."""

import random
from itertools import combinations, cycle

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.classroom.documents import STYLES
from robin_hound.tutor.progress.class_list import add_child
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from robin_hound.tutor.screens.session import Materials, Session
from support.classroom_pages import Classroom
from support.drawn import class_materials
from support.layout import LANGUAGES, SIZES, collect, layout_faults, name_faults
from support.reviews import review_tour

pytestmark = pytest.mark.browser
SIZES_OF = {
    "tablet": SIZES,
    "projector": [(800, 600), (1280, 600), (1024, 768), (1280, 720), (1920, 1080)],
    "teacher": [(360, 640), (1280, 600), (844, 390), (768, 1024), (1920, 1080)],
}
LEARNERS = [
    Learner(sign, name)
    for sign, name in zip(
        list(combinations(PICTURES, 3))[:12], cycle(["Wolfgang-Maximilian Wu", "", "Anna-Lena", "王小明"])
    )
]


def votes(school, pupils):
    """With every answer that can be given, as far as the pupils reach."""
    teacher, (child, *others, last) = school.teacher, pupils
    school_class = school.school_class
    voters = [school_class.attendance.tablets[other.id].person for other in others]
    school.pages = [page for page in school.pages if page not in others]  # nobody looks at these, so none is drawn
    for lesson in school.materials.course.lessons:
        for number, task in enumerate(lesson.tasks):
            teacher.force(f"ask:{number} {lesson.id}")
            yield f"{lesson.id} asked", school.projector
            if task.scenario.watch:
                teacher.tap("show")
                yield f"{lesson.id} shown", school.projector
            answers = sorted(task.scenario.verdicts, key=lambda answer: -len(task.explain(answer)))
            with school.room.changing():
                for voter, answer in zip(voters, (answers * 2)[1:], strict=False):
                    assert school_class.take_answer(voter, answer)
            child.force(f"answer:{answers[0]}")
            yield f"{lesson.id} answered", child
            yield f"{lesson.id} to answer", last
            for action in ("tally", f"play:{answers[0]}"):
                teacher.force(action)
                yield from ((f"{lesson.id} after {action}", page) for page in (child, school.projector))
            yield f"{lesson.id} played", teacher
    teacher.force("end")


def tables(school, pupils):
    child = pupils[0]
    for pupil in pupils:
        pupil.tap("together")
    yield "no table", child
    for pupil, table in zip(pupils[1:], ["new", 1, 1, 1, "new", 2, "new", 3, "new", "new", "new"], strict=True):
        pupil.tap(f"sit:{table}")
        yield f"after sitting at {table}", pupil
    yield "six tables", child
    child.tap("sit:1")
    for pupil in pupils[:5]:
        yield "a table of five", child
        pupil.tap("ready")
    yield "who plays which dog", child
    child.tap("leave")
    yield "leaving", child
    child.tap("back")
    second = school.open()
    second.tap(f"learner:{LEARNERS[0].id}")
    yield "asked for the password", second
    second.tap("forgot")
    yield "has forgotten it", second
    pupils[1].close()
    yield "one is gone, one asks to be let in", school.teacher
    yield "one is gone", child
    school.teacher.tap(f"refuse:{LEARNERS[0].id}")
    yield "sent back", second
    second.tap(f"learner:{LEARNERS[0].id}", "forgot")
    school.teacher.tap(f"admit:{LEARNERS[0].id}")
    yield "let in", second
    pupils[1].load()
    chance = random.Random(1)
    while (table := school.tables.all[1]).is_playing:
        if len(table.match.played) % 7 == 0:
            yield f"game after {len(table.match.played)} moves", child
        mover = next(each for each in pupils if each.phase == "ask")
        mover.force(f"answer:{chance.choice(table.match.game.legal_moves())}")
    pupils[2].tap("ready")
    yield "who has won", school.teacher
    yield from (("podium", pupil) for pupil in pupils[:5])
    for pupil in pupils[1:5]:
        pupil.force("ready")
    yield from ((name, child) for name in review_tour(child, tries=0))


def detours(school, pupils):
    teacher, child = school.teacher, LEARNERS[0].id
    for view in (
        "lessons",
        "end-games",
        f"remove {child}",
        f"robot {child}",
        f"password {child}",
        "pupils-code",
        "pairing",
    ):
        teacher.force(f"view:{view}")
        yield view, teacher
    teacher.force("pair")
    yield "the phone's code", teacher
    school.room.pairing.pair(school.room.pairing.code, "secret")
    for undeleted in ("progress", "reports"):
        school.school_class.undeleted = undeleted
        teacher.force("view:")
        yield f"{undeleted} not deleted", teacher
    teacher.force("pause:on")
    yield from (("paused", page) for page in (pupils[0], teacher, school.projector))


def spare_and_shared_tablets(school):
    """The first has lost her tablet in a game, and then shares one with the second."""
    lost, _ = school.pupil(LEARNERS[0]), school.pupil(LEARNERS[1])
    school.teacher.tap("seat")
    lost.close()
    school.teacher.tap(f"robot:{LEARNERS[0].id}")
    spare = school.pupil(LEARNERS[0])
    yield from (("a robot has the seat", page) for page in (spare, school.teacher))
    spare.tap("take-back", "leave", "sign-in", f"learner:{LEARNERS[1].id}")
    spare.tap(*(f"secret:{picture}" for picture in school.room.progress.password(LEARNERS[1])))
    yield "do they share", spare
    spare.tap("yes")
    yield "who plays which dogs", spare
    spare.tap("leave")
    yield "who leaves", spare
    spare.tap(f"get-up:{LEARNERS[0].id}")
    yield "one has left", spare
    spare.tap("leave", "sign-in")
    yield "two at the door", spare
    spare.tap("back")
    school.teacher.tap("view:end-games", "end-games", "view:lessons", "ask:0 count-steps")
    yield "handing over", spare
    school.teacher.tap("end")
    spare.close()


def by_hand(school):
    teacher, projector = school.teacher, school.projector
    yield from (("on this computer only", page) for page in (teacher, projector))
    for lesson in ("which-robber", "longest-walk", "count-steps"):
        answer = school.materials.course.lesson(lesson).tasks[0].choices[-1].answer
        steps = f"ask:0 {lesson}", "show", f"play:{answer}", "tally", f"count:{answer}", f"hands:39 {answer}"
        for action in (*steps, "end"):
            projector.force(action)
            yield f"{lesson} by hand after {action}", projector
    school.school_class.last_asked = None


def tour(school):
    school.projector = school.open("projector", may_lead=True)
    yield from by_hand(school)
    school.room.links = school.room.links._replace(host="192.168.178.123")  # only for what the pages show
    school.reload_pages()
    yield from (("empty", page) for page in (school.teacher, school.projector))
    yield from spare_and_shared_tablets(school)
    pupils = [school.pupil(learner) for learner in LEARNERS]
    yield "map", pupils[0]
    for part in (tables, votes, detours):
        yield from part(school, pupils)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_is_small_cut_or_overlapping(browser, lang, tmp_path, monkeypatch):
    monkeypatch.setattr("robin_hound.tutor.classroom.together.tables.fresh_seed", lambda: 3)
    school = Classroom(tmp_path, Materials(load_spec(), load_messages(lang)))
    screens = {role: {} for role in STYLES}
    for name, page in tour(school):
        collect(screens[page.role], f"{page.role} {name}", page.scene)
    school.save()
    gallery = Session(school.materials, school.room.progress).gallery
    faults = [
        fault
        for role in STYLES
        for fault in layout_faults(browser, lang, gallery, screens[role], SIZES_OF[role], STYLES[role])
    ]
    assert min(map(len, screens.values())) > 30
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_open_card_of_a_class_shows_its_name(browser, lang, tmp_path, monkeypatch):
    monkeypatch.setattr("robin_hound.tutor.classroom.together.tables.fresh_seed", lambda: 3)
    school = Classroom(tmp_path, class_materials(lang))
    screens = {"tablet": {}, "projector": {}}
    for name, page in tour(school):
        if name.startswith(("game", "which-robber", "right-gift", "pro-claim")) and page.role in screens:
            collect(screens[page.role], f"{page.role} {name}", page.scene)
    school.save()
    for role, shown in screens.items():
        tally = next(html for html, name in shown.items() if name == f"{role} which-robber after tally")
        assert tally.count("rh-name-plate") == 6
        cards, faults = name_faults(browser, lang, school.materials.gallery, shown, SIZES_OF[role], STYLES[role])
        assert cards > 100
        assert not faults, "\n".join(faults)


def test_thirty_names_fit_on_a_tablet_either_way_up_without_scrolling(browser, school):
    for number in range(30):
        add_child(school.room.progress, "Lea" if number % 4 else f"Maximilian-Alexander {number}")
    scrolls = "(stage) => [stage.querySelector('.rh-many')].filter((list) => list.scrollHeight > list.clientHeight + 1)"
    screens = {school.open().scene["html"]: "thirty"}
    for sizes in ([(1024, 768), (768, 1024)], [(1024, 660), (800, 1100)]):
        assert not layout_faults(browser, "en", school.materials.gallery, screens, sizes, more=scrolls)
    assert layout_faults(browser, "en", school.materials.gallery, screens, [(360, 640)], more=scrolls)
