"""The letter for home, read back from its PDF."""

import shutil

import pypdfium2
import pytest

from robin_hound.generator import InputError, Options
from robin_hound.generator.cli import main
from robin_hound.generator.job import job_for
from robin_hound.generator.parts.home.pictures import Pictures
from robin_hound.generator.parts.home.sheet import home_sheets
from robin_hound.templates import load_spec
from robin_hound.templates.edition.translations.home_file import home_languages
from robin_hound.templates.graphics.layers import Inset, Label
from support.paths import FORMAT_1
from support.pictures import picture
from support.readback import check_pdf, printed

ITALIAN = FORMAT_1 / "home-language.toml"
SMALL_GAME = "[game]\ngang_size = 3\nwinning_treasures = 2\nwinning_gold = 21\nmin_players = 3\nmax_players = 3\n"


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """On the shorter paper, beside the longest of our school languages."""
    return printed(tmp_path_factory.mktemp("home"), lang="de", paper="letter", home_lang="all")


def spec_with(folder, text):
    (folder / "spec.toml").write_text(text, encoding="utf-8")
    return folder / "spec.toml"


def left_of(file, words):
    """Where these words begin, as a share of the page's width."""
    page = pypdfium2.PdfDocument(file.data)[0]
    letters = page.get_textpage()
    index, _ = letters.search(words).get_next()
    return letters.get_charbox(index)[0] / page.get_width()


def numbers_in(face):
    """From left to right."""
    found = []
    for layer in sorted((layer for layer in face.layers if hasattr(layer, "box")), key=lambda layer: layer.box[1::-1]):
        if isinstance(layer, Label):
            found.append(layer.text)
        elif isinstance(layer, Inset):
            found += numbers_in(layer.face)
    return found


@pytest.mark.parametrize("code", home_languages())
def test_each_language_stands_beside_the_schools_on_one_legible_page(letters, code):
    file = letters[code]
    assert file.pages == 1 and file.path.endswith(f"-home-{code}.pdf")
    text = file.text()
    assert "Liebe Eltern" in text and "Sprachmodell" in text
    assert not set(text) & set("{}*")
    sizes = sorted(file.type_sizes(1))
    assert sizes[len(sizes) // 2] >= 9


def test_the_file_is_sound_and_tells_the_teacher_its_language(letters):
    check_pdf(letters["fa"], "de")
    assert "Persisch" in letters["fa"].text()
    assert "Türkisch" in letters["tr"].document().get_metadata_value("Title")


def test_the_familys_language_is_where_its_readers_begin(letters):
    assert left_of(letters["tr"], "Hazırlık") < 0.1 and left_of(letters["tr"], "Aufbau") > 0.6
    assert left_of(letters["ar"], "Aufbau") < 0.1 and left_of(letters["ar"], "Liebe") < 0.1
    assert left_of(letters["ar"], "ض") > 0.6


def test_persian_has_its_own_digits(letters):
    assert "۵" in letters["fa"].text() and "۵" not in letters["ar"].text()


def test_pictures_run_from_the_right_but_the_ring_stays_clockwise():
    faces = job_for(Options(lang="en")).faces
    from_left, from_right = Pictures(faces, False), Pictures(faces, True)
    assert from_left.of("setup") == from_right.of("setup")
    assert numbers_in(from_left.of("give_new")) == list("123123")
    assert numbers_in(from_right.of("give_new")) == list("321321")
    assert (numbers_in(from_left.of("win")), numbers_in(from_right.of("win"))) == (["5", "10"], ["10", "5"])


def test_numbers_and_plurals_are_the_editions(tmp_path):
    spec = spec_with(tmp_path, SMALL_GAME + 'title = "*Mias* {Spiel}"')
    files = printed(tmp_path, spec=spec, lang="en", home_lang="ru ro")
    for words in (
        "для 3 игроков",
        "3 разных разбойника",
        "2 карточки с сокровищами",
        "21 мешочек золота",
        "“*Mias* {Spiel}”",
    ):
        assert words in files["ru"].text()
    assert "21 de săculeți" in files["ro"].text() and "21 bags of gold" in files["ro"].text()
    pictures = Pictures(job_for(Options(spec=spec)).faces, False)
    assert [numbers_in(pictures.of(rule)) for rule in ("gang", "give_new", "win")] == [
        list("123"),
        list("1212"),
        ["2", "21"],
    ]


@pytest.mark.parametrize(
    ("copies", "shown", "left_out"),
    [
        ("crest_copies = 0\nplain_copies = 6", "You may keep", "coat of arms"),
        ("plain_copies = 0\ncrest_copies = 6", "coat of arms", "You may keep"),
    ],
)
def test_a_rule_that_the_edition_lacks_is_left_out(tmp_path, copies, shown, left_out):
    text = printed(tmp_path, spec=spec_with(tmp_path, f"[game]\n{copies}"), lang="en", parts="home")["en"].text()
    assert shown in text and "Hold your cards hidden" in text and left_out not in text


def test_the_sample_of_format_1_prints_from_a_spec_and_from_its_path(tmp_path):
    spec = FORMAT_1.with_name("format-3") / "spec.toml"
    assert home_languages(load_spec(spec).home_languages)["it"].name == "Italiano"
    text = printed(tmp_path, spec=spec, lang="pl", home_lang="it")["it"].text()
    assert all(words in text for words in ("Cara famiglia", "5 briganti diversi", "Testo scritto", "Drodzy", "Prosię"))
    own = shutil.copy(ITALIAN, tmp_path / "Klasse 2a, italiano.toml")
    assert job_for(Options(home_lang=str(own))).home_langs == ("it",)


@pytest.mark.parametrize(
    ("given", "codes"), [("TR, ar;uk_UA tr", ("tr", "ar", "uk")), (["Türkçe", ITALIAN], ("tr", "it"))]
)
def test_languages_may_be_named_as_people_type_them(given, codes):
    job = job_for(Options(home_lang=given))
    assert (job.home_langs, job.parts) == (codes, ("home",))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("ua", r"--home-lang: .*“ua”.*uk \(Українська\).*--new-home-lang"),
        (" ", "The list is empty"),
        ("it.toml", "no such file"),
    ],
)
def test_a_language_that_we_lack_is_told(given, words):
    with pytest.raises(InputError, match=words):
        job_for(Options(home_lang=given))


def test_a_script_that_we_cannot_set_is_told_once(tmp_path):
    (own := tmp_path / "ti.toml").write_text(ITALIAN.read_text("utf-8").replace("Cari saluti", "ሰላም"), "utf-8")
    with pytest.raises(InputError, match=r"ti.toml: letter.closing: .*ETHIOPIC") as error:
        home_sheets(job_for(Options(home_lang=[own])))
    assert len(error.value.faults) == 1


def test_long_texts_go_on_to_another_page_with_a_notice(tmp_path):
    (own := tmp_path / "it.toml").write_text(
        ITALIAN.read_text("utf-8").replace("Tienila", "Tienila bene. " * 130), "utf-8"
    )
    (document,) = home_sheets(job_for(Options(lang="en", home_lang=[own])))
    assert len(document.pages) > 1 and [notice.message for notice in document.notices] == ["home_file.too_long"]


def test_a_school_whose_language_has_no_letter_gets_the_familys_alone(tmp_path):
    (tmp_path / "nl.toml").write_text('language.code = "nl"')
    options = Options(spec=spec_with(tmp_path, 'languages = ["nl.toml"]'), lang="nl", home_lang="tr,uk")
    documents = home_sheets(job_for(options))
    assert [notice.message for each in documents for notice in each.notices] == ["home_file.none_for_school"]


def test_a_teacher_adds_a_language_with_two_commands(tmp_path, capsys):
    own = tmp_path / "it.toml"
    assert main(["--lang", "en", "--new-home-lang", str(own)]) == 0
    text = own.read_text("utf-8").replace('code = ""', 'code = "it"').replace('name = ""', 'name = "Italiano"')
    own.write_text(text.replace("Dear family", "Cara famiglia"), "utf-16")
    assert main(["--lang", "en", "--new-home-lang", str(own)]) == 2
    assert main(["--lang", "en", "--home-lang", str(own), "--out", str(tmp_path)]) == 0
    said = capsys.readouterr()
    assert "· Italian ·" in said.out and "not translated yet" in said.err and "letter.greeting" not in said.err


def test_no_childs_picture_or_name_goes_to_the_other_families(tmp_path):
    children = [f"Kid{letter}" for letter in "abcdefg"]
    (tmp_path / "one.png").write_bytes(picture())
    robbers = "".join(f'[robbers.{name.lower()}]\nname = "{name}"\npicture = "one.png"\n' for name in children)
    cast = ", ".join(f'"{name.lower()}"' for name in children)
    dog = '[pictures.dog-1]\npicture = "one.png"'
    spec = spec_with(tmp_path, f"[game]\ncast = [{cast}]\ngang_size = 7\n{robbers}{dog}")
    letter = printed(tmp_path, spec=spec, lang="en", home_lang="de")["de"]
    assert "7 different robbers" in letter.text() and "kid" not in letter.text().lower()
    assert b"/Subtype /Image" not in letter.data
