"""A teacher's edition, from the files to what the PDF shows."""

import json
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from robin_hound.generator import Options, print_kit
from robin_hound.generator.cli import main
from support.readback import check_pdf, printed
from support.workshop import text_of

NAMES = {"fox": "R&D <Max>", "owl": "Łucja", "hare": "李明", "badger": "Abcdefghij" * 4, "boar": "*{count}*"}


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def front(cards, piece_id):
    return next(piece for piece in cards.side("front") if piece["id"] == piece_id)


def test_names_print_as_typed_and_fit_their_card(tmp_path):
    spec = write(tmp_path / "spec.toml", "".join(f'robbers.{key}.name = "{name}"\n' for key, name in NAMES.items()))
    kit = printed(tmp_path, spec=spec, parts="cards,rules")
    for robber, name in NAMES.items():
        card = front(kit["cards"], robber)
        ribbon = card | {"x": card["x"] + 8, "y": card["y"] + 74, "width": 47, "height": 11}
        assert kit["cards"].text(piece=ribbon).replace(" ", "") == name.replace(" ", "")
    assert "The card “R&D <Max>” is new" in kit["rules"].text()


@pytest.mark.parametrize(
    ("code", "fox", "bags", "printed_bags"),
    [
        ("fr", "Cœur de Renard", '{ one = "un sac d’or", other = "{count} sacs d’or" }', "3 sacs d’or"),
        ("ru", "Лисёнок", '{ one = "{count} мешок", few = "{count} мешка", other = "{count} мешков" }', "3 мешка"),
        ("ko", "여우", '"금화 {count}자루"', "금화 3자루"),
    ],
)
def test_a_further_language_prints_with_one_warning(tmp_path, caplog, code, fox, bags, printed_bags):
    write(tmp_path / "own.toml", f'language.code = "{code}"\nrobber.fox = "{fox}"\ncount.bags = {bags}')
    spec = write(tmp_path / "spec.toml", 'languages = ["own.toml"]')
    cards = printed(tmp_path, spec=spec, lang=code, parts="cards")["cards"]
    assert [cards.text(piece=front(cards, robber)) for robber in ("fox", "owl")] == [fox, "Owl"]
    assert printed_bags in cards.text(piece=front(cards, "treasure-3"))
    assert ["appear in English" in message for message in caplog.messages] == [True]
    check_pdf(cards, code, pages=[1])


@pytest.mark.parametrize(
    ("spec", "language", "words"),
    [
        ("", 'robber.owl = "ஆந்தை"', ["own.toml: robber.owl", "U+0B86", "by hand"]),
        ('robbers.fox.picture = "mia.jpg"', "", ["mia.jpg", "Photoshop"]),
    ],
)
def test_what_cannot_be_printed_is_named_and_nothing_is_written(tmp_path, capsys, spec, language, words):
    (tmp_path / "mia.jpg").write_bytes(b"8BPS")
    write(tmp_path / "own.toml", f'language.code = "en"\n{language}')
    path = write(tmp_path / "spec.toml", f'languages = ["own.toml"]\n{spec}')
    assert main(["--spec", str(path), "--out", str(tmp_path / "out")]) == 2
    told = capsys.readouterr().err
    assert all(word in told for word in words)
    assert not (tmp_path / "out").exists()


def test_the_title_and_the_dogs_names_print_as_typed(tmp_path):
    spec = write(tmp_path / "spec.toml", 'game.title = "*2a* {robber}"\ngame.dogs = ["<Rex>", "Ζήνων"]')
    kit = printed(tmp_path, spec=spec, parts="rules,board")
    assert "*2a* {robber}" in kit["rules"].text(1)
    assert (
        all(name in kit["board"].text() for name in ("<Rex>", "Ζήνων", "Coco")) and "Dotty" not in kit["board"].text()
    )


@pytest.mark.parametrize(
    "names",
    [
        ("sommerfest-klasse-2026-a", "sommerfest-klasse-2026-b"),
        ("x" * 80 + "a", "x" * 80 + "b"),
        ("Klasse 2a", "klasse-2a"),
        ("2+", "2!"),
        ("நிலா", "மீன்"),
        ("Ελλάδα", "لعبة"),
    ],
)
def test_two_editions_never_share_a_file_whatever_their_specs_are_called(tmp_path, names):
    specs = [write(tmp_path / f"{name}.toml", "") for name in names]
    for spec in specs:
        printed(tmp_path / "out", spec=spec, parts="guide,cards", reprint="fox")
    assert len(list((tmp_path / "out").iterdir())) == 4


def test_replacing_the_files_of_a_namesake_is_told(tmp_path, capsys):
    for name, is_told in (("Mia", False), ("Mia", False), ("Tim", True)):
        spec = write(tmp_path / "spec.toml", f'robbers.fox.name = "{name}"')
        assert main(["--spec", str(spec), "--out", str(tmp_path), "--reprint", "fox"]) == 0
        assert ("1 earlier file of the same name was replaced" in capsys.readouterr().out) == is_told


def test_a_print_shop_gets_only_this_editions_images(tmp_path):
    def names(pieces):
        files = print_kit(Options(out=tmp_path, format="print-shop", reprint=pieces))["files"]
        return Path(files[0]["path"]).parent, {Path(file["path"]).name for file in files}

    folder, _ = names("fox,hedgehog")
    Image.new("RGB", (9, 9)).save(folder / "robber-of-my-own.png")
    _, written = names("fox")
    assert {path.name for path in folder.iterdir()} == {*written, "robber-of-my-own.png"}


def test_each_picture_is_stored_once_in_a_pdf(tmp_path):
    for name, color in (("a.jpg", "red"), ("copy.jpg", "red"), ("b.png", "blue")):
        Image.new("RGB", (400, 400), color).save(tmp_path / name)
    lines = ['robbers.fox.picture = "a.jpg"', 'robbers.owl.picture = "copy.jpg"', 'robbers.hare.picture = "b.png"']
    kit = printed(tmp_path, spec=write(tmp_path / "spec.toml", "\n".join(lines)), parts="cards,rules", sets=2)
    for file in kit.values():
        with pikepdf.open(file.path) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            assert sum(stream.get("/Subtype") == "/Image" for stream in streams) == 2
    assert kit["cards"].upright(front(kit["cards"], "hare"), 1).getpixel((31, 46)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("robbers", "tiles", "more", "cards"),
    [
        (4, 4, "gang_size = 3\ncrest_copies = 0\nmax_players = 2\n[treasures]\n5 = 6\n9 = 6", (12, 12, 2)),
        (30, 40, "plain_copies = 0\ncrest_copies = 1", (30, 21, 5)),
    ],
    ids=["small", "large"],
)
def test_every_part_follows_an_odd_edition(tmp_path, robbers, tiles, more, cards):
    cast = [f"child{number}" for number in range(robbers)]
    tables = "".join(f"[robbers.{robber}]\n" for robber in cast)
    spec = write(tmp_path / "spec.toml", f"{tables}[game]\ncast = {json.dumps(cast)}\nforest_tiles = {tiles}\n{more}")
    kit = printed(tmp_path, spec=spec, parts="guide,cards,board,rules,box")
    kinds = [piece["kind"] for part in ("cards", "board") for piece in kit[part].side("front")]
    assert tuple(map(kinds.count, ("robber", "treasure", "aid", "tile"))) == (*cards, tiles + 1)
    assert all(f"{cards[0]} robber cards" in kit[part].text() for part in ("guide", "rules", "box"))
    for file in kit.values():
        check_pdf(file, "en", pages=[1])


def test_a_line_break_in_a_users_text_is_printed_as_it_was_written(tmp_path):
    text = r'language.code = "en"' + "\n" + r'rules.setup_ring = "Lay the ring.\nThen read a\\notes.txt"'
    (tmp_path / "own.toml").write_text(text)
    (spec := tmp_path / "spec.toml").write_text('languages = ["own.toml"]')
    [rules] = print_kit(Options(spec=spec, out=tmp_path, parts="rules", lang="en"))["files"]
    assert "Lay the ring.\r\nThen read a\\notes.txt" in text_of(Path(rules["path"]).read_bytes())
