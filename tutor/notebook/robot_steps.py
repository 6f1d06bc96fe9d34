"""The code in the robots' notebook. `# key` stands for the comment `robots.comment.key`."""

FIRST_LINES = """\
from robin_hound.engine import make_bot
from robin_hound.tutor.robots import Arena

arena = Arena({arguments})"""

_KEEP_IF_YOU_CAN = """\
        for move in view.legal_moves():
            if move.action == "keep":
                return move
"""

# Each step has the words `robots.step.<name>`.
STEPS = {
    "view": "view = arena.view(seed=1)\nview",
    "hand": "view.hand",
    "moves": "view.legal_moves()",
    "hasty": """\
class Hasty:
    def choose(self, view):
        return view.legal_moves()[0]


arena.test(Hasty())""",
    "watch": "arena.watch(Hasty())",
    "collector": f"""\
class Collector:
    def choose(self, view):
{_KEEP_IF_YOU_CAN}\
        return view.legal_moves()[0]  # otherwise


arena.test(Collector())""",
    "review": "arena.review(Collector(), seed=0)",
    "scribe": f"""\
class Scribe:
    def __init__(self):
        self.gifts = []  # empty_list

    def choose(self, view):
{_KEEP_IF_YOU_CAN}\
        for move in view.legal_moves():
            if move.action == "give" and move.card.robber not in self.gifts[-3:]:
                self.gifts.append(move.card.robber)  # write_down
                return move
        return view.legal_moves()[0]


arena.test(Scribe())""",
    "history": """\
def robbers_of(view, seat):
    robbers = []
    for event in view.history:
        if event.kind == "keep" and event.seat == seat:  # kept
            robbers.append(event.card.robber)
        if event.kind == "gift" and event.to == seat:  # was_given
            robbers.append(event.card.robber)
        if event.kind == "gang" and event.seat == seat:  # gang
            robbers = []
    return robbers


robbers_of(view, 1)""",
    "elephant": f"""\
class Elephant:
    def choose(self, view):
{_KEEP_IF_YOU_CAN}\
        for move in view.legal_moves():
            if move.action == "give" and move.card.robber not in robbers_of(view, move.to):
                return move
        return view.legal_moves()[0]


arena.test(Elephant(), against="easy")""",
    "professor": """\
class Professor:
    def points(self, view, move):
        if move.action == "keep":
            return 3 + len(view.hand)  # nearer
        if move.action == "give" and move.card.robber not in robbers_of(view, move.to):
            return 1 + view.hand_sizes[move.to]  # steps
        return 0

    def choose(self, view):
        best = view.legal_moves()[0]
        for move in view.legal_moves():
            if self.points(view, move) > self.points(view, best):
                best = move
        return best


arena.test(Professor())""",
    "tournament": """\
robots = [Hasty(), Collector(), Scribe(), Elephant(), Professor(), make_bot("medium")]
arena.tournament(robots, games=60)""",
    "play": "arena.play(Professor())",
    "own": """\
class MyBot:
    def choose(self, view):
        moves = view.legal_moves()
        # your_idea
        return moves[-1]


arena.test(MyBot())""",
}
# The steps that begin a chapter, and its picture.
CHAPTERS = {
    "view": "icon-look",
    "hasty": "robber-hare",
    "watch": "dog-1",
    "collector": "robber-hedgehog",
    "review": "robin-thinking",
    "scribe": "robber-badger",
    "history": "robber-fox",
    "professor": "robber-owl",
    "tournament": "icon-winner",
    "play": "dog-2",
    "own": "icon-crayon",
}
