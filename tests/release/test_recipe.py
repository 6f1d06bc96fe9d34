"""What can be told about the Windows folder without building it."""

import re
import sys
import tomllib

import pytest
import windows
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from robin_hound.templates.wording.languages import built_in_codes
from support.paths import ROOT
from windows_folder import checks, interpreter, libraries, licences
from windows_folder.tools import HERE, BuildError

ON_WINDOWS = {"sys_platform": "win32", "os_name": "nt", "python_version": interpreter.VERSION}


def test_the_pinned_wheels_fit_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {
        canonicalize_name(each.name): each.specifier
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate(ON_WINDOWS)
    }
    pins = re.findall(r"^([\w.-]+)==(\S+)((?:.*\n )*.*)", libraries.PINS.read_text(encoding="utf-8"), re.MULTILINE)
    ours = {name: version for name, version, reasons in pins if "(pyproject.toml)" in reasons}
    assert set(ours) == set(wanted), f"run {libraries.RENEWING}"
    assert [name for name in ours if ours[name] not in wanted[name]] == [], f"run {libraries.RENEWING}"


def test_each_language_has_a_read_me_that_names_the_same_places():
    texts = [file.read_text(encoding="utf-8") for file in (HERE / "read-mes").glob("Read me*.txt")]
    assert len(texts) == len(built_in_codes())
    assert all("%LOCALAPPDATA%\\robin-hound" in text and "Licences.txt" in text for text in texts)


def test_a_path_over_the_limit_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "LONGEST_PATH", 14)
    (folder := tmp_path / "top").mkdir()
    (folder / "tenletters").touch()
    checks.check_files(folder)
    (folder / "eleven.long").touch()
    with pytest.raises(BuildError, match=r"top/eleven\.long has 15 characters.*slimming\.py"):
        checks.check_files(folder)


def test_a_library_without_a_licence_text_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="No licence text comes with bare"):
        licences.write([licences.Part("bare", "1", "MIT", {})], tmp_path / "Licences.txt")


def test_a_missing_tool_is_named_and_leaves_no_zip(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    monkeypatch.setattr(sys, "argv", ["windows.py", "--out", str(tmp_path)])
    assert windows.main() == 1
    assert "needs micromamba on the PATH" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
