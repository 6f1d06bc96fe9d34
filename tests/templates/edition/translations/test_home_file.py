"""The texts of the letter for home: ours, and the files that teachers add."""

import re

import pytest

from robin_hound.templates import FileError
from robin_hound.templates.edition.spec import NUMBERS
from robin_hound.templates.edition.translations.home_file import (
    FOLDER,
    NOTE,
    file_to_fill_in,
    foreign_name,
    home_languages,
    read_home_file,
    untranslated,
)
from support.paths import FORMAT_1

ITALIAN = (FORMAT_1 / "home-language.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "own.toml").write_text(text, encoding="utf-8")
        return read_home_file(tmp_path / "own.toml")

    return read


def test_twelve_languages_are_offered_by_their_own_names():
    offered = home_languages()
    assert sorted(offered) == ["ar", "de", "en", "es", "fa", "fr", "pl", "ro", "ru", "tr", "uk", "zh"]
    assert (offered["tr"].name, offered["fa"].name) == ("Türkçe", "فارسی")
    assert foreign_name(offered["fa"], "de") == "Persisch"


@pytest.mark.parametrize("code", home_languages())
def test_each_of_ours_would_pass_as_a_teachers_new_language(read, code):
    text = (FOLDER / f"{code}.toml").read_text(encoding="utf-8")
    language = read(text.replace(f'code = "{code}"', 'code = "xx"'))
    assert language.texts == home_languages()[code].texts
    assert language.texts[NOTE]
    assert not untranslated(home_languages()[code])


def test_the_texts_may_spell_out_the_two_face_up_cards():
    assert list(NUMBERS["face_up_cards"]) == [2]


@pytest.mark.parametrize(
    ("lang", "word"), [("en", "Translate"), ("de-at", "Übersetzen"), ("zh", "翻译"), ("fr", "Translate")]
)
def test_the_file_to_fill_in_asks_for_a_name_and_does_not_credit_a_model(read, lang, word):
    text = file_to_fill_in(lang)
    assert word in text
    with pytest.raises(FileError, match=r"own.toml: language: Fill in the language’s code"):
        read(text)
    language = read(text.replace('code = ""', 'code = "it"').replace('name = ""', 'name = "Italiano"'))
    assert language.texts[NOTE] == ""
    assert "rules.castle" in untranslated(language)[0].values["keys"]


def test_a_file_for_one_of_our_languages_changes_only_its_texts(read):
    language, ours = read('language.code = "TR"\n[Letter]\ntext = "Ayşe"\nnote = ""'), home_languages()["tr"]
    assert (language.name, language.texts) == ("Türkçe", {**ours.texts, "letter.text": "Ayşe"})


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1", "format = 2", "format: .*Update"),
        ('code = "it"', 'code = "italiano"', "language.code: .*not a language code"),
        ('name = "Italiano"', "", "language: Fill in"),
        ("0123456789", "1234567890", "language.digits: .*zero to nine"),
        ("castle =", "# castle =", "rules.castle: This key is missing"),
        ("castle =", "castel =", "rules.castel: .*Did you mean “castle”"),
        ("{robbers}", "{briganti}", "rules.gang: {briganti} is not a placeholder.*{robbers}"),
        ("{bags}", "10 sacchi", "rules.win: The placeholder {bags} is missing"),
        ("{count} briganti", "5 briganti", "count.robbers: The placeholder {count} is missing"),
        ("{count} sacchi", "10 sacchi", "count.bags.other: The placeholder {count} is missing"),
        ('"Cari saluti"', "“Cari saluti”", "Line 12 has .* quotes"),
        ('"Cari saluti"', '""', "letter.closing: Give some text"),
        ("*Uno stemma?*", "*Uno stemma?", "rules.crest: .*star"),
    ],
)
def test_a_slip_is_told_with_its_key_and_remedy(read, old, new, words):
    with pytest.raises(FileError, match=f"own.toml: {words}"):
        read(ITALIAN.replace(old, new))


def test_a_whole_language_file_is_told_from_a_letter(read):
    with pytest.raises(FileError) as error:
        read((FORMAT_1 / "language.toml").read_text(encoding="utf-8"))
    assert re.fullmatch(r".*own.toml: This is not a file for the letter.*--new-home-lang.*", str(error.value))
