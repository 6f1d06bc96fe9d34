import os
import subprocess
import sys
from pathlib import Path

import pytest

from robin_hound.templates.files import writing
from robin_hound.templates.files.writing import write_all
from support.disk import contents, hold_open

OLD = {"a.pdf": b"old a", "c.pdf": b"old c", "d.pdf": b"old d"}
NEW = dict.fromkeys(("a.pdf", "b.pdf", "c.pdf", "d.pdf"), b"new")


def write(folder, files):
    write_all({folder / name: data for name, data in files.items()})


@pytest.mark.parametrize("held", OLD)
def test_if_one_file_cannot_be_replaced_none_changes(tmp_path, monkeypatch, held):
    write(tmp_path, OLD)
    with monkeypatch.context() as patch, pytest.raises(PermissionError) as caught:
        hold_open(patch, held)
        write(tmp_path, NEW)
    assert contents(tmp_path) == OLD
    assert caught.value.filename == str(tmp_path / held)
    write(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("last_renamed", NEW)
def test_ctrl_c_among_the_renames_changes_no_file(tmp_path, monkeypatch, last_renamed):
    write(tmp_path, OLD)
    replace = Path.replace

    def interrupted(draft, target):
        replace(draft, target)
        if target.name == last_renamed:
            monkeypatch.undo()
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, NEW)
    assert contents(tmp_path) == OLD


def test_what_a_killed_run_left_is_removed_and_nothing_else(tmp_path):
    theirs = {".film.part": b"a download", "notes.part": b"notes", **OLD}
    write(tmp_path, theirs)
    killed = f"""
import os, pathlib, {writing.__name__} as writing
pathlib.Path.replace = lambda *_: os._exit(9)
writing.write_all({{pathlib.Path(name): b"Mia" for name in ("a.pdf", "b.pdf")}})
"""
    assert subprocess.run([sys.executable, "-c", killed], cwd=tmp_path).returncode == 9
    assert contents(tmp_path) != theirs
    writing.remove_leftovers(tmp_path)
    writing.remove_leftovers(tmp_path / "not there")
    assert contents(tmp_path) == theirs


def test_a_run_that_is_under_way_keeps_its_files(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    monkeypatch.setattr(os, "fsync", lambda _: writing.remove_abandoned(tmp_path))
    write(tmp_path, NEW)
    assert contents(tmp_path) == NEW


def test_another_computers_passing_file_goes_only_when_it_is_old(tmp_path):
    (passing := tmp_path / ".0123456789ab-00000000-99999999.part").touch()
    writing.remove_abandoned(tmp_path)
    assert passing.exists()
    os.utime(passing, (0, 0))
    writing.remove_abandoned(tmp_path)
    assert not passing.exists()


def test_if_one_file_cannot_be_deleted_none_changes(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    hold_open(monkeypatch, "d.pdf")
    with pytest.raises(writing.FileInUseError):
        write_all({tmp_path / "a.pdf": b"new"}, delete=[tmp_path / "c.pdf", tmp_path / "d.pdf"])
    assert contents(tmp_path) == OLD
