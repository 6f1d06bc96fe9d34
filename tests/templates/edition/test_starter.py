import re

import pytest

from robin_hound.generator.cli import main
from robin_hound.templates import load_spec
from robin_hound.templates.edition.own_pictures import things_in
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from support.pictures import picture


@pytest.mark.parametrize("lang", built_in_codes())
def test_the_starter_is_our_edition_and_its_hints_work(tmp_path, lang):
    path, ours = tmp_path / "Klasse 2b" / "Räuber.toml", load_spec()
    assert main(["--new-spec", str(path), "--lang", lang]) == 0
    spec, text = load_spec(path), path.read_text(encoding="utf-8")
    assert (spec.rules, spec.robbers, spec.notices) == (ours.rules, ours.robbers, ())
    assert built_in_messages(lang).text("starter.winning_gold") in text

    for number, name in enumerate([*ours.robbers, *things_in(ours.rules)]):
        (path.parent / f"{name}.jpg").write_bytes(picture((10 * number, 0, 0)))
    edited = re.sub("# (name|picture) =", r"\1 =", text).replace("winning_gold = 10", "winning_gold = 7")
    path.write_text(edited, encoding="utf-16", newline="\r\n")
    spec = load_spec(path)
    assert spec.rules.winning_gold == 7
    assert all(robber.drawing for robber in spec.robbers.values())
    assert list(spec.pictures) == things_in(ours.rules)
    assert [*spec.robbers["fox"].names.values()] == [built_in_messages(lang).text("robber.fox")]


def test_the_starter_overwrites_nothing(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    path.write_text("an evening's work")
    assert main(["--new-spec", str(path)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert main(["--new-spec", str(path / "below.toml")]) == 2
    assert "mine.toml: A folder must be made under this name" in capsys.readouterr().err
    assert path.read_text() == "an evening's work"
