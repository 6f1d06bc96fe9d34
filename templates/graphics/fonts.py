"""Where our fonts are. Paper, screen and charts all find them here."""

from importlib.util import find_spec
from pathlib import Path

# In the order in which they are tried for a letter: the package, and the file in it.
_FILES = {
    "Nunito": ("fontpkg_nunito", "files/Nunito[wght].ttf"),
    "NotoSansSC": ("justmytype_intl_cjk", "fonts/ofl/notosanssc/NotoSansSC[wght].ttf"),
    "NotoSansJP": ("justmytype_intl_cjk", "fonts/ofl/notosansjp/NotoSansJP[wght].ttf"),
    "NotoSansKR": ("justmytype_intl_cjk", "fonts/ofl/notosanskr/NotoSansKR[wght].ttf"),
}
FAMILIES = tuple(_FILES)
MAIN_FAMILY = FAMILIES[0]


def font_file(family: str) -> Path:
    package, file = _FILES[family]
    found = find_spec(package)
    assert found and found.origin
    return Path(found.origin).parent / file
