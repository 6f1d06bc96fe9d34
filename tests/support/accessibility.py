"""What axe-core finds on a page."""

from functools import cache

from .paths import ROOT
from .tutor_browser import need

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """async (within) => {
    const { violations } = await axe.run(within, { resultTypes: ["violations"] });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`));
}"""


@cache
def _source():
    need(_AXE.exists(), "axe-core is missing: run npm install")
    return _AXE.read_text(encoding="utf-8")


def serious_faults(page, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{_source()};0")
    return page.evaluate(_RUN, within)
