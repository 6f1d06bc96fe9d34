"""The manual says what the product does."""

import doctest
import re
from importlib import import_module

import pytest

from robin_hound.engine import RULE_IDS
from robin_hound.generator.cli import FLAGS
from robin_hound.web.cli import FLAGS as SITE_FLAGS
from robin_hound.web.home.cli import FLAGS as HOME_FLAGS
from support.paths import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(
        str(ROOT / "docs" / "api.md"), False, optionflags=doctest.NORMALIZE_WHITESPACE, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 15) == (0, True)


def test_the_documented_print_options_are_the_real_ones():
    rows = dict(re.findall(r"^\| `(--[a-z-]+)` \|(.*?)\|", page("printing"), re.MULTILINE))
    assert list(rows) == list(FLAGS)
    for flag, values in FLAGS.items():
        if values.islower():
            assert re.findall("`(.*?)`", rows[flag]) == re.split("[|,]", values)


@pytest.mark.parametrize(("name", "flags"), [("website", SITE_FLAGS), ("home", HOME_FLAGS)])
def test_the_other_documented_options_are_the_real_ones(name, flags):
    assert re.findall(r"^\| `(--[a-z-]+)` \|", page(name), re.MULTILINE) == list(flags)


def test_the_documented_rules_are_the_engines():
    assert tuple(re.findall(r"^\| `([a-z-]+)` \|", page("rules"), re.MULTILINE)) == RULE_IDS


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_promised_modules_hold_their_names():
    rows = re.findall(r"^\| `(\w+\.\w+)` \| (`.*`) \|", page("api"), re.MULTILINE)
    assert len(rows) == 6
    for module, names in rows:
        assert all(hasattr(import_module(f"robin_hound.{module}"), name) for name in re.findall(r"\w+", names))
