"""The kits in output/, for a reader who has nothing but those PDFs."""

import re

import pypdfium2

from support.paths import ROOT


def test_a_guide_names_only_files_that_are_there_and_that_keep_its_ink():
    readme = (ROOT / "output" / "README.md").read_text(encoding="utf-8")
    linked = [ROOT / "output" / link for link in re.findall(r"\]\((.+?)\)", readme)]
    assert set(linked) == set((ROOT / "output").rglob("*.pdf"))
    for guide in (file for file in linked if "-guide" in file.name):
        with pypdfium2.PdfDocument(guide) as pdf:
            letters = "".join("".join(page.get_textpage().get_text_range().split()) for page in pdf)
        named = set(re.findall(r"robin-hound-[a-z0-9-]+\.pdf", letters))
        assert named and named <= {file.name for file in linked}
        if ink := re.search("saver|outline", guide.name):
            assert all(ink[0] in name for name in named), guide.name
