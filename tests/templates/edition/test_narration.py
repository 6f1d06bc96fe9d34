from robin_hound.templates import load_spec
from robin_hound.templates.edition.narration import Narrator
from robin_hound.templates.wording.messages import built_in_messages
from support.positions import position


def treasures_told(listener):
    """A gift that takes the giver to the castle, for three bags, and completes the receiver's gang, for two."""
    game = position("fox owl", ["", "owl hare badger boar"], dogs=[4, 0], treasure_pile=[3, 2]).play("give fox to 1")
    narrator = Narrator(load_spec(), built_in_messages(), listener)
    return [narrator.event(event) for event in game.events if event.kind == "treasure"]


def test_a_treasure_is_told_with_its_cause():
    for listener in (0, 1, None):
        assert ["castle" in told for told in treasures_told(listener)] == [True, False]


def test_gold_is_told_to_its_owner_alone():
    assert [["bags" in told for told in treasures_told(listener)] for listener in (0, 1, None)] == [
        [True, False],
        [False, True],
        [False, False],
    ]
