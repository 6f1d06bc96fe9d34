"""Regenerate the ready-made kits in output/. With --check, only say which ones look out of date."""

import argparse
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageChops

from robin_hound.generator import Options, print_kit

OUTPUT = Path(__file__).resolve().parent.parent / "output"
KITS = [("en", "a4"), ("de", "a4"), ("zh", "a4"), ("en", "letter")]
# Another version of a library may move an edge by a hair, which is not a stale kit.
HARMLESS_DIFFERENCE = 24


def write_kits(folder: Path) -> list[Path]:
    kits = [print_kit(Options(lang=lang, paper=paper, out=folder)) for lang, paper in KITS]
    return [Path(file["path"]) for kit in kits for file in kit["files"]]


def look_alike(first: Path, second: Path) -> bool:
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
        print(f"Wrote {len(write_kits(OUTPUT))} files to {OUTPUT}.")
        return
    with tempfile.TemporaryDirectory() as folder:
        pairs = [(OUTPUT / fresh.name, fresh) for fresh in write_kits(Path(folder))]
        stale = [ours.name for ours, fresh in pairs if not (ours.exists() and look_alike(ours, fresh))]
    if stale:
        sys.exit(f"Stale in output/: {', '.join(stale)}. Run python .ci/ready_made.py and commit the result.")
    print(f"All {len(pairs)} ready-made files are fresh.")


if __name__ == "__main__":
    main()
