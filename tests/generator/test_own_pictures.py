"""An edition's own dogs, backs, treasure, tiles and cover, read back from paper."""

from itertools import combinations

import cv2
import numpy as np
import pikepdf
import pytest
from PIL import Image

from robin_hound.generator import Options, print_kit
from robin_hound.templates import load_spec
from robin_hound.templates.faces.pieces import DOG_COLORS
from robin_hound.templates.graphics.pictures import channels
from support.own_pictures import COLORS, plain, things_seen, where, whole_edition
from support.pictures import picture
from support.readback import printed

DOGS = {thing for thing in COLORS if thing.startswith("dog")}
TITLE = "The great hunt of the Miller family"
SACKCLOTH = (0xE9, 0xC9, 0x8B)


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    return whole_edition(tmp_path_factory.mktemp("whole"), more=f'game.title = "{TITLE}"')


def patches(image, color):
    """The width, height and area of each."""
    stats = cv2.connectedComponentsWithStats(where(image, color).astype(np.uint8))[2][1:]
    return [(width, height, area) for _, _, width, height, area in stats if area > 100]


def assert_whole(image, thing, size, times=1):
    found = patches(image, COLORS[thing])
    assert len(found) == times, thing
    for width, height, area in found:
        assert area > 0.995 * width * height, f"something covers {thing}"
        short, long = sorted((width, height))  # a box may lie across its sheet
        assert short == pytest.approx(long * min(size) / max(size), abs=2), f"{thing} is cut or stretched"


def images_in(file):
    with pikepdf.open(file.path) as pdf:
        images = (each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image")
        return [image.read_raw_bytes() for image in images]


@pytest.mark.parametrize(("size", "tiles"), [((600, 400), 8), ((300, 900), 4), ((900, 150), 12), ((600, 600), 8)])
def test_each_picture_is_whole_on_its_piece(tmp_path, size, tiles):
    spec = whole_edition(tmp_path, size, f"game.forest_tiles = {tiles}\ngame.gang_size = 4")
    kit = printed(tmp_path / "out", spec=spec, parts="cards,board,rules,box", sets=2)
    cards, board = kit["cards"], kit["board"]
    for piece in {piece["id"]: piece for piece in board.pieces if piece["id"] in COLORS}.values():
        assert_whole(board.upright(piece, 8), piece["id"], size, 2 if piece["kind"] == "dog" else 1)
    for (kind, side), piece in {(piece["kind"], piece["side"]): piece for piece in cards.pieces}.items():
        if (thing := kind if side == "front" else f"{kind}-back") in COLORS:
            assert_whole(cards.upright(piece, 8), thing, size)
    assert_whole(kit["rules"].image(1), "cover", size)
    sheets = (kit["box"].image(page) for page in range(1, kit["box"].pages + 1))
    first_lid, _ = (sheet for sheet in sheets if patches(sheet, COLORS["cover"]))
    assert_whole(first_lid, "cover", size)


def test_the_rulebook_the_guide_and_the_aids_show_the_same_pieces(kit, edition):
    files = kit(spec=edition, parts="all")
    rules, guide, cards = files["rules"], files["guide"], files["cards"]
    assert set().union(*(things_seen(rules.image(page)) for page in range(1, rules.pages + 1))) == set(COLORS)
    assert {"robber-back", "castle", "dog-1"} <= things_seen(guide.image(1)) | things_seen(guide.image(2))
    front, back = (next(card for card in cards.side(side) if card["id"] == "aid") for side in ("front", "back"))
    assert things_seen(cards.upright(front)) == {"dog-1", "dog-2"}
    assert things_seen(cards.upright(back)) == {"dog-1", "castle", "treasure-back"}
    assert rules.text(1).startswith(TITLE)
    assert next(rules.type_sizes(1)) >= 16


def test_each_picture_is_stored_once(kit, edition):
    files = kit(spec=edition, parts="all")
    assert len(images_in(files["rules"])) == len(COLORS)
    assert len(images_in(files["cards"])) == len(
        ["robber-back", "treasure-back", "treasure", "dog-1", "dog-2", "castle"]
    )


def test_the_worksheets_have_the_editions_dogs_castle_and_treasure_back(tmp_path):
    shown = {"dog-1": 600, "dog-2": 500, "castle": 400, "treasure-back": 300}
    for thing, width in shown.items():
        (tmp_path / f"{thing}.png").write_bytes(plain(COLORS[thing], (width, 600)))
    (tmp_path / "own.toml").write_text("".join(f'pictures.{each}.picture = "{each}.png"\n' for each in shown))
    assert len(images_in(printed(tmp_path, spec=tmp_path / "own.toml", parts="worksheets")["worksheets"])) == len(shown)


@pytest.mark.parametrize("ink", ["color", "saver"])
def test_each_dog_keeps_its_colour_and_name(kit, edition, ink):
    board = kit(spec=edition, parts="board", ink=ink)["board"]
    dogs = sorted((piece for piece in board.pieces if piece["kind"] == "dog"), key=lambda piece: piece["id"])
    for dog, color in zip(dogs, DOG_COLORS, strict=True):
        assert where(board.upright(dog), tuple(channels(color))).mean() > 0.08
    assert "Dotty" in board.text(piece=dogs[0])


def test_a_treasure_card_shows_as_many_bags_as_it_is_worth(tmp_path):
    spec = whole_edition(tmp_path, more="treasures = { 1 = 7, 2 = 7, 3 = 7, 9 = 1 }")
    cards = printed(tmp_path, spec=spec, reprint="treasure-1,treasure-2,treasure-3,treasure-9")["cards"]
    for bags, card in zip((1, 2, 3, 9), cards.side("front"), strict=True):
        areas = [area for _, _, area in patches(cards.upright(card, 12), SACKCLOTH)]
        assert sum(area > max(areas) / 2 for area in areas) == bags
        assert cards.text(piece=card).startswith(f"{bags} {bags} bag")


@pytest.mark.parametrize("ink", ["color", "saver", "outline"])
def test_backs_of_a_kind_are_alike_and_the_kinds_differ_even_with_one_picture(tmp_path, ink):
    (tmp_path / "logo.png").write_bytes(picture())
    (tmp_path / "own.toml").write_text(
        '[pictures]\nrobber-back.picture = "logo.png"\ntreasure-back.picture = "logo.png"'
    )
    wanted = "fox,owl+crest,treasure-1,treasure-3"
    cards = printed(tmp_path, spec=tmp_path / "own.toml", reprint=wanted, ink=ink, sets=2)["cards"]
    backs = [(card["kind"], np.asarray(cards.upright(card).convert("L"), int)) for card in cards.side("back")]
    for (kind, back), (other_kind, other) in combinations(backs, 2):
        unlike = (np.abs(back - other) > 30).mean()
        assert unlike < 0.005 if kind == other_kind else unlike > 0.25


def test_images_for_a_print_shop_and_demo_cards_have_them_too(edition, tmp_path):
    print_kit(Options(out=tmp_path, spec=edition, format="print-shop", parts="cards"))
    assert things_seen(Image.open(next(tmp_path.glob("*/back-robber.png")))) == {"robber-back"}
    demo = printed(tmp_path, spec=edition, parts="cards,board", card_size="demo", sets=2)
    dog = next(piece for piece in demo["board"].pieces if piece["id"] == "dog-1")
    assert_whole(demo["board"].upright(dog), "dog-1", (600, 400))
    pages = (file.image(page, 1) for file in demo.values() for page in range(1, file.pages + 1))
    assert {"treasure", *DOGS} <= set().union(*map(things_seen, pages))


def test_all_games_of_a_class_share_the_pictures(edition, tmp_path):
    (tmp_path / "2a").mkdir()
    for number in range(7):
        (tmp_path / "2a" / f"Child {number}.png").write_bytes(picture((30 * number, 0, 0)))
    print_kit(Options(out=tmp_path / "out", spec=edition, drawings=tmp_path / "2a", parts="board"))
    games = [load_spec(file) for file in (tmp_path / "out").glob("*.toml")]
    assert len(games) > 1
    assert all(game.pictures == load_spec(edition).pictures for game in games)
