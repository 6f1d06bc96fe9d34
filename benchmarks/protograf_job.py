"""The cards and tiles as a protograf user would make them: no dogs, no rulebook and no embedded font.

printing.py runs this in a folder that holds a copy of our pictures in art/.
"""

from protograf import Card, CardBack, Create, Deck, Save, image, text

CAST = ["fox", "owl", "hare", "badger", "boar", "hedgehog"]


def whole_card(picture):
    return image(f"art/{picture}.svg", x=0, y=0, width=63, height=88)


Create(filename="cards.pdf", paper="A4", units="mm", margin=6.35)
Deck(cards=57, width=63, height=88, grid_marks=True)
for number, robber in enumerate(CAST):
    start = number * 6 + 1
    Card(f"{start}-{start + 5}", whole_card(f"robber-{robber}"), text(text=robber.title(), x=31.5, y=80, font_size=17))
    Card(f"{start + 3}-{start + 5}", image("art/crest.svg", x=44, y=4.5, width=14.5, height=17))
for bags in range(1, 4):
    start = 30 + bags * 7
    Card(f"{start}-{start + 6}", whole_card(f"treasure-{bags}"), text(text=str(bags), x=11, y=14, font_size=25))
CardBack("1-36", whole_card("back-robber"))
CardBack("37-57", whole_card("back-treasure"))
Save()

Create(filename="tiles.pdf", paper="A4", units="mm", margin=6.35, globals_reset=True)
Deck(cards=9, width=120, height=60, grid_marks=True)
for number, scene in enumerate(["castle", *(f"forest-{n}" for n in range(1, 9))], 1):
    Card(str(number), image(f"art/{scene}.svg", x=0, y=0, width=120, height=60))
Save()
