"""Every value of every option meets every value of every other in some kit."""

import random
from itertools import combinations, product
from pathlib import Path
from statistics import median

import pytest
from PIL import Image

from robin_hound.generator import Options, print_kit
from robin_hound.generator.file_names import file_name
from robin_hound.generator.job import job_for
from robin_hound.generator.options import PARTS
from robin_hound.templates.wording.languages import built_in_codes
from support.readback import Printed, check_pdf

CHOICES = {
    "lang": list(built_in_codes()),
    "paper": ["a4", "letter"],
    "parts": ["guide,cards,board,rules", "guide,cards,box,calibration", "guide,worksheets"],
    "sides": ["duplex", "duplex-short", "manual", "fold", "fronts"],
    "offset_x": [0, -4],
    "offset_y": [0, 4],
    "ink": ["color", "saver", "outline"],
    "card_size": ["poker", "mini", "demo"],
    "sets": [1, 2],
    "reprint": [(), "hare+crest,treasure-1,forest-2,dog-5"],
    "card_thickness": [0.3, 0.53],
    "format": ["pdf", "png", "print-shop"],
}


def allowed(options):
    one_sided_offset = options["sides"] in ("fold", "fronts") and (options["offset_x"] or options["offset_y"])
    return not one_sided_offset and (options["format"] != "print-shop" or options["card_size"] == "poker")


def pairwise():
    every = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]
    pool = random.Random(1).sample([options for options in every if allowed(options)], 1500)
    pairs = [set(combinations(options.items(), 2)) for options in pool]
    missing, chosen = set().union(*pairs), []
    while missing:
        best = max(range(len(pool)), key=lambda index: len(pairs[index] & missing))
        chosen.append(pool[best])
        missing -= pairs[best]
    return chosen


SWEEP = pairwise()


def test_the_sweep_misses_only_the_six_refused_pairs():
    met = set().union(*(combinations(options.items(), 2) for options in SWEEP))
    assert len(met) == sum(len(a) * len(b) for a, b in combinations(CHOICES.values(), 2)) - 6


@pytest.mark.slow
@pytest.mark.parametrize("options", SWEEP, ids=lambda options: "-".join(map(str, options.values())))
def test_the_kit_builds_and_reads_back(options, tmp_path):
    files = [Printed(**file) for file in print_kit(Options(out=tmp_path, **options))["files"]]
    assert {Path(file.path) for file in files} == {path for path in tmp_path.rglob("*") if path.is_file()}
    for file in files:
        if file.path.endswith(".pdf"):
            check_pdf(file, options["lang"], {1, min(2, file.pages), file.pages})
            assert file.part != "guide" or file.pages <= 1 + (options["sides"] == "manual")
        elif file.path.endswith(".png"):
            (piece,) = file.pieces
            size = [round(piece[side] / 25.4 * 300) for side in ("width", "height")]
            with Image.open(file.path) as image:
                assert list(image.size) == ([825, 1125] if options["format"] == "print-shop" else size)
    cards = [
        piece for file in files if file.part == "cards" and file.path.endswith(".pdf") for piece in file.side("front")
    ]
    if cards:
        each_set = 2 if options["reprint"] else 20 if options["card_size"] == "demo" else 62
        assert len(cards) == each_set * options["sets"]


def test_the_guide_for_everything_at_once_has_two_pages_in_type_that_can_be_read(kit):
    options = {"lang": "de", "paper": "letter", "ink": "outline", "sets": 2, "offset_x": -1.5, "sides": "duplex-short"}
    guide = kit(parts=",".join(PARTS), **options)["guide"]
    check_pdf(guide, "de")
    assert guide.pages == 2
    assert all(median(guide.type_sizes(page)) > 8.99 for page in (1, 2))


@pytest.mark.parametrize(
    "option", ["sides", "offset_x", "offset_y", "ink", "card_size", "sets", "reprint", "card_thickness"]
)
def test_a_file_that_an_option_changes_gets_another_name(option, kit):
    parts = "guide,cards,board,rules,box,calibration,drawing-sheet,blank-cards"
    usual, variant = kit(parts=parts), kit(parts=parts, **{option: CHOICES[option][1]})
    for part, file in variant.items():
        same_name = Path(file.path).name == Path(usual[part].path).name
        assert same_name == (Path(file.path).read_bytes() == Path(usual[part].path).read_bytes()), part


def test_an_edition_is_named_in_its_files(tmp_path):
    spec = tmp_path / "Klasse 2b & Jörg.toml"
    spec.write_text("")
    assert file_name(job_for(Options(spec=spec)), "cards") == "robin-hound-en-a4-cards-klasse-2b-jörg.pdf"
