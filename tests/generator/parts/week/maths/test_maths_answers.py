"""The keys' answers, found again by other means: by drawing card after card, and by walking step by step."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from robin_hound.engine import Game, make_bot
from robin_hound.generator.parts.week.maths import chance, gold, ring, tallies
from robin_hound.templates.edition.spec import load_spec

USUAL = load_spec().rules
EDITIONS = {
    "usual": USUAL,
    "small": replace(USUAL, forest_tiles=4, gang_size=3, winning_gold=7, winning_treasures=4),
    "long-ring": replace(USUAL, forest_tiles=20, gang_size=6, winning_gold=14, plain_copies=0, crest_copies=6),
    "ring-of-one-move": replace(USUAL, forest_tiles=4),
    "two-threes": replace(USUAL, treasures=((1, 12), (2, 7), (3, 2))),
    "rich": replace(USUAL, treasures=((1, 30), (9, 30)), winning_gold=16, winning_treasures=9),
    "far-from-a-win": replace(USUAL, treasures=((1, 99), (2, 99)), winning_gold=99, winning_treasures=30),
    "one-of-each": replace(USUAL, gang_size=2, plain_copies=1, crest_copies=0, max_players=3, winning_treasures=1),
}
every_edition = pytest.mark.parametrize("rules", EDITIONS.values(), ids=EDITIONS)


def has_won(rules, cards):
    return len(cards) >= rules.winning_treasures or sum(cards) >= rules.winning_gold


def draws(rules, cards):
    """Every order in which one player can draw that many treasures before the game stops."""
    deck = Counter(dict(rules.treasures))
    orders = product(deck, repeat=cards)
    return [order for order in orders if Counter(order) <= deck and not has_won(rules, order[:-1])]


def richest_first(cards):
    return tuple(sorted(cards, reverse=True))


def tiles_stepped_on(rules, start, steps):
    tiles = [*range(rules.forest_tiles + 1)] * 9
    return tiles[start + 1 : start + 1 + steps]


def word_for(cases):
    return "certain" if all(cases) else "possible" if any(cases) else "impossible"


@every_edition
def test_the_ways_are_all_that_a_player_can_draw(rules):
    goal = gold.goal(rules)
    orders = (order for cards in range(1, goal.most_cards + 1) for order in draws(rules, cards))
    assert sorted(goal.ways) == sorted({richest_first(order) for order in orders if sum(order) == goal.bags})


def test_a_way_that_needs_more_cards_than_there_are_is_left_out():
    assert (3, 3, 3, 1) in gold.goal(USUAL).ways
    assert gold.goal(EDITIONS["two-threes"]).bags == 10
    assert (3, 3, 3, 1) not in gold.goal(EDITIONS["two-threes"]).ways


@every_edition
def test_the_key_has_every_way_to_fill_the_empty_cards(rules):
    goal = gold.goal(rules)
    for gaps in (1, 2):
        for shown, rests in gold.with_gaps(goal, gaps, 3).items():
            orders = [order for order in draws(rules, len(shown) + gaps) if sum(order) == goal.bags]
            assert set(rests) == {richest_first(order[-gaps:]) for order in orders if order[:-gaps] == shown}


@every_edition
def test_too_few_cards_never_reach_the_goal(rules):
    goal = gold.goal(rules)
    richest = gold.too_few(rules, goal)
    assert all(sum(order) <= sum(richest) < goal.bags for order in draws(rules, len(richest)))


@every_edition
def test_each_walk_ends_where_counting_ends(rules):
    walks = [ring.first_walk(rules), *ring.to_count_on(rules), *ring.journey(rules), *ring.to_work_back(rules)]
    for walk in walks:
        tiles = tiles_stepped_on(rules, walk.start, walk.steps)
        assert 1 <= walk.steps <= rules.gang_size
        assert (walk.end, walk.earns_treasure) == (tiles[-1], 0 in tiles)
    slip = ring.past_the_castle(rules)
    assert slip.start + slip.steps > rules.forest_tiles  # or Robin would be right


@every_edition
def test_the_rings_riddles_have_just_the_keys_answers(rules):
    lengths = range(1, rules.gang_size + 1)
    in_reach = [tile for tile in range(rules.lap) if 0 in tiles_stepped_on(rules, tile, rules.gang_size)]
    assert ring.within_reach(rules) == in_reach
    pairs = ring.home_in_two(rules)
    to_go = rules.lap - pairs[0][0].start
    assert [(a.steps, b.steps) for a, b in pairs] == [pair for pair in product(lengths, lengths) if sum(pair) == to_go]
    moves = ring.equal_moves(rules)
    tried = {steps: tiles_stepped_on(rules, moves[0].start, steps * len(moves)) for steps in lengths}
    fitting = [steps for steps, tiles in tried.items() if tiles[-1] == moves[-1].end and tiles.count(0) == 1]
    assert fitting == [moves[0].steps]


def test_the_tallies_are_of_games_that_were_played():
    """Told from the table before and after each move, and not from the engine's events."""
    games = []
    for seed in range(12):
        game, bot, turns = Game.new(USUAL, 3, seed), make_bot("easy", seed), []
        while game.winner is None:
            seat, move = game.to_move, bot.choose(game.view(game.to_move))
            before, game = game, game.play(move)
            steps = (game.dogs[seat] - before.dogs[seat]) % 9
            turns.append((seat, "keep" if move.action == "keep" else "gift" if steps else "duplicate", steps))
        games.append(turns)
    assert tallies.turns(USUAL) in ([kind for _, kind, _ in turns][:20] for turns in games)
    assert tallies.steps_walked(USUAL) in ([steps for *_, steps in turns if steps][:16] for turns in games)
    moves = list(tallies.blot(USUAL).moves)
    of_one_dog = ([steps for who, _, steps in turns if steps and who == seat] for turns in games for seat in range(3))
    assert moves in (walked[: len(moves)] for walked in of_one_dog)


@every_edition
def test_the_blot_can_be_worked_out_from_what_is_shown(rules):
    blot = tallies.blot(rules)
    missing = blot.laps * (rules.forest_tiles + 1) + blot.tile - sum(s for s in blot.moves if s != blot.hidden)
    assert missing / blot.hidden == blot.moves.count(blot.hidden) > 0


@every_edition
def test_a_piles_verdict_holds_for_each_of_its_cards(rules):
    piles = chance.piles(rules)
    assert {pile.verdict for pile in piles} == set(chance.VERDICTS)
    for pile in piles:
        assert Counter(pile.cards) <= Counter(rules.robber_deck())
        assert pile.verdict == word_for([card.robber == rules.cast[0] for card in pile.cards])


@every_edition
def test_a_gifts_verdict_holds_for_every_card_that_can_be_hidden(rules):
    given, *deck = rules.robber_deck()
    for gift in chance.gifts(rules):
        hands = ([card.robber for card in (*gift.seen, *rest)] for rest in combinations(deck, gift.unseen))
        steps = [0 if given.robber in hand else len(hand) + 1 for hand in hands if len(set(hand)) == len(hand)]
        assert gift.verdict == word_for([each == gift.steps for each in steps])
        assert set(gift.outcomes) == set(steps)


@every_edition
def test_a_verdict_on_the_next_treasure_holds_for_all_hidden_gold(rules):
    question = chance.next_card(rules)

    def enough(cards):
        return has_won(rules, cards) if question.bags is None else sum(cards) >= question.bags

    assert any(hoard.verdict != "impossible" for hoard in question.hoards())
    for hoard in question.hoards():
        orders = draws(rules, hoard.unseen + 1)
        assert hoard.verdict == word_for([enough(order) for order in orders])
        assert (hoard.least, hoard.most) == (min(map(sum, orders)), max(map(sum, orders)))
    if secrets := question.secrets():
        orders = draws(rules, secrets[0].cards + 1)
        can, need_not = ({richest_first(o[:-1]) for o in orders if enough(o) == wanted} for wanted in (True, False))
        assert {secret.seen for secret in secrets} == can & need_not
