"""Building the site, without npm, Pyodide or a browser."""

import errno
import io
import json
import sys
import zipfile
from gzip import decompress

import pytest

from robin_hound.engine import Card
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.screens.session import Materials
from robin_hound.web import pyodide
from robin_hound.web.bundle import Bundle
from robin_hound.web.cli import main
from robin_hound.web.files import SiteFiles
from support.disk import contents
from support.drawn import class_materials
from support.paths import FORMAT_1
from support.site import unpack


@pytest.fixture(autouse=True)
def without_node(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ([], "Install Node.js, so that npm can download it. Or name a folder that holds it with --pyodide"),
        (["--pyodide", "nowhere"], "nowhere: --pyodide: There is no pyodide.mjs in this folder"),
        (["--pyodide", "older"], f"older: --pyodide: pyodide.mjs does not belong to Pyodide {pyodide.VERSION}"),
        (["--lang", "en,xx"], "--lang: "),
        (["--lang", ","], "--lang: "),
        (["--spec", "missing.toml"], "missing.toml"),
        (["--out", "older"], "older: --out: This folder holds pages that rh-site did not write"),
        (["--pyodid", "x"], "--pyodide"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(tmp_path, capsys, options, told):
    (tmp_path / "older").mkdir()
    for name in ("pyodide.mjs", "index.html"):
        (tmp_path / "older" / name).write_text("theirs")
    before = contents(tmp_path)
    assert main(["--lang", "en", *options]) == 2
    assert told in capsys.readouterr().err.splitlines()[-1] and contents(tmp_path) == before


def test_an_npm_that_fails_is_told(tmp_path, capsys):
    (npm := tmp_path / "npm").write_text("#!/bin/sh\nexit 1")
    npm.chmod(0o755)
    (tmp_path / "npm.cmd").write_text("exit 1")  # for Windows
    assert main(["--lang", "en"]) == 2 and "npm could not fetch" in capsys.readouterr().err


def test_a_new_site_replaces_only_the_old_one_and_a_failure_leaves_that_whole(tmp_path, monkeypatch):
    out = tmp_path / "site"
    SiteFiles({"index.html": b"1", "assets/old": b"1"}).write(out)
    for theirs in (out / "CNAME", tmp_path / "beside"):
        theirs.write_text("theirs")
    listed = json.loads((out / "robin-hound-site.json").read_text())
    listed["files"] += ["../beside", str(tmp_path / "beside")]
    (out / "robin-hound-site.json").write_text(json.dumps(listed))
    before, new, room = contents(out), SiteFiles({"index.html": b"2", "assets/new": b"2"}), iter([True, True])

    def fsync(_):
        if not next(room, False):
            raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr("os.fsync", fsync)
        new.write(out)
    assert contents(out) == before
    new.write(out)
    assert contents(out).keys() == {"index.html", "assets/new", "CNAME", "robin-hound-site.json"}
    assert (tmp_path / "beside").exists()


def test_an_edition_travels_ready_read_and_without_the_builders_paths(tmp_path):
    with zipfile.ZipFile(library := io.BytesIO(), "w"):
        pass
    bundle, spec = Bundle({"python_stdlib.zip": library.getvalue()}), load_spec(FORMAT_1 / "spec.toml")
    materials = Materials(spec, load_messages("de", spec))
    with zipfile.ZipFile(io.BytesIO(decompress(bundle.parts(materials.edition)["tutor.zip"]))) as archive:
        assert not bundle.is_compiled and {"edition.pickle", "robin_hound/engine/turn.py"} < set(archive.namelist())
    travelled = unpack(materials.edition, tmp_path).materials("de")
    pickled = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"fixtures" not in pickled and b"babel" not in pickled
    questions = [[each.tasks[0].question for each in one.course.lessons] for one in (materials, travelled)]
    assert questions[0] == questions[1]


def test_a_drawing_needs_no_pillow_in_the_browser(monkeypatch, tmp_path):
    def cards(materials):
        faces = (materials.faces.robber(Card("fox", crest)) for crest in (False, True))
        return [materials.gallery.filled(materials.gallery.show(face)) for face in faces]

    travelled = unpack(class_materials("en").edition, tmp_path).materials("en")
    at_home = cards(class_materials("en"))
    monkeypatch.setitem(sys.modules, "robin_hound.templates.graphics.drawing_pixels", None)
    assert cards(travelled) == at_home
