"""The rules once more, written from the rulebook and without the engine, to judge tasks by what a child can see."""

from dataclasses import dataclass, field
from itertools import product


@dataclass
class Result:
    """What one move comes to. `claimers` may take a refused card, and `gang_claimers` would have a gang by it."""

    taker: int | None = None
    duplicate: bool = False
    steps: dict = field(default_factory=dict)
    earners: dict = field(default_factory=dict)  # seat: "castle" or "gang"
    gang: int | None = None  # whose hand is full, cashed or not
    winner: int | None = None
    won_by: str | None = None
    claimers: list = field(default_factory=list)
    gang_claimers: list = field(default_factory=list)


def hidden_worlds(game, drawers):
    """Each sum of gold that the rivals among `drawers` may have, with each card that each of them may draw."""
    kinds = [bags for bags, _ in game.rules.treasures]
    sums = [
        sorted({sum(cards) for cards in product(kinds, repeat=len(own)) if sum(cards) < game.rules.winning_gold})
        if seat in drawers - {0}
        else [sum(own)]
        for seat, own in enumerate(game.treasures)
    ]
    return product(product(*sums), product(kinds, kinds if len(drawers) > 1 else kinds[:1]))


def play(game, notation, gold, draws):
    """None if the move is not allowed. Of `game`, only what lies open on the table is read."""
    rules, me, result, draws = game.rules, game.to_move, Result(), list(draws)
    hands = [{card.robber for card in hand} for hand in game.hands]
    action, *words = notation.split()
    robber, _, crest = (words[0] if words else str(game.offer.card)).partition("+")

    def draw(seat, why):
        if result.winner is None:
            result.earners[seat] = why
            by_gold = gold[seat] + draws.pop(0) >= rules.winning_gold
            by_cards = len(game.treasures[seat]) + 1 >= rules.winning_treasures
            if by_cards or by_gold:
                result.winner, result.won_by = seat, "cards" if by_cards else "gold"

    def walk(seat, steps):
        result.steps[seat] = steps
        if game.dogs[seat] + steps > rules.forest_tiles:
            draw(seat, "castle")

    if action in ("refuse", "decline"):
        later = [(me + step) % len(hands) for step in range(1, len(hands))]
        asked = later[: later.index(game.turn)] if action == "decline" else later
        result.claimers = [seat for seat in asked if not crest and robber not in hands[seat]]
        result.gang_claimers = [seat for seat in result.claimers if len(hands[seat]) + 1 == rules.gang_size]
        return result
    seat = int(words[2]) if action == "give" else me
    if action != "give" and (crest or robber in hands[me]):
        return None
    if robber in hands[seat]:
        result.duplicate = True
        if rules.duplicate_moves:
            walk(seat, len(hands[seat]))
        return result
    result.taker = seat
    if action == "give":
        walk(me, len(hands[seat]) + 1)
    if len(hands[seat]) + 1 == rules.gang_size:
        result.gang = seat
        draw(seat, "gang")
    return result


def right_answers(scenario, gold, draws):
    game, question = scenario.game, scenario.question
    if question is None:
        results = {move: result for move in scenario.verdicts if (result := play(game, move, gold, draws))}
        furthest = max(result.steps.get(0, 0) for result in results.values())
        return {move for move, result in results.items() if set(scenario.goals) <= _goals_met(result, furthest)}
    seat = game.to_move if question.seat is None else question.seat
    if question.move is None:
        hands = [[card.robber for card in hand] for hand in game.hands]
        holders = [other for other, hand in enumerate(hands) if question.robber in hand]
        answers = {"holder": holders or ["nobody"], "held": hands[seat], "cards": [len(hands[seat])]}
    else:
        result = play(game, str(question.move), gold, draws)
        steps, goes_on = result.steps.get(seat, 0), result.winner is None
        discarded = result.taker is None or result.earners.get(result.taker) == "gang"
        answers = {
            "steps": [steps],
            "tile": [(game.dogs[seat] + steps) % (game.rules.forest_tiles + 1)],
            "earner": list(result.earners) or ["nobody"],
            "winner": ["nobody" if goes_on else result.winner],
            "next": [(game.turn + 1) % game.players] * goes_on,
            "turned": [int(goes_on)],
            "destination": [result.taker] * (result.taker is not None) + ["discards"] * discarded,
        }
    return set(map(str, answers[question.ask]))


def _goals_met(result, furthest):
    rivals_gain = result.taker not in (None, 0) or bool(result.steps.keys() - {0})
    met = {
        "collect": result.taker == 0,
        "walk": 0 in result.steps,
        "walk-far": result.steps.get(0) == furthest,
        "treasure": 0 in result.earners,
        "gang": result.gang == 0,
        "win": result.winner == 0,
        "no-rival-treasure": not (result.earners.keys() - {0} or result.gang_claimers),
        "no-help": not (rivals_gain or result.claimers),
        "no-helpful-gift": not rivals_gain,
    }
    return {goal for goal, is_met in met.items() if is_met}
