import pytest

from robin_hound.templates.edition.translations.language_file import read_language
from robin_hound.templates.wording.languages import FOLDER, built_in_codes, built_in_language, placeholders
from robin_hound.templates.wording.messages import Span, built_in_messages


def test_no_language_that_was_released_is_gone():
    assert set(built_in_codes()) >= {"de", "en", "zh"}


@pytest.mark.parametrize("code", built_in_codes())
def test_every_language_has_the_same_keys_and_placeholders(code):
    def shape(language):
        texts = [(key, wording) for key, wording in language.texts.items() if not key.startswith("gender.")]
        return {key: placeholders(wording) - {"count"} for key, wording in texts}

    assert shape(read_language(FOLDER / f"{code}.toml", notices := [])) == shape(built_in_language("en"))
    assert not notices


@pytest.mark.parametrize(
    ("code", "one", "two"), [("en", "1 step", "2 steps"), ("de", "1 Schritt", "2 Schritte"), ("zh", "1步", "2步")]
)
def test_plurals(code, one, two):
    assert [built_in_messages(code).text("count.steps", count=count) for count in (1, 2)] == [one, two]


def test_a_value_is_never_read_as_markup_or_a_placeholder():
    spans = built_in_messages().spans("rules.keep_new", robber="*{robber}*")
    assert spans == (Span("Yes!", bold=True), Span(" *{robber}* is new to you."))
