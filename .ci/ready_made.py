"""Regenerate the ready-made files in output/. With --check, only say which ones look out of date."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageChops
from ready_made_shelf import KITS, Shelf, first_index

OUTPUT = Path(__file__).resolve().parent.parent / "output"
# Another version of a library may move an edge by a hair, which is not a stale kit.
HARMLESS_DIFFERENCE = 24


def write_kits(folder: Path) -> None:
    for lang, paper in KITS:
        shutil.rmtree(kit := folder / f"{lang}-{paper}", ignore_errors=True)
        for name, data in Shelf(lang, paper).files().items():
            (kit / name).parent.mkdir(parents=True, exist_ok=True)
            (kit / name).write_bytes(data)
    (folder / "README.md").write_bytes(first_index().encode())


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
