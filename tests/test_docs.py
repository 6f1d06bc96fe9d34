"""The manual says what the product does."""

import doctest
import re
import tomllib
from importlib import import_module

import pytest

from robin_hound.engine import RULE_IDS
from robin_hound.generator.cli import FLAGS
from robin_hound.web.cli import FLAGS as SITE_FLAGS
from robin_hound.web.home.cli import FLAGS as HOME_FLAGS
from support.paths import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
PAGES_WITH_BUTTONS = [
    "home",
    "classroom",
    "teaching",
    "playing",
    "drawings",
    "customising",
    "scenarios",
    "bots",
    "robots",
    "website",
    "printing",
]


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


def anchors(path):
    """A page's anchors, as GitHub makes them."""
    text = re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    made = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return made | set(re.findall(r'<a id="(.*?)"', text))


@pytest.mark.parametrize("path", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda path: path.name)
def test_anchors_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if link[1] not in anchors(path.parent / (link[0] or path.name))] == []


def texts(table):
    for value in table.values():
        if isinstance(value, dict):
            yield from texts(value)
        elif isinstance(value, str):
            yield value


def test_bold_type_quotes_what_the_screen_says():
    on_screen = set(texts(tomllib.loads((ROOT / "templates" / "locales" / "en.toml").read_text(encoding="utf-8"))))
    bold = {
        " ".join(words.split())
        for name in PAGES_WITH_BUTTONS
        for words in re.findall(r"\*\*(\w.*?)\*\*", page(name), re.DOTALL)
    }
    assert bold and bold - on_screen == set()
