"""The files in output/, for a reader who has nothing but those PDFs."""

import re

import pytest

from support.paths import ROOT

KITS = sorted(index.parent for index in (ROOT / "output").glob("*/README.md"))


def links(folder):
    return [folder / link for link in re.findall(r"\]\((.+?)\)", (folder / "README.md").read_text(encoding="utf-8"))]


def test_the_first_index_leads_to_every_language_and_all_stay_under_25_mb():
    assert sorted(index.parent for index in links(ROOT / "output")) == KITS and len(KITS) == 4
    assert sum(file.stat().st_size for kit in KITS for file in kit.rglob("*.*")) < 25_000_000


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.name)
def test_an_index_leads_to_all_files_and_to_playing_today_first(kit):
    assert set(links(kit)) == set(kit.rglob("*.pdf"))
    assert links(kit)[0].parent.name.startswith("1-") and len(list(links(kit)[0].parent.iterdir())) == 3
