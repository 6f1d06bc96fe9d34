"""A language's own forms and genders, in the rulebook and in what Robin says."""

import re

import pytest

from robin_hound.engine import Card, Event
from robin_hound.templates import FileError, load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.draft import Draft
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.narration import Narrator
from robin_hound.templates.edition.robbers import read_picture
from robin_hound.templates.wording.languages import FOLDER
from robin_hound.templates.wording.messages import built_in_messages
from support.paths import FORMAT_1, ROOT
from support.readback import printed

POLISH_SPEC = FORMAT_1.with_name("format-3") / "spec.toml"
MANUAL = (ROOT / "docs" / "customising.md").read_text(encoding="utf-8")
(FRENCH,) = re.findall(r"```toml\n(format = 2\n.*?)```", MANUAL, re.DOTALL)
REVEAL = '[told]\nreveal = "{card.le} est retourné{card : |e}."\nwith_crest = "{robber} blasonné{robber: |e}"\n'
WITCH = '[robbers.fox]\nname = "Sorcière"\nforms = ["la sorcière", "à la sorcière"]\n'


@pytest.fixture
def french(tmp_path):
    """The manual's language file, with more lines for it and for its spec."""

    def french(spec="", language=FRENCH + REVEAL):
        (tmp_path / "fr.toml").write_text(language, encoding="utf-8")
        (tmp_path / "spec.toml").write_text(f'languages = ["fr.toml"]\n{spec}', encoding="utf-8")
        return load_spec(tmp_path / "spec.toml")

    return french


def robin(spec, lang):
    return Narrator(spec, load_messages(lang, spec), 0)


def revealed(spec, lang, card):
    return robin(spec, lang).event(Event("reveal", "refill", 0, card=Card.parse(card)))


def told(spec):
    return [notice.describe(built_in_messages()) for notice in spec.notices]


@pytest.mark.parametrize(
    ("spec", "sentence"),
    [
        ("", "Oui ! Le renard est nouveau pour toi."),
        (WITCH + 'gender = "Feminine"', "Oui ! La sorcière est nouvelle pour toi."),
    ],
)
def test_a_french_rulebook_agrees_with_its_robber(french, tmp_path, spec, sentence):
    assert sentence in printed(tmp_path, spec=french(spec).file, lang="fr", parts="rules")["rules"].text()


def test_a_polish_rulebook_has_its_cases_and_a_third_gender(tmp_path):
    text = printed(tmp_path, spec=POLISH_SPEC, lang="pl", parts="rules")["rules"].text()
    assert "Tak! Prosię jest dla ciebie nowe." in text
    assert "Nie! Masz już sowę." in text


@pytest.mark.parametrize(
    ("card", "sentence"),
    [
        ("fox", "Lis został odkryty."),
        ("owl+crest", "Sowa z herbem została odkryta."),
        ("piglet", "Prosię zostało odkryte."),
        ("mia", "Karta „Mia” została odkryta."),
    ],
)
def test_robin_speaks_polish(card, sentence):
    assert revealed(load_spec(POLISH_SPEC), "pl", card) == sentence


def test_the_samples_of_the_new_formats_open_whole():
    spec = load_spec(POLISH_SPEC)
    assert [notice for notice in spec.notices if not notice.file.endswith(".svg")] == []
    assert robin(spec, "pl").hand(0, map(Card, ("fox", "owl", "mia"))) == "Masz lisa, sowę i kartę „Mia”."
    assert robin(spec, "pl").robber("piglet").form("narzędnik") == "prosięciem"
    assert robin(spec, "de").robber("piglet").form("dative") == "dem Ferkel"


def test_robin_speaks_french(french):
    spec = french('[robbers.hare]\nname = "Mia"')
    assert [revealed(spec, "fr", card) for card in ("fox", "owl+crest", "hare")] == [
        "Le renard est retourné.",
        "La chouette blasonnée est retournée.",
        "La carte « Mia » est retournée.",
    ]


def test_several_robbers_take_their_common_gender_or_else_the_first(french):
    narrator = robin(french('[robbers.hare]\nname = "Mia"'), "fr")
    assert [narrator.robbers(map(Card, cards)).gender for cards in (("owl", "hare"), ("owl", "fox"))] == [1, 0]


def test_what_is_still_english_takes_the_first_form(french):
    narrator = robin(french(), "fr")
    assert narrator.hand(0, [Card("owl"), Card("boar")]) == "You hold la chouette and the boar."


def test_a_whole_copy_of_the_english_file_can_be_given_its_own_forms(french):
    copy = (FOLDER / "en.toml").read_text(encoding="utf-8").replace('code = "en"', 'code = "fr"')
    spec = french(language=re.sub(r"(?m)^forms = \[.*", 'forms = ["le", "au"]', copy))
    assert robin(spec, "fr").robber("fox").forms == {"le": "the fox", "au": "the fox"}


def test_an_english_form_that_was_left_in_a_text_gets_a_notice(french):
    (notice,) = told(french(language=FRENCH.replace("{robber.le}", "{robber.dative}")))
    assert re.search(r"rules.keep_new: {robber.dative} .*Choose from: le, au", notice)


def test_a_lesson_may_choose_by_gender_and_keeps_other_braces(french, tmp_path):
    lesson = (FORMAT_1 / "owl-post.toml").read_text(encoding="utf-8")

    def title(text):
        (tmp_path / "post.toml").write_text(lesson.replace('de = "Eulenpost"', f'fr = "{text}"'), "utf-8")
        spec = french('scenarios = ["post.toml"]')
        return load_course(spec, load_messages("fr", spec)).titles["post"]

    assert title("{owl.le} est {owl: beau|belle} ! {NB: oui} {a.b}") == "La chouette est belle ! {NB: oui} {a.b}"
    with pytest.raises(FileError, match=r"post.toml: title.fr: “dative” is not known. Choose from: le, au"):
        title("{owl.dative} !")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{robber.le}", "{robber.sujet}", "rules.keep_new: “sujet” is not known. Choose from: le, au"),
        ("nouveau|nouvelle", "nouveau/nouvelle", r"rules.keep_new: .*one word for each.*{robber: masculine\|feminine}"),
        ("{robber.le} est", "Il est", "rules.keep_new: The placeholder {robber} is missing"),
        ("sacs d’or", "{count: sac|sacs}", "count.bags.other: .*only a robber has one"),
        ('genders = ["masculine", "feminine"]', "", r"gender: This language has no genders yet"),
        ('owl = "feminine"', "", "gender.owl: This key is missing"),
        ('owl = "feminine"', 'owl = "feminin"', "gender.owl: .*Did you mean “feminine”"),
        ('"le renard", ', "", r'forms.fox: .*\["le", "au"\]'),
        ('["le", "au"]', '["le", "à la"]', "language.forms: “à la” is not a single word"),
        ('["le", "au"]', '["le", "LE"]', "language.forms: “le” is listed twice"),
        ('code = "fr"', 'code = "de"', "language.forms: .*nominative, accusative, dative"),
    ],
)
def test_a_slip_in_a_languages_grammar_is_told(french, old, new, words):
    with pytest.raises(FileError, match=f"fr.toml: {words}"):
        french(language=FRENCH.replace(old, new))


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        (WITCH + 'gender = "neuter"', "gender: .*Choose from: masculine, feminine"),
        ('robbers.fox.gender = "feminine"', "gender: .*this robber has none"),
        ('robbers.fox.forms.fr = ["a", "b", "c"]', r'forms.fr: .*\["le", "au"\]'),
    ],
)
def test_a_slip_in_a_robbers_grammar_is_told(french, spec, words):
    with pytest.raises(FileError, match=f"spec.toml: robbers.fox.{words}"):
        french(spec)


def test_a_spec_that_is_older_than_its_languages_grammar_opens_with_a_notice(french):
    (no_gender,) = told(french(WITCH))
    assert "robbers.fox.gender: " in no_gender and "gender.fr" in no_gender
    spec = french('[robbers.fox]\nname = "Drache"\nforms = ["der Drache", "den Drachen", "dem Drachen"]')
    (other_forms,) = told(spec)
    assert "robbers.fox.forms.fr: " in other_forms
    assert revealed(spec, "fr", "fox") == "La carte « Drache » est retournée."


def test_the_workshop_keeps_what_the_third_format_adds(tmp_path):
    draft = Draft.opened([POLISH_SPEC], read_picture)
    draft.set_own_picture("castle", None)
    (tmp_path / "saved.toml").write_text(text := draft.texts(tmp_path)[0], encoding="utf-8")
    spec = load_spec(tmp_path / "saved.toml")
    assert "format = 3" in text
    assert (spec.robbers["piglet"].genders, spec.home_languages[0].name) == ({"pl": "nijaki"}, "Italiano")
