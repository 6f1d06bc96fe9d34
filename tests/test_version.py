"""Every command that we install tells its version."""

import tomllib
from pkgutil import resolve_name

import pytest

from support.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(params=PROJECT["scripts"])
def said(request, monkeypatch, capsys, tmp_path):
    def run(*options):
        monkeypatch.setattr("sys.argv", [request.param, *options])
        assert resolve_name(PROJECT["scripts"][request.param])() == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    return run


def test_it_says_the_version_and_does_nothing_else(said, tmp_path):
    assert said("--version") == f"Robin Hound {PROJECT['version']}\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("lang", "word"), [("en", "version of"), ("de", "Version von"), ("zh", "版本号")])
def test_the_help_explains_the_option(said, lang, word):
    assert word in said("--help", "--lang", lang).partition("--version\n")[2].splitlines()[0]
