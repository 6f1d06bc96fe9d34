import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "engine": set(),
    "templates": {"engine"},
    "generator": {"engine", "templates"},
    "tutor": {"engine", "templates"},
}


def imports(package):
    """The sibling packages and the outside modules that a package imports."""
    siblings, outside = set(), set()
    for file in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                outside |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level != 1:
                names = [node.module] if node.module else [alias.name for alias in node.names]
                (siblings if node.level else outside).update(name.partition(".")[0] for name in names)
    return siblings, outside


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way_and_are_relative(package):
    siblings, outside = imports(package)
    assert siblings <= MAY_IMPORT[package]
    assert not outside & {"robin_hound", *MAY_IMPORT}


def test_the_engine_needs_only_the_standard_library_and_no_files():
    _, outside = imports("engine")
    assert outside <= sys.stdlib_module_names - {"os", "pathlib", "io", "tomllib"}


def test_the_tutor_uses_no_reportlab_and_no_threads():
    assert not imports("tutor")[1] & {"reportlab", "svglib", "threading", "_thread", "concurrent"}
