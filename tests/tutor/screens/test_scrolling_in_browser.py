"""What is too long for its box can be scrolled to its very top, also on the oldest iPad."""

import pytest

from robin_hound.pages.markup import tag
from robin_hound.tutor.styles import app_styles
from support.layout import as_on_safari_16
from support.tutor_browser import new_page

pytestmark = pytest.mark.browser
_ROOM_AROUND = """([list, holder]) => {
    const items = [...document.querySelector(list).children].map((each) => each.getBoundingClientRect());
    const box = document.querySelector(holder).getBoundingClientRect();
    return [items[0].top - box.top, box.bottom - items.at(-1).bottom];
}"""


def in_the_body(*content):
    return tag("div.screen", tag("div.body", *content))


def learners(count):
    return in_the_body(tag("div.learners", *[tag("button.learner", "Mia")] * count))


def tables(count):
    return in_the_body(tag("div.tables", *[tag("button.open-table", tag("span.sitter"))] * count))


def chairs(count):
    return in_the_body(tag("div.seating", tag("div.chairs", *[tag("div.chair")] * count)))


def words(count):
    return tag(
        "div.screen", tag("div.talk", tag("div.bubble", tag("div.words", tag("div.saying", "word " * 9 * count))))
    )


def invitation(count):
    return tag("div.invitation", tag("div.come-in", "word " * 9 * count))


@pytest.mark.parametrize(
    ("draw", "holder"),
    [(learners, "body"), (tables, "body"), (chairs, "chairs"), (words, "words"), (invitation, "content")],
)
def test_a_short_list_is_centred_and_a_long_one_starts_within_reach(browser, draw, holder):
    page = new_page(browser, {"width": 390, "height": 640})
    style = as_on_safari_16(app_styles("together", "projector"))

    def room_around(count):
        stage = tag("div.app-page", tag("div.frame", tag("div.stage", tag("div.content", draw(count)))))
        page.set_content(f"<style>{style}</style>{stage}")
        return page.evaluate(_ROOM_AROUND, [f".rh-{draw.__name__}", f".rh-{holder}"])

    above, below = room_around(1)
    assert above > 10 and above == pytest.approx(below, abs=2)
    above, below = room_around(60)
    assert above >= 0 > below
    page.context.close()
