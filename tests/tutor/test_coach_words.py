from dataclasses import replace
from typing import get_args

import pytest

from robin_hound.engine import Card, Move, RobinHoundError
from robin_hound.engine.coach import Advice, Reason, advise
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.coach_words import advice_text, load_faces
from support.positions import position

TO_THE_CASTLE = advise(position("owl+crest fox+crest", ["", "fox hare boar"], dogs=[5, 0]).view(0))


@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        (
            "en",
            ["My idea: give the owl with a coat of arms to Mia. The owl is new", "hold 4 cards", "4 steps", "castle"],
        ),
        ("de", ["Meine Idee: Schenk Mia die Eule mit Wappen.", "4 Karten", "4 Schritte", "Burg"]),
        ("zh", ["我的主意：把带盾牌的猫头鹰送给Mia。Mia还没有", "4张卡", "4步", "城堡"]),
    ],
)
def test_tells_the_move_and_its_reason(lang, parts):
    text = advice_text(TO_THE_CASTLE, load_faces(lang), ["Tom", "Mia"])
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize("lang", built_in_codes())
def test_every_reason_and_consequence_has_words_of_its_own(lang):
    owl = Card("owl")
    all_advice = [Advice(Move("give", owl, 1), reason, owl, 1, 2) for reason in get_args(Reason)]
    all_advice += [
        replace(advice, rival_draws=True)
        for advice in all_advice
        if advice.reason in ("steps", "castle", "duplicate-moves")
    ]
    all_advice += [Advice(Move(action), "gang", owl, wins=True) for action in ("keep", "claim", "refuse", "decline")]
    texts = {advice_text(advice, load_faces(lang)) for advice in all_advice}
    assert len(texts) == len(all_advice)
    assert not any("{" in text for text in texts)


def test_seats_go_by_their_dogs_or_by_names_taken_literally():
    assert load_faces("en").messages.dog_name(1) in advice_text(TO_THE_CASTLE, load_faces("en"))
    assert "to *{card}*." in advice_text(TO_THE_CASTLE, load_faces("en"), ["Tom", "*{card}*"])
    with pytest.raises(RobinHoundError, match="one name for each seat"):
        advice_text(TO_THE_CASTLE, load_faces("en"), ["Tom"])
