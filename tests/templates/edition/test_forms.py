"""Robbers in sentences: with their article and case, in our edition and in users'."""

import random
import re
from dataclasses import replace

import pytest

from robin_hound.engine import Card, Game, Move
from robin_hound.engine.coach import advise
from robin_hound.generator import Options, print_kit
from robin_hound.templates import FileError, load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.narration import Narrator
from robin_hound.templates.edition.starter import starter_spec
from robin_hound.templates.edition.translations.language_file import read_language
from robin_hound.templates.faces.pieces import Faces
from robin_hound.templates.wording.languages import built_in_codes, built_in_language
from robin_hound.tutor.coach_words import advice_text
from support.paths import FORMAT_1
from support.positions import PRO_RULES

DRAGON = 'name = { en = "Dragon", de = "Drache", zh = "龙" }\n'


@pytest.fixture
def spec(tmp_path):
    def spec(fox="", language=""):
        (tmp_path / "own.toml").write_text(language or 'language.code = "fr"', encoding="utf-8")
        (tmp_path / "spec.toml").write_text(f'languages = "own.toml"\n[robbers.fox]\n{fox}', encoding="utf-8")
        return load_spec(tmp_path / "spec.toml")

    return spec


def narrator(spec, lang):
    return Narrator(spec, load_messages(lang, spec), 0)


def kept(spec, lang, card="fox"):
    return narrator(spec, lang).move(Move("keep", Card.parse(card)), 0)


def sentences(spec, lang):
    """All that Robin says in the lessons and in some games."""
    robin = narrator(spec, lang)
    for task in (task for lesson in load_course(spec, robin.messages).lessons for task in lesson.tasks):
        yield from (task.intro, task.story, task.question, task.nudge, *map(task.explain, task.scenario.verdicts))
    for seed in range(6):
        draw, game = random.Random(seed), Game.new(replace(PRO_RULES, may_refuse=seed % 2 == 0), 3, seed)
        while game.winner is None:
            yield advice_text(advise(game.view(game.to_move)), Faces(spec, robin.messages))
            game = game.play(draw.choice(game.legal_moves()))
            yield from map(robin.event, game.events)


def test_german_robbers_stand_in_the_case_that_the_verb_asks_for():
    robin = narrator(load_spec(), "de")
    assert robin.move(Move("give", Card("badger"), 1), 0) == "Du schenkst Waldi den Dachs."
    assert robin.hand(1, map(Card, ("hare", "owl", "boar"))) == "Waldi hat den Hasen, die Eule und das Wildschwein."
    told = " ".join(sentences(load_spec(), "de"))
    for before, after, articles in (
        ("", " mit Wappen wird aufgedeckt", {"Der Fuchs", "Die Eule", "Der Hase", "Das Wildschwein"}),
        ("hat ", " schon", {"den Fuchs", "die Eule", "den Hasen", "das Wildschwein"}),
        ("Mit ", " ist deine Bande", {"dem Fuchs", "der Eule", "dem Hasen", "dem Wildschwein"}),
    ):
        found = set(re.findall(rf"{before}(\w+ (?:Fuchs|Eule|Hasen?|Wildschwein)){after}", told))
        assert found and found <= articles
    assert not re.findall(r"(?i)\b(?!(?:de[rnm]|die|das) )\w+\W+(?:Fuchs|Eule|Hasen?|Dachs|Wildschwein|Igel)\b", told)
    assert not re.findall(r"[.!?] [a-zäöü]|\bdort\b", told)


def test_english_robbers_never_go_without_their_article():
    told = " ".join(sentences(load_spec(), "en"))
    assert "You already have the owl" in told and "The fox is turned up" in told
    assert not re.findall(r"(?i)(?<!the )\b(?:fox|owl|hare|badger|boar|hedgehog)\b", told)


def test_chinese_has_one_word_for_a_card():
    assert not re.findall(".(?<!盾)(?<!扑克)牌", str(built_in_language("zh").texts))


@pytest.mark.parametrize(
    ("fox", "lang", "told"),
    [
        (DRAGON, "de", "Du behältst die Karte „Drache“."),
        (DRAGON, "en", "You keep the card “Dragon”."),
        (DRAGON, "zh", "你留下了“龙”卡。"),
        (DRAGON + 'forms.de = ["der Drache", "den Drachen", "dem Drachen"]', "de", "Du behältst den Drachen."),
        (DRAGON + 'forms.de = ["der Drache", "den Drachen", "dem Drachen"]', "en", "You keep the card “Dragon”."),
        (DRAGON + 'Forms.EN = "the dragon"', "en", "You keep the dragon."),
        ('name = "Reineke"\nforms = "Reineke"', "de", "Du behältst Reineke."),
        ('name.de = "Reineke"\nforms = "Reineke"', "en", "You keep the fox."),
        ('name = "Fuchs"', "de", "Du behältst den Fuchs."),
        ('name = "X"\nforms = "*{card}*"', "en", "You keep *{card}*."),
    ],
)
def test_a_spec_may_give_forms_and_a_bare_name_is_called_a_card(spec, fox, lang, told):
    assert kept(spec(fox), lang) == told


@pytest.mark.parametrize(
    ("fox", "words"),
    [
        ('forms = ["der Drache", "den Drachen"]', "forms: .*nominative.*accusative.*dative"),
        ('forms = "der Drache"', "forms: .*nominative.*accusative.*dative"),
        ('forms.ru = "дракон, дракона, дракону"', "forms.ru: .*give a list"),
        ('forms.accusative = "den Drachen"', "forms: .*nominative.*accusative.*dative"),
        ('forms.de = { dative = "dem Drachen" }', "forms.de: .*nominative.*accusative.*dative"),
        ('forms.de = ["der Drache", "", "dem Drachen"]', "forms.de.2: Give some text"),
        ('forms.deutsch = "Reineke"', "forms.deutsch: .*language code"),
        (DRAGON + 'forms = "the dragon"', "forms: .*by language too"),
    ],
)
def test_bad_forms_are_told_with_file_key_and_remedy(spec, fox, words):
    with pytest.raises(FileError, match=f"spec.toml: robbers.fox.{words}"):
        spec(fox)


def test_forms_that_cannot_be_printed_or_have_no_language_are_told(spec, tmp_path, caplog):
    assert [notice.key for notice in spec('forms.ge = "Reineke"').notices] == ["robbers.fox.forms.ge"]
    print_kit(Options(spec=spec('forms = "the 🦊"').file, lang="en", parts=["rules"], out=tmp_path))
    assert "cannot print all of “the 🦊”" in caplog.text


@pytest.mark.parametrize(
    ("lines", "lang", "told"),
    [
        ('robber.fox = "Renard"\ntold.keep.you = "Tu gardes {card}."', "fr", "Tu gardes Renard."),
        ('robber.fox = "Renard"', "fr", "You keep the card “Renard”."),
        ('forms.fox = "le renard"\ntold.keep.you = "{card.nominative} reste."', "fr", "Le renard reste."),
        ('robber.fox = "Füchsin"', "de", "Du behältst die Karte „Füchsin“."),
        ('robber.fox = "Fuchs"', "de", "Du behältst den Fuchs."),
    ],
)
def test_a_language_file_keeps_its_own_words(spec, lines, lang, told):
    assert kept(spec(language=f'language.code = "{lang}"\n{lines}'), lang) == told


def test_every_text_of_the_first_format_can_still_be_filled():
    old = read_language(FORMAT_1 / "every-text.toml", [])
    told = " ".join(sentences(replace(load_spec(), languages=(old,)), old.code))
    assert "{" not in told and not re.search("fox|owl|Fox|Owl", told)
    assert "walks on past the castle" in told  # in place of the file's translation of a sentence that was false


@pytest.mark.parametrize("lang", built_in_codes())
def test_the_starters_forms_are_ours(tmp_path, lang):
    path = tmp_path / "mine.toml"
    path.write_text(re.sub("# (name|forms) =", r"\1 =", starter_spec(load_messages(lang))), encoding="utf-8")
    assert load_spec(path).robbers["hare"].forms
    assert kept(load_spec(path), lang, "hare+crest") == kept(load_spec(), lang, "hare+crest")
