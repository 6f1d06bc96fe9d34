"""No message to a tablet holds another seat's cards or gold, or the piles' order.

Two classrooms get the same taps. Their games differ in all that one seat may not know, so its messages must not.
At a tablet that goes round, that holds for all that it is sent while no partner has it.
"""

import os
import random
from dataclasses import replace
from itertools import combinations, count

import pytest

from robin_hound.engine.scenarios.scenario import attempts
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.classroom.tablet.shared_game import SharedGame
from robin_hound.tutor.classroom.together import tables
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from robin_hound.tutor.screens.play.turn import Remark
from robin_hound.tutor.screens.session import Materials
from robin_hound.tutor.table.table import Table
from support.classroom_pages import ENGLISH, Classroom
from support.positions import PRO_RULES

GAMES = int(os.environ.get("ROBIN_HOUND_SEEDS", "4"))
PRO = Materials(replace(load_spec(), rules=PRO_RULES), load_messages("en"))
CHILDREN = [Learner(sign) for sign in combinations(PICTURES, 3)]


def with_other_secrets(game, seat, chance, laid_open=()):
    """Other cards in the other hands, other gold, and the piles shuffled. Cards that a move lays open stay."""
    open_robbers = {card.robber for card in laid_open if card}  # no hand holds a robber twice
    unseen = [card for card in game.rules.robber_deck() if card.robber not in open_robbers]
    hands = [tuple(card if card in laid_open else chance.choice(unseen) for card in hand) for hand in game.hands]
    treasures = [tuple(chance.randint(1, 3) for _ in own) for own in game.treasures]
    hands[seat], treasures[seat] = game.hands[seat], game.treasures[seat]
    told = {
        name: tuple(
            each._replace(gold=each.gold % 3 + 1) if each.gold and each.seat != seat else each for each in events
        )
        for name, events in (("events", game.events), ("history", game.history))
    }
    piles = {name: getattr(game, name) for name in ("robber_pile", "treasure_pile")}
    shuffled = {name: tuple(chance.sample(pile, len(pile))) for name, pile in piles.items()}
    other = replace(game, hands=tuple(hands), treasures=tuple(treasures), **told, **shuffled)
    return other if other.winner == game.winner else with_other_secrets(game, seat, chance, laid_open)


def disguised(match, seat, chance, earlier, partners):
    """The same moves with the same public events, over other secrets at each moment. `earlier` ones are done."""
    moves = earlier
    for played in match.played[len(earlier) :]:
        laid_open = {card for event in played.events if event.rule != "refill" for card in (event.card, *event.cards)}
        before = with_other_secrets(played.before, seat, chance, laid_open)
        moves += (played._replace(before=before, after=with_other_secrets(played.after, seat, chance)),)
    now = with_other_secrets(match.game, seat, chance)
    if now.winner is not None:  # the podium turns up the gold of all at this tablet
        gold = ((match.game if each in partners else now).treasures[each] for each in range(now.players))
        now = replace(now, treasures=tuple(gold))
    games = match.record.games[0], now
    twin = replace(match, record=replace(match.record, seed=match.record.seed + 1, games=games))
    vars(twin)["played"] = moves
    assert twin.game.view(seat) == match.game.view(seat)
    return twin


def messages_of_two_worlds(folder, seed, monkeypatch, sharing=1):
    """For one seat through a whole game: pairs of what it was sent after each tap."""
    chance, seeds = random.Random(seed), count(seed)
    monkeypatch.setattr(tables, "fresh_seed", lambda: next(seeds))
    children, robots = max(2 + seed % 3, sharing), seed % 2
    worlds = [Classroom(folder / name, PRO if seed % 4 > 1 else ENGLISH) for name in ("real", "twin")]
    companies = [CHILDREN[:sharing], *([child] for child in CHILDREN[sharing:children])]
    tablets = [[world.tablet(*company) for company in companies] for world in worlds]
    for pages in tablets:
        for number, page in enumerate(pages):
            page.tap("together", "sit:1" if number else "sit:new")
        pages[0].tap(*["add"] * robots)
        for page in pages:
            page.tap("ready")
        pages[:1] *= sharing  # by seat
    (real, twin), seat = worlds, chance.randrange(children if sharing == 1 else sharing)
    watched, double = tablets[0][seat], tablets[1][seat]
    partners = set(range(sharing)) - {seat} if sharing > 1 else set()
    twin.pages[:] = [double]

    def mirror(more_moves=1000):
        table = twin.tables.all[1]
        match = real.tables.all[1].match.before(len(table.match.played) + more_moves)
        twin.tables._set([replace(table, match=disguised(match, seat, chance, table.match.played, partners))])

    def play_as_in_the_real_world(_person, move):
        before.play(move)  # raises if it is illegal
        mirror(more_moves=1)

    def let_robots_move_as_in_the_real_world():
        if len(twin.tables.all[1].match.played) < len(real.tables.all[1].match.played):
            mirror()

    monkeypatch.setattr(twin.tables, "play", play_as_in_the_real_world)
    monkeypatch.setattr(twin.room, "new_chores", let_robots_move_as_in_the_real_world)
    mirror()
    is_reloaded = True
    while True:
        if is_reloaded:
            watched.received, double.received = [], []
            for page in (watched, double):
                page.load()
        yield watched.received, double.received
        watched.received, double.received = [], []
        if (before := real.tables.all[1].match.game).winner is not None:
            break
        for page in (watched, double):
            page.tap(*["here"] * (page.phase == "pass"))
        if before.to_move in partners:
            move = chance.choice(before.legal_moves())
            for page in (watched, double):
                said = page.scene["spoken"]
                page.tap("hint")
                page.received = [said, page.scene["spoken"]]  # the screen is the partner's, but all can hear
            for page in (watched, double):
                page.force(f"answer:{move}")
        elif before.to_move != seat:
            tablets[0][before.to_move].force(f"answer:{chance.choice(before.legal_moves())}")
            twin.spread_news()
        else:
            action = f"answer:{chance.choice(attempts(before))}"
            action = action if chance.random() < 0.6 else chance.choice(watched.actions)
            for page in (watched, double):
                page.force(action)
                page.tap(*["back"] * (page.phase == "leaving"))
        yield watched.received, double.received
        is_reloaded = chance.random() < 0.05 or real.tables.all[1].match.game.winner is not None
    for world in worlds:
        world.save()


@pytest.mark.parametrize("sharing", [1, 2, 3])
@pytest.mark.parametrize("seed", range(GAMES))
def test_what_a_tablet_is_sent_does_not_depend_on_what_it_may_not_know(tmp_path, monkeypatch, seed, sharing):
    sent = []
    for real, twin in messages_of_two_worlds(tmp_path, seed, monkeypatch, sharing):
        assert real == twin
        sent += real
    assert len(sent) > 20 and 'data-phase=\\"won' in sent[-1]


LEAKS = {
    "a hand": (SharedGame, "_table", lambda _, game, seat: Table.of(game.view(seat, open_hands=True))),
    "the top of the pile": (SharedGame, "_bar", lambda screen: str(screen.match.game.robber_pile[:1])),
    "the seed": (SharedGame, "_bar", lambda screen: str(screen.match.record.seed)),
    "gold in words": (
        SharedGame,
        "_news",
        lambda screen: Remark(str([e.gold for e in screen.match.latest_news])),
    ),
    "gold at the end": (SharedGame, "_won", lambda screen: screen._victory("", [], range(5), {})),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_caught(tmp_path, monkeypatch, leak):
    monkeypatch.setattr(*LEAKS[leak])
    assert any(real != twin for real, twin in messages_of_two_worlds(tmp_path, 0, monkeypatch))


def test_a_leak_to_a_partner_is_caught(tmp_path, monkeypatch):
    """One of the two children is watched, and may know what the other may not."""
    caught = []
    for seat in (0, 1):
        monkeypatch.setattr(SharedGame, "_onlooker", seat)
        sent = messages_of_two_worlds(tmp_path / str(seat), 0, monkeypatch, sharing=2)
        caught.append(any(real != twin for real, twin in sent))
    assert sorted(caught) == [False, True]
