"""The handbook is the same in every language, and docs/ has today's."""

import runpy

import pytest
from PIL import Image

from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.web.handbook.source import handbook
from support.paths import ROOT


def marked(code, kind):
    tasks = handbook(built_in_messages(code)).tasks
    paragraphs = [each for task in tasks for each in (*task.about, *task.steps, *task.tips)]
    return [[phrase for phrase in each if phrase.kind == kind] for each in paragraphs]


@pytest.mark.parametrize("code", built_in_codes())
def test_every_language_names_as_many_buttons_and_the_same_commands(code):
    assert list(map(len, marked(code, "button"))) == list(map(len, marked("en", "button")))
    assert marked(code, "typed") == marked("en", "typed")


@pytest.mark.parametrize("code", built_in_codes())
def test_every_task_has_a_picture_and_every_link_a_task(code):
    tasks = handbook(built_in_messages(code)).tasks
    for task in tasks:
        with Image.open(task.picture) as picture:
            assert picture.width == 800
    assert {link.task for each in marked(code, "link") for link in each} <= {task.id for task in tasks}


@pytest.mark.parametrize("code", built_in_codes())
def test_the_copy_in_docs_is_fresh(code):
    markdown = runpy.run_path(str(ROOT / "docs" / "make_handbook.py"))["markdown"]
    assert (ROOT / "docs" / f"handbook.{code}.md").read_text(encoding="utf-8") == markdown(code)
