"""The report as one printable page that needs no other file."""

from datetime import date

from ...pages.gallery import Gallery
from ...pages.markup import Html, document, tag
from ...pages.typefaces import fonts_for_names
from .records import Pupil
from .report import Report
from .signs import PICTURES
from .store import Score

_STYLE = """
@page { size: landscape; margin: 10mm; }
body { margin: 1.5em; color: #33241c; background: #fff; font: 14px/1.3 "Robin Hound", system-ui, sans-serif;
  print-color-adjust: exact; }
@media print { body { margin: 0; font-size: 10.5px; } }
h1 { margin: 0; } h2 { margin: 0; font-size: 1.25em; } p { margin: .4em 0; }
.rh-finding { margin: .8em 0; padding: .7em 1em; border: 2px solid; border-radius: .6em; background: #fff6dc; }
.rh-scrolls { margin-bottom: 1em; }
@media screen and (max-width: 1100px) { .rh-scrolls { overflow-x: auto; } }
table { border-collapse: collapse; }
th, td { padding: .15em .3em; border: 1px solid #b9ada5; text-align: center; }
td { min-width: 2.4em; padding-inline: .2em; }
td small { display: block; font-size: .85em; font-weight: normal; line-height: 1.05; }
thead th { position: sticky; top: 0; background: #f3efe9; font-size: .9em; vertical-align: bottom; }
thead th.rh-hardest { background: #33241c; color: #fff; }
.rh-upright { display: inline-block; max-height: 10em; padding: .3em 0; writing-mode: vertical-rl; rotate: 180deg;
  text-orientation: sideways; text-align: left; line-height: 1.1; overflow-wrap: anywhere; }
.rh-upright:is(:lang(zh), :lang(ja), :lang(ko)) { rotate: none; text-orientation: mixed; }
.rh-solved td { min-width: 2em; padding: 0; white-space: nowrap; }
.rh-solved .rh-upright { max-height: 14em; }
.rh-solved tbody th { padding-block: 0; }
section { margin-top: 1.5em; break-before: page; }
tr, dl div { break-inside: avoid; }
tbody th { text-align: left; }
.rh-pupil { display: flex; align-items: center; }
bdi { min-width: 5em; max-width: 9em; margin-left: .5em; overflow-wrap: anywhere; }
.rh-sign { flex: none; width: 2em; height: 2em; }
.rh-class { background: #f3efe9; font-weight: bold; }
.rh-sure { background: #dcefc4; } .rh-unsure { background: #fff0b8; }
.rh-weak { background: #f6b9a8; font-weight: bold; }
.rh-key span { display: inline-block; margin-right: .6em; padding: .1em .5em; }
.rh-stock { position: absolute; width: 0; height: 0; overflow: hidden; }
dl { columns: 2 20em; } dt, dd { display: inline; } dt { font-weight: bold; } dd { margin-left: .5em; }
"""
_LEVELS = {"sure": "✓", "unsure": "", "weak": "!"}  # with marks for a printer without colour


def report_page(report: Report, today: date) -> str:
    text = report.messages.text
    title = text("report.title", game=text("game.title"))
    if report.class_name:
        title += f" · {report.class_name}"
    headline, *sentences = report.finding()
    key = (tag(f"span.{level}", f"{mark} {text(f'report.{level}')}") for level, mark in _LEVELS.items())
    meanings = (
        tag("div", tag("dt", report.topic_name(topic)), tag("dd", report.topic_text(topic))) for topic in report.topics
    )
    lessons = tag("section", tag("h2", text("report.lessons")), tag("p", text("report.lessons_key")), _lessons(report))
    return document(
        report.messages,
        title,
        fonts_for_names([title, *(pupil.learner.nickname for pupil in report.pupils)]) + _STYLE,
        _pictures(),
        tag("h1", title),
        tag("p", f"{today.isoformat()} · {text('report.pupils', count=len(report.pupils))}"),
        tag("div.finding", tag("h2", headline), *(tag("p", sentence) for sentence in sentences)),
        tag("p.key", tag("span", text("report.key")), *key, tag("span", text("report.shown_key"))),
        _answers(report),
        tag("dl", *meanings),
        lessons if report.lessons else "",
    )


def _answers(report: Report) -> Html:
    text, topics, hardest = report.messages.text, report.topics, report.hardest
    headings = [_upright(text(f"report.{column}")) for column in ("lessons", "stars")]
    headings += [_upright(report.topic_name(topic), "hardest" if topic == hardest else "") for topic in topics]
    whole_class = [tag("th", text("report.whole_class"), attributes={"colspan": 3})]
    whole_class += [_cell(report, report.total(topic), report.shown(topic)) for topic in topics]
    rows = (
        tag(
            "tr",
            _who(report, pupil),
            tag("td", str(len(pupil.stars))),
            tag("td", str(sum(pupil.stars.values()))),
            *(_cell(report, pupil.scores.get(topic, Score()), pupil.shown.get(topic, 0)) for topic in topics),
        )
        for pupil in report.pupils
    )
    return _grid(report, "answers", headings, [tag("tr.class", *whole_class), *rows])


def _lessons(report: Report) -> Html:
    def cell(pupil: Pupil, lesson: str) -> Html:
        if lesson in pupil.copied:
            return tag("td.unsure", "○")
        return tag("td.sure", f"{pupil.stars[lesson]}★") if lesson in pupil.stars else tag("td", "–")

    lessons = report.lessons
    rows = [tag("tr", _who(report, pupil), *(cell(pupil, lesson) for lesson in lessons)) for pupil in report.pupils]
    return _grid(report, "solved", [_upright(title) for title in lessons.values()], rows)


def _grid(report: Report, classes: str, headings: list[Html], rows: list[Html]) -> Html:
    head = tag("thead", tag("tr", tag("th", report.messages.text("report.pupil")), *headings))
    return tag("div.scrolls", tag(f"table.{classes}", head, tag("tbody", *rows)))


def _upright(heading: str, classes: str = "") -> Html:
    """On its side, so that a column is no wider than its numbers in any language."""
    return tag(f"th.{classes}", tag("span.upright", heading))


def _pictures() -> Html:
    """Each picture once, for all the rows to refer to."""
    gallery = Gallery()
    stock = []
    for name, picture in PICTURES.items():
        filled = gallery.filled(gallery.show(picture))
        drawing = Html(filled[filled.index("<svg") :].removesuffix("</span>"))
        stock.append(tag("symbol", drawing, attributes={"id": f"picture-{name}"}))
    return tag("svg.stock", *stock, attributes={"aria-hidden": "true"})


def _who(report: Report, pupil: Pupil) -> Html:
    sign = (
        tag("svg.sign", tag("title", name), tag("use", attributes={"href": f"#picture-{picture}"}))
        for picture, name in zip(pupil.learner.pictures, pupil.picture_names(report.messages), strict=True)
    )
    return tag("th", tag("div.pupil", *sign, tag("bdi", pupil.learner.nickname)), attributes={"scope": "row"})


def _cell(report: Report, score: Score, shown: int) -> Html:
    if not score.tries:
        return tag("td", "–")
    found = score.tries - score.mistakes - shown
    level = "sure" if found == score.tries else "weak" if found * 2 < score.tries else "unsure"
    remark = tag("small", report.messages.text("report.shown", number=shown)) if shown else ""
    may_break = Html("<wbr>") if score.tries >= 100 else ""  # a whole class's sums
    return tag(f"td.{level}", f"{_LEVELS[level]} {found}/".strip(), may_break, str(score.tries), remark)
