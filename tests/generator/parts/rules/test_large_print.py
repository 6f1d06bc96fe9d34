"""`--card-size large`: the deck, its rulebook, and the ring and the box that must hold them."""

import math
from itertools import product

import numpy as np
import pytest

from robin_hound.engine import RobinHoundError
from robin_hound.generator import Options
from robin_hound.generator.job import job_for
from robin_hound.generator.parts.box import box_sheets
from robin_hound.generator.parts.box_size import inside_of_the_box
from robin_hound.generator.parts.rules.rulebook import rulebook
from robin_hound.templates.faces.ring import Ring
from robin_hound.templates.wording.messages import built_in_messages
from support.readback import check_pdf

LABELS = ("before", "after", "keep_word", "give_word", "your_hand", "discards_word", "refuse_word", "claim_word")


def smallest_type(file):
    return min(size for page in range(1, file.pages + 1) for size in file.type_sizes(page))


@pytest.fixture(scope="module")
def files(kit):
    return kit(card_size="large", parts="cards,rules", lang="de", paper="letter")


@pytest.mark.parametrize(("lang", "paper"), [("de", "letter"), ("en", "a4"), ("zh", "letter")])
def test_the_rulebook_has_no_type_under_18_pt_and_loses_no_words(kit, files, lang, paper):
    large = (files if lang == "de" else kit(card_size="large", parts="rules", lang=lang, paper=paper))["rules"]
    check_pdf(large, lang, [1, 4, large.pages])
    assert smallest_type(large) > 17.99
    messages, lines = built_in_messages(lang), "".join(large.text().split())
    for key in ("credit", "story", "castle", "win", "always", "pro_move", "pro_refuse"):
        assert "".join(messages.text(f"rules.{key}").split()) in lines
    # In a picture, a label is a line of its own or shares one with other labels.
    words = [messages.dog_name(0), messages.dog_name(1), *(messages.text(f"rules.{key}") for key in LABELS)]
    found = set()
    for line in (line for page in range(1, large.pages + 1) for line in large.lines(page).splitlines()):
        held = [word for word in words if word in line]
        if len("".join(line.split())) == len("".join("".join(held).split())):
            found.update(held)
    assert found == set(words)


def test_long_names_and_a_long_ring_bring_no_small_type(kit, tmp_path):
    spec = tmp_path / "long.toml"
    spec.write_text(
        '[game]\nforest_tiles = 30\ngang_size = 3\ndogs = ["Wolfgang Wuffberg"]\n'
        f'title = "{"Wild " * 8}"\n[robbers.fox]\nname = "Reineke the Most Terrible"'
    )
    rules = kit(card_size="large", parts="rules", lang="en", spec=spec)["rules"]
    assert smallest_type(rules) > 17.99
    assert "Wolfgang Wuffberg" in rules.text()


def test_the_whole_deck_is_large_with_large_type(files):
    cards = files["cards"]
    assert len(cards.side("front")) == len(cards.side("back")) == 62
    assert min(min(piece["width"], piece["height"]) for piece in cards.pieces) >= 80
    assert min(cards.type_sizes(2 * 15)) >= 18  # backs, of treasures and aids
    assert {round(size) for size in cards.type_sizes(1)} == {8, 35}  # the sheet's label, and the names


def test_a_robber_stands_on_white_and_its_coat_of_arms_is_large(files):
    cards = {card["id"]: card for card in files["cards"].side("front")}
    plain, crested = (np.asarray(files["cards"].upright(cards[name], 2).convert("L")) for name in ("owl", "owl+crest"))
    assert (plain[30:180, 24:144] == 255).mean() > 0.3
    rows, columns = np.nonzero(np.abs(plain.astype(int) - crested)[4:-4, 4:-4] > 40)
    assert np.ptp(columns) / 2 > 24 and np.ptp(rows) / 2 > 28


def test_two_cards_lie_in_the_ring_and_the_rules_put_the_pile_beside_it(files):
    card = files["cards"].pieces[0]
    assert all(math.hypot(card["width"], card["height"] / 2) < Ring(lap).inner_radius for lap in (5, 9, 41))
    assert "Räuberkarten und legt sie verdeckt neben den Ring" in files["rules"].text()


def test_the_box_takes_the_cards_and_the_rules_folded_twice():
    for paper, sides in product(("a4", "letter"), ("duplex", "fold")):
        job = job_for(Options(card_size="large", paper=paper, sides=sides, lang="de"))
        inside, stack = inside_of_the_box(job, job.finished_card_thickness), 62 * job.finished_card_thickness
        assert inside.width > max(117 + 40, job.paper.height / 2) and inside.height > max(84 + 28, job.paper.width / 2)
        assert inside.depth > stack + 9 * 0.3 + len(rulebook(job).pages) * 4 * 0.1
        assert box_sheets(job).pages


def test_a_print_shop_is_refused_with_the_remedy(kit):
    with pytest.raises(RobinHoundError, match="--format png"):
        kit(card_size="large", format="print-shop", lang="en")
