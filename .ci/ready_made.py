"""Regenerate the ready-made kits in output/. With --check, only say which ones look out of date."""

import argparse
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

import pypdfium2
from PIL import ImageChops

from robin_hound.generator import Options, print_kit
from robin_hound.generator.file_names import file_title
from robin_hound.templates.wording.messages import built_in_messages

OUTPUT = Path(__file__).resolve().parent.parent / "output"
KITS = [("en", "a4"), ("de", "a4"), ("zh", "a4"), ("en", "letter")]
# Each folder of a kit, with the options of what is in it. The usual edition lies in output/ itself.
EDITIONS = {
    "usual": [{}],
    "1-fold": [{"sides": "fold"}],
    "2-manual": [{"sides": "manual"}],
    "3-saver": [{"ink": "saver"}],
    "3-saver-fold": [{"ink": "saver", "sides": "fold"}],
    "3-saver-manual": [{"ink": "saver", "sides": "manual"}],
    "4-outline": [{"ink": "outline"}],
    "4-outline-fold": [{"ink": "outline", "sides": "fold"}],
    "4-outline-manual": [{"ink": "outline", "sides": "manual"}],
    "5-box": [{"parts": "box"}, {"parts": "box", "sides": "fold"}],
    "6-calibration": [{"parts": "calibration"}, {"parts": "calibration", "sides": "manual"}],
    "7-worksheets": [{"parts": "worksheets"}],
    "8-drawing-sheet": [{"parts": "drawing-sheet"}, {"parts": "drawing-sheet", "ink": "outline"}],
    "9-blank-cards": [
        {"parts": "blank-cards"},
        {"parts": "blank-cards", "sides": "fold"},
        {"parts": "blank-cards", "ink": "saver"},
        {"parts": "blank-cards", "ink": "saver", "sides": "fold"},
        {"parts": "blank-cards", "ink": "outline"},
        {"parts": "blank-cards", "ink": "outline", "sides": "fold"},
    ],
}
WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
# Another version of a library may move an edge by a hair, which is not a stale kit.
HARMLESS_DIFFERENCE = 24


def write_kits(folder: Path) -> None:
    lines = ["# Robin Hound"]
    for lang, paper in KITS:
        words = WORDS[lang]
        lines += ["", f"## {words['title']}, {paper.title()}", "", words["advice"], "", row(words["columns"])]
        lines.append("|---|---|---|")
        shutil.rmtree(folder / f"{lang}-{paper}", ignore_errors=True)
        for edition, runs in EDITIONS.items():
            out = folder if edition == "usual" else folder / f"{lang}-{paper}" / edition
            kits = [print_kit(Options(lang=lang, paper=paper, out=out, **options)) for options in runs]
            links = [link(file, folder, lang, len(runs) > 1) for kit in kits for file in kit["files"]]
            lines.append(row([*words[edition], " · ".join(links)]))
    (folder / "README.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


def row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def link(file: dict, folder: Path, lang: str, has_variants: bool) -> str:
    path = Path(file["path"])
    title = file_title(built_in_messages(lang), file["part"], file.get("role", ""))
    variant = path.stem.partition(file["part"])[2].replace("-", " ") if has_variants else ""
    return f"[{title}{variant}]({path.relative_to(folder).as_posix()})"


def look_alike(first: Path, second: Path) -> bool:
    if (is_same := first.read_bytes() == second.read_bytes()) or first.suffix != ".pdf":
        return is_same
    with pypdfium2.PdfDocument(first) as one, pypdfium2.PdfDocument(second) as other:
        return len(one) == len(other) and all(map(pages_look_alike, one, other))


def pages_look_alike(one: pypdfium2.PdfPage, other: pypdfium2.PdfPage) -> bool:
    if one.get_size() != other.get_size():
        return False
    difference = ImageChops.difference(one.render(1).to_pil(), other.render(1).to_pil())
    return all(most <= HARMLESS_DIFFERENCE for _, most in difference.getextrema())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        write_kits(OUTPUT)
        return
    with tempfile.TemporaryDirectory() as folder:
        write_kits(Path(folder))
        pairs = [(OUTPUT / fresh.relative_to(folder), fresh) for fresh in Path(folder).rglob("*.*")]
        stale = [ours.name for ours, fresh in pairs if not (ours.exists() and look_alike(ours, fresh))]
    if stale:
        sys.exit(f"Stale in output/: {', '.join(stale)}. Run python .ci/ready_made.py and commit the result.")
    print(f"All {len(pairs)} ready-made files are fresh.")


if __name__ == "__main__":
    main()
