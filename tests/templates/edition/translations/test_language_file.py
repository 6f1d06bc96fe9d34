import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robin_hound.templates import FileError, load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.translations.language_file import read_language
from robin_hound.templates.wording.languages import built_in_language
from robin_hound.templates.wording.messages import built_in_messages
from support.paths import FORMAT_1

FRENCH = 'language.code = "fr"\n'


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    (folder / "spec.toml").write_text('languages = "own.toml"')

    def messages(content, lang="fr"):
        (folder / "own.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_messages(lang, load_spec(folder / "spec.toml"))

    return messages


def test_missing_texts_appear_in_english_with_one_warning(messages):
    french = messages(FRENCH + 'robber.fox = "Renard"')
    assert (french.text("robber.fox"), french.text("robber.owl")) == ("Renard", "Owl")
    assert french.text("count.steps", count=0) == "0 steps"  # French would take the singular
    (notice,) = french.notices
    assert notice.values["count"] == len(built_in_language("en").texts) - 2  # the fox's forms go too


def test_plurals_follow_the_language(messages):
    forms = '{ one = "{count} шаг", few = "{count} шага", many = "{count} шагов", other = "{count} шага" }'
    russian = messages(f'[Language]\nCode = "RU"\n[COUNT]\nSteps = {forms}'.encode("utf-16"), "ru_RU")
    assert [russian.text("count.steps", count=count) for count in (21, 3, 11)] == ["21 шаг", "3 шага", "11 шагов"]


def test_a_file_may_reword_one_of_our_languages(messages):
    german = messages('language.code = "de"\ndog.1 = "Bello"', "de")
    assert (german.dog_name(0), german.text("robber.fox"), german.notices) == ("Bello", "Fuchs", ())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('robber.fox = "Renard"', "language.code: .*missing"),
        ('language.code = "French"', "language.code: .*not a language code"),
        (FRENCH + "format = 3", "format: "),
        (FRENCH + 'game.players = "pour {joueurs}"', "game.players: {joueurs} is not a placeholder.*{players}"),
        (FRENCH + 'game.players = "pour {players"', "game.players: {players is not a placeholder"),
        (FRENCH + 'game.players = "pour tous"', "game.players: The placeholder {players} is missing"),
        (FRENCH + 'count.bags.one = "un sac"', "count.bags.other: .*missing"),
        (FRENCH + 'told.reveal = "{card.acusative}"', "told.reveal: .*Did you mean “accusative”"),
        (FRENCH + 'forms.fox = ["le renard", "au renard"]', "forms.fox: .*nominative.*accusative.*dative"),
        (FRENCH + 'forms.bare_name = "la carte"', "forms.bare_name: The placeholder {robber} is missing"),
        (FRENCH + 'robber = "Renard"', "robber: .*table"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_remedy(messages, content, words):
    with pytest.raises(FileError, match=f"own.toml: {words}"):
        messages(content)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('robber.fxo = "Renard"', "robber.fxo: .*“fox”"),
        ('count.bags = { ohne = "un sac", other = "sacs" }', "count.bags.ohne: .*“one”"),
        ('forms.fxo = "le renard"', "forms.fxo: .*“fox”"),
        ('zzz.of_a_later_release = "{what}"', "zzz: .*left out"),
    ],
)
def test_an_unknown_key_gets_a_notice_and_the_rest_is_read(tmp_path, line, words):
    (tmp_path / "own.toml").write_text(f'{FRENCH}{line}\nrobber.owl = "Chouette"')
    (tmp_path / "spec.toml").write_text('languages = "own.toml"')
    spec = load_spec(tmp_path / "spec.toml")
    assert load_messages("fr", spec).text("robber.owl") == "Chouette"
    [notice] = spec.notices
    assert re.search(f"own.toml: {words}", notice.describe(built_in_messages()))


def test_a_fault_is_found_behind_any_number_of_unknown_keys(messages):
    unknown = "".join(f'gone_{number} = "x"\n' for number in range(300))
    with pytest.raises(FileError, match=r"game\.players"):
        messages(f'{FRENCH}{unknown}game.players = "pour tous"')


PIECES = ["{", "}", "*", " ", "é", "\n", "{count}", "{players}", "{0}", "{count.real}", "{count:9}", "%s", "\\1"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=4).map(lambda pieces: json.dumps("".join(pieces)))
KEYS = st.sampled_from(
    ["game", "game.players", "game.players.other", "count.bags", "count.bags.other", "language.name"]
)
LINES = st.builds("{} = {}".format, KEYS, TEXTS | st.sampled_from(["1", "true", "[]", "{}"]))


@settings(max_examples=200)
@given(st.binary(max_size=40) | LINES.map(FRENCH.__add__))
def test_any_bytes_give_texts_that_can_be_filled_or_our_error(messages, content):
    try:
        french = messages(content)
    except FileError as error:
        assert "own.toml" in str(error)
    else:
        assert "7" in french.text("game.players", players=7)
        assert "{" not in french.text("count.bags", count=2)


def test_every_key_of_the_first_format_is_still_taken():
    texts = read_language(FORMAT_1 / "every-text.toml", []).texts
    assert len(texts) > 700 and set(texts) <= set(built_in_language("en").texts)


def test_a_key_that_was_merged_into_another_words_that_one(tmp_path):
    file, start = tmp_path / "fr.toml", 'language.code = "fr"\ncoach.with_crest = "{robber} au blason"\n'
    file.write_text(start)
    assert read_language(file, []).texts == {"told.with_crest": "{robber} au blason"}
    file.write_text(start + 'told.with_crest = "{robber} blasonné"', encoding="utf-8")
    assert read_language(file, []).texts == {"told.with_crest": "{robber} blasonné"}


def test_a_text_that_ends_like_a_files_name_keeps_its_line_break(messages):
    french = messages(FRENCH + r'rules.setup_ring = "Posez.\nLisez notes.txt"')
    assert french.text("rules.setup_ring") == "Posez.\nLisez notes.txt"


def test_no_text_of_the_first_format_that_has_a_successor_is_lost():
    texts = read_language(FORMAT_1 / "every-text.toml", []).texts
    assert {"told.with_crest", "told.sentences", "tutor.notice.offline", "disk.failed"} <= texts.keys()
