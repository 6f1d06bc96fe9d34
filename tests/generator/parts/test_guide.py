"""The guide is true for the parts that were chosen."""

import pytest


def guide(kit, **options):
    return kit(**{"lang": "en", "paper": "a4", "parts": "guide", **options})["guide"].text()


def test_it_offers_the_quick_kit_first_and_feeding_twice_last(kit):
    text = guide(kit)
    quick = kit(parts="quick", lang="en", paper="a4", ink="color")["quick"]
    order = ["play today", f"on {quick.pages} sheets", "20 minutes", "Print these files", "feeding the sheets twice"]
    assert sorted(order, key=text.index) == order
    assert ".pdf" not in text


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"parts": "guide,quick", "sides": "manual"}, ["Quick kit · 7 sheets", "first sheet"], ["ruler", "twice"]),
        ({"card_size": "large"}, ["84 × 117 mm"], ["Quick kit"]),
        ({"parts": "guide,cards", "reprint": "fox"}, ["You need scissors."], ["glue stick", "Quick kit"]),
        ({"parts": "guide,table-help", "sets": 2}, ["Help at the table · 1 sheet"], ["2 sets", "scissors"]),
    ],
)
def test_it_mentions_only_what_applies(kit, options, said, unsaid):
    text = guide(kit, **options)
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_it_names_each_file_of_a_part_by_its_title(kit):
    printing_guide, *letters = kit(lang="en", parts="guide,home", home_lang="de,fr", sides="manual").values()
    assert "Letter for home · 2 sheets" in printing_guide.text()
    assert [f"“{letter.title()}”" in printing_guide.text() for letter in letters] == [True, True]
