"""The report as one printable page that needs no other file."""

from datetime import date

from ..drawing.gallery import Gallery
from ..drawing.markup import Html, document, tag
from ..drawing.signs import PICTURES
from .records import Pupil
from .report import Report
from .store import Score

_STYLE = """
@page { size: landscape; margin: 10mm; }
body { margin: 1.5em; color: #33241c; background: #fff; font: 14px/1.3 system-ui, sans-serif;
  print-color-adjust: exact; }
@media print { body { margin: 0; font-size: 10.5px; } }
h1 { margin: 0; } h2 { margin: 0; font-size: 1.25em; } p { margin: .4em 0; }
.rh-finding { margin: .8em 0; padding: .7em 1em; border: 2px solid; border-radius: .6em; background: #fff6dc; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .15em .3em; border: 1px solid #b9ada5; text-align: center; }
td { white-space: nowrap; }
thead th { position: sticky; top: 0; background: #f3efe9; font-size: .85em; }
thead th.rh-hardest { background: #33241c; color: #fff; }
tr, dl div { break-inside: avoid; }
tbody th { text-align: left; }
.rh-pupil { display: flex; align-items: center; }
bdi { min-width: 5em; margin-left: .5em; overflow-wrap: anywhere; }
.rh-sign { flex: none; width: 2.3em; height: 2.3em; }
.rh-class { background: #f3efe9; font-weight: bold; }
.rh-sure { background: #dcefc4; } .rh-unsure { background: #fff0b8; }
.rh-weak { background: #f6b9a8; font-weight: bold; }
.rh-key span { display: inline-block; margin-right: .6em; padding: .1em .5em; }
.rh-stock { position: absolute; width: 0; height: 0; overflow: hidden; }
dl { columns: 2; } dt, dd { display: inline; } dt { font-weight: bold; } dd { margin-left: .5em; }
"""
_LEVELS = {"sure": "✓", "unsure": "", "weak": "!"}  # with marks for a printer without colour


def report_page(report: Report, today: date) -> str:
    text, rules, hardest = report.messages.text, report.rules, report.hardest
    title = text("report.title", game=text("game.title"))
    headline, *sentences = report.finding()
    headings = [
        *(tag("th", text(f"report.{column}")) for column in ("pupil", "lessons", "stars")),
        *(tag("th.hardest" if rule == hardest else "th", report.rule_name(rule)) for rule in rules),
    ]
    whole_class = [tag("th", text("report.whole_class"), attributes={"colspan": 3})]
    whole_class += [_cell(report.total(rule)) for rule in rules]
    rows = [tag("tr.class", *whole_class), *(_row(report, pupil, rules) for pupil in report.pupils)]
    key = (tag(f"span.{level}", f"{mark} {text(f'report.{level}')}") for level, mark in _LEVELS.items())
    meanings = (tag("div", tag("dt", report.rule_name(rule)), tag("dd", report.rule_text(rule))) for rule in rules)
    return document(
        report.messages,
        title,
        _STYLE,
        _pictures(),
        tag("h1", title),
        tag("p", f"{today.isoformat()} · {text('report.pupils', count=len(report.pupils))}"),
        tag("div.finding", tag("h2", headline), *(tag("p", sentence) for sentence in sentences)),
        tag("p.key", tag("span", text("report.key")), *key),
        tag("table", tag("thead", tag("tr", *headings)), tag("tbody", *rows)),
        tag("dl", *meanings),
    )


def _pictures() -> Html:
    """Each picture once, for all the rows to refer to."""
    gallery = Gallery()
    stock = []
    for name, picture in PICTURES.items():
        filled = gallery.filled(gallery.show(picture))
        drawing = Html(filled[filled.index("<svg") :].removesuffix("</span>"))
        stock.append(tag("symbol", drawing, attributes={"id": f"picture-{name}"}))
    return tag("svg.stock", *stock, attributes={"aria-hidden": "true"})


def _row(report: Report, pupil: Pupil, rules: list[str]) -> Html:
    sign = (
        tag("svg.sign", tag("title", name), tag("use", attributes={"href": f"#picture-{picture}"}))
        for picture, name in zip(pupil.learner.pictures, pupil.picture_names(report.messages), strict=True)
    )
    return tag(
        "tr",
        tag("th", tag("div.pupil", *sign, tag("bdi", pupil.learner.nickname)), attributes={"scope": "row"}),
        tag("td", str(len(pupil.stars))),
        tag("td", str(sum(pupil.stars.values()))),
        *(_cell(pupil.scores.get(rule, Score())) for rule in rules),
    )


def _cell(score: Score) -> Html:
    if not score.tries:
        return tag("td", "–")
    level = "sure" if not score.mistakes else "weak" if score.mistakes * 2 > score.tries else "unsure"
    return tag(f"td.{level}", f"{_LEVELS[level]} {score.tries - score.mistakes}/{score.tries}".strip())
