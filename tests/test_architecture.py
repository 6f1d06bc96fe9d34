"""The source has the shape that docs/architecture.md describes."""

import ast
import re
import sys
from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from itertools import count

import pytest

from support.paths import ROOT

MAY_IMPORT = {
    "engine": set(),
    "templates": {"engine"},
    "pages": {"engine", "templates"},
    "generator": {"engine", "templates", "pages"},
    "tutor": {"engine", "templates", "pages"},
    "web": {"engine", "templates", "pages", "generator", "tutor"},
}
MOST_MODULES_IN_A_FOLDER = 16
# By path, as in ("engine", "bots", "levels"). A package is its `__init__`.
SOURCE = {
    file.relative_to(ROOT).with_suffix("").parts: ast.parse(file.read_text(encoding="utf-8"))
    for package in MAY_IMPORT
    for file in (ROOT / package).rglob("*.py")
}
FOLDERS = Counter(module[:-1] for module in SOURCE)


def own_imports(module, source=SOURCE):
    """Late imports count, and so do those that only the type checker reads."""
    for node in ast.walk(source[module]):
        if isinstance(node, ast.ImportFrom) and node.level:
            name = resolve_name("." * node.level + (node.module or ""), ".".join(("robin_hound", *module[:-1])))
            base = tuple(name.split(".")[1:])
            for alias in node.names:
                places = ((*base, alias.name), (*base, alias.name, "__init__"), base, (*base, "__init__"))
                yield next(place for place in places if place in source)


def libraries(*folder):
    found = set()
    for node in (node for module in SOURCE if module[: len(folder)] == folder for node in ast.walk(SOURCE[module])):
        if isinstance(node, ast.Import):
            found |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found.add(node.module.partition(".")[0])
    return found


def cycle(source):
    """Among the modules and folders that lie side by side, at any depth. Every cycle of modules makes one of these."""
    needs = defaultdict(set)
    for module in source:
        for other in own_imports(module, source):
            depth = next(depth for depth in count(1) if module[:depth] != other[:depth])
            needs["/".join(module[:depth])].add("/".join(other[:depth]))
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return set(error.args[1])
    return None


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way_and_are_relative(package):
    used = {other[0] for module in SOURCE if module[0] == package for other in own_imports(module)}
    assert used - {package} <= MAY_IMPORT[package]
    assert not libraries(package) & {"robin_hound", *MAY_IMPORT}


def test_no_module_and_no_folder_is_in_a_cycle():
    assert cycle(SOURCE) is None


@pytest.mark.parametrize(
    ("module", "line", "caught"),
    [
        ("engine/cards", "from .game import Game", "engine/game"),
        ("generator/render/colors", "from . import pdf", "generator/render/pdf"),
        (
            "templates/wording/messages",
            "from ..graphics import geometry; from ..files import faults",
            "templates/files",
        ),
    ],
)
def test_a_late_import_that_closes_a_cycle_is_caught(module, line, caught):
    assert caught in cycle({**SOURCE, tuple(module.split("/")): ast.parse(f"def late(): {line}")})


def test_the_engine_needs_only_the_standard_library_and_no_files():
    assert libraries("engine") <= sys.stdlib_module_names - {"os", "pathlib", "io", "tomllib"}


def test_the_tutor_uses_no_reportlab():
    assert not (libraries("tutor") | libraries("pages")) & {"reportlab", "svglib"}


def test_the_conversation_and_the_screens_need_no_carrier_and_start_no_thread():
    reached, waiting = set(), [("pages", "live"), ("tutor", "screens", "app")]
    while waiting:
        if (module := waiting.pop()) not in reached and module[0] in ("pages", "tutor"):
            reached.add(module)
            waiting += own_imports(module)
    used = set().union(*(libraries(*module) for module in reached))
    assert used <= sys.stdlib_module_names - {"asyncio", "concurrent", "threading", "socket"}


def test_every_folder_is_small_says_what_it_is_and_is_on_the_map():
    the_map = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").split("```")[1]
    listed = {}
    for indent, name in re.findall(r"^( *)(\w+)/", the_map, re.MULTILINE):
        above = next((path for path in reversed(listed) if listed[path] < len(indent)), ())
        listed[(*above, name)] = len(indent)
    assert set(FOLDERS) <= set(listed) and all(ROOT.joinpath(*folder).is_dir() for folder in listed)
    assert all(ast.get_docstring(SOURCE[(*folder, "__init__")]) for folder in FOLDERS)
    assert max(FOLDERS.values()) <= MOST_MODULES_IN_A_FOLDER
