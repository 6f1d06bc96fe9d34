"""A name in a script that no font of ours has stops nothing."""

from robin_hound.generator.cli import main
from robin_hound.generator.lacking_letters import LINE
from support.desk import words_in
from support.pictures import picture
from support.readback import printed


def test_a_spec_prints_with_a_line_for_each_such_name_and_says_so(tmp_path, caplog):
    spec = tmp_path / "नई कक्षा.toml"
    names = 'robbers.fox.name = "Արամ Արամ Meier"\nrobbers.owl.name = "ليلى"\ngame.dogs = ["நிலா"]\ngame.title = "2a 🦊"'
    spec.write_text(names, encoding="utf-8")
    kit = printed(tmp_path / "out", spec=spec, lang="en", parts="rules")
    text = " ".join(kit["rules"].text().split())
    assert f"2a {LINE}" in text and f"“{LINE} Meier”" in text and "ليلى" in text
    assert sorted(message.split("“")[1].split("”")[0] for message in caplog.messages) == [
        "2a 🦊",
        "Արամ Արամ Meier",
        "நிலா",
    ]
    assert [file.name for file in (tmp_path / "out").iterdir()] == ["robin-hound-en-a4-rules-नई-कक्षा.pdf"]


def test_a_whole_class_gets_its_cards(tmp_path, capsys):
    (tmp_path / "class").mkdir()
    for name, color in (("علی\u200cرضا", (30, 30, 220)), ("நிலா", (30, 160, 30))):
        (tmp_path / "class" / f"{name}.png").write_bytes(picture(color))
    assert (
        main(["--drawings", str(tmp_path / "class"), "--out", str(tmp_path), "--lang", "en", "--parts", "cards"]) == 0
    )
    words = words_in(next(tmp_path.glob("*-cards-*.pdf")).read_bytes())
    assert "علی" in words and "رضا" in words and LINE in words
    assert '"நிலா"' in (tmp_path / "class.toml").read_text(encoding="utf-8").partition("cast")[2].partition("]")[0]
    assert capsys.readouterr().err.count("cannot print all of “நிலா”") == 1
