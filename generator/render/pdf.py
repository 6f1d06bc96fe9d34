"""Drawing laid-out pages into a PDF. Each picture and each face is stored once, as a form."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from ...templates.graphics.geometry import MM_PER_POINT, Box, Point, turned
from ...templates.graphics.layers import Face, Inset, Label, Line, Panel, Placed
from ...templates.graphics.pictures import BLACK, WHITE, Artwork, Drawing, Picture, size_of
from ..layout.page import Group, Mark, Page
from ..layout.shaping import PLAIN_FONT, Cluster, Font
from ..layout.text import Run, Text, set_label
from .artwork import form_contents
from .colors import fill_color, is_grey, stroke_color
from .copying import passages
from .reportlab_internals import DARKEN, Code, EmbeddedFont, allow_darkening, draw_image, embedded, end_form

_VERSION = (1, 7)  # the first that has the print settings
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ROUND = 1
_PICTURE_UNIT = 0.1  # mm
_SMALL = 0.45  # of the true size
_OUTLINE_LINE = 0.2
_STROKE_ROOM = 1.0  # a form clips at its box, and a line on a face's edge is half outside


def pdf_bytes(pages: Sequence[Page], title: str, lang: str, ink: str, flip: str | None = None) -> bytes:
    clusters: dict[Font, set[Cluster]] = defaultdict(set, {PLAIN_FONT: set()})
    for text in _texts((mark for page in pages for mark in page.marks), lang, set()):
        for run in (run for passage in passages(text) for run in passage.runs):
            clusters[run.font].update(run.shaped.clusters)
    fonts = {font: embedded(font, used) for font, used in clusters.items()}
    file = io.BytesIO()
    canvas = Canvas(
        file,
        invariant=1,
        pageCompression=1,
        pdfVersion=_VERSION,
        initialFontName=fonts[PLAIN_FONT].fontName,  # type: ignore[arg-type]
        lang=lang,
    )
    _describe(canvas, title, flip)
    painter = _Painter(canvas, fonts, lang, ink)
    for number, page in enumerate(pages):
        painter.page(page, f"page{number}")
    with _binary_streams():
        painter.define_forms()
        canvas.save()
    return file.getvalue()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's ASCII encoding is slow and a quarter larger, and only a global setting turns it off."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


def _describe(canvas: Canvas, title: str, flip: str | None) -> None:
    canvas.setTitle(title)
    canvas.setSubject(title)
    canvas.setAuthor("Robin Hound print-and-play")
    canvas.setCreator("rh-print")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[flip])


def _texts(marks: Iterable[Mark], lang: str, seen: set[Face]) -> Iterator[Text]:
    for mark in marks:
        if isinstance(mark, Text):
            yield mark
        elif isinstance(mark, Label):
            yield set_label(mark, lang)
        elif isinstance(mark, Group):
            yield from _texts(mark.marks, lang, seen)
        elif isinstance(mark, Inset) and mark.face not in seen:
            seen.add(mark.face)
            yield from _texts(mark.face.layers, lang, seen)


def _shown(run: Run, size: float, codes: Mapping[Cluster, Code]) -> str:
    """The operators for a run's glyphs, from the left. ReportLab's text object would measure them all once more."""
    step = -1 if run.is_right_to_left else 1
    operators, current = [], ""
    for cluster, advance in zip(run.shaped.clusters[::step], run.shaped.advances[::step], strict=True):
        subset, digits, width = codes[cluster]
        if subset != current:
            operators.append(f"{'>] TJ ' if current else ''}{subset} {size:.4f} Tf [<")
            current = subset
        kerning = width - round(advance * 1000)
        operators.append(f"{digits}>{kerning}<" if kerning else digits)
    return "".join(operators) + ">] TJ"


class _Form(NamedTuple):
    content: Face | Picture
    small: bool


class _Painter:
    """Paints in millimetres with y downwards, and applies the ink mode to all that is not a picture."""

    def __init__(self, canvas: Canvas, fonts: dict[Font, EmbeddedFont], lang: str, ink: str) -> None:
        self.canvas = canvas
        self.codes = {font: known.codes_in(canvas) for font, known in fonts.items()}
        self.lang = lang
        self.ink = ink
        self.form_names: dict[_Form, str] = {}
        self.undefined: list[_Form] = []
        self.small = False  # whether the form being defined is shown small

    def page(self, page: Page, key: str) -> None:
        self.canvas.setPageSize((page.width / MM_PER_POINT, page.height / MM_PER_POINT))
        if page.bookmark:
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(page.bookmark, key)
        self.canvas.transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, page.height / MM_PER_POINT)
        self.paint(page.marks)
        self.canvas.showPage()

    def define_forms(self) -> None:
        while self.undefined:
            form = self.undefined.pop()
            content, self.small = form
            box = content.box.inset(-_STROKE_ROOM) if isinstance(content, Face) else self.natural_box(content)
            self.canvas.beginForm(self.form_names[form], box.x, box.y, box.right, box.bottom)  # type: ignore[arg-type]
            if isinstance(content, Face):
                if content.outline:
                    self.canvas.clipPath(self.path((*content.outline, content.outline[0])), stroke=0)
                self.paint(content.layers)
                self.canvas.endForm()
                if any(isinstance(layer, Inset) and layer.keeps_veil for layer in content.layers):
                    allow_darkening(self.canvas, self.form_names[form])
            elif isinstance(content, Artwork):
                end_form(self.canvas, form_contents(content, self.ink))
            else:
                self.drawing(content)
                self.canvas.endForm()

    def natural_box(self, picture: Picture) -> Box:
        return Box(0, 0, *size_of(picture, self.ink))

    def drawing(self, drawing: Drawing) -> None:
        image = drawing
        if self.ink != "color":
            from .drawing_inks import restyled  # only a user's picture pays for importing OpenCV

            image = restyled(drawing, self.ink)
        self.canvas.transform(1, 0, 0, -1, 0, drawing.height)
        draw_image(self.canvas, image.data, drawing.width, drawing.height)

    def paint(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Group():
                    with self.origin_at((mark.x, mark.y), mark.rotation):
                        if mark.scale != 1:
                            self.canvas.scale(mark.scale, mark.scale)
                        self.paint(mark.marks)
                case Inset(keeps_veil=True) if self.ink == "outline":
                    with self.origin_at((0, 0)):
                        self.canvas.addLiteral(DARKEN)
                        self.paint([replace(mark, keeps_veil=False)])
                case Inset():
                    self.form(
                        mark.face, mark.face.box, mark.box.fitted(mark.face.width, mark.face.height), mark.rotation
                    )
                case Placed():
                    natural = self.natural_box(mark.picture)
                    box = mark.box if mark.stretch else mark.box.fitted(natural.width, natural.height)
                    self.form(mark.picture, natural, box, mark.rotation)
                case Label():
                    text = set_label(mark, self.lang)
                    with self.origin_at(mark.box.centre, mark.rotation):
                        self.text(text, -mark.box.width / 2, -text.height / 2)
                case Text():
                    self.text(mark, 0, 0)
                case Panel():
                    self.panel(mark)
                case Line():
                    self.line(mark)

    @contextmanager
    def origin_at(self, point: Point, rotation: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(*point)
        if rotation:
            self.canvas.rotate(rotation)
        yield
        self.canvas.restoreState()

    def form(self, content: Face | Picture, natural: Box, box: Box, rotation: float) -> None:
        true_width = natural.width if isinstance(content, Face) else natural.width * _PICTURE_UNIT
        small = (
            self.ink == "outline"
            and not isinstance(content, Drawing)
            and (self.small or box.width < true_width * _SMALL)
        )
        form = _Form(replace(content, small=True) if small and isinstance(content, Artwork) else content, small)
        name = self.form_names.get(form)
        if name is None:
            name = self.form_names[form] = f"F{len(self.form_names)}"
            self.undefined.append(form)
        # One matrix, written at once: there are many of these, and ReportLab's own bookkeeping is slow.
        across = turned((box.width / natural.width, 0), rotation)
        down = turned((0, box.height / natural.height), rotation)
        matrix = (*across, *down, *turned((box.x, box.y), rotation, box.centre))
        self.canvas.addLiteral("q {:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f} cm".format(*matrix))
        self.canvas.doForm(name)
        self.canvas.addLiteral("Q")

    def text(self, text: Text, x: float, y: float) -> None:
        self.canvas.addLiteral(fill_color(BLACK if self.ink == "outline" else text.color))
        for runs, spelled_out in passages(text):
            operators = "\n".join([self.run(run, text.size, x, y) for run in runs])
            if spelled_out:
                # Not as a Span, whose text Poppler would take for glyphs from the left, and turn round.
                operators = f"/P <</ActualText <feff{spelled_out.encode('utf-16-be').hex()}>>> BDC {operators} EMC"
            self.canvas.addLiteral(operators)

    def run(self, run: Run, size: float, x: float, y: float) -> str:
        matrix = f"{MM_PER_POINT:.6f} 0 0 {-MM_PER_POINT:.6f} {x + run.x:.4f} {y + run.baseline:.4f}"
        return f"BT {matrix} Tm {_shown(run, size, self.codes[run.font])} ET"

    def panel(self, panel: Panel) -> None:
        fill, stroke = panel.fill, panel.stroke
        if self.ink == "outline":
            fill, stroke = fill and WHITE, BLACK if stroke or panel.key else None
        elif self.ink == "saver" and not panel.key:
            fill = fill and WHITE
        if fill:
            self.canvas.addLiteral(fill_color(fill))
        if stroke:
            self.canvas.addLiteral(stroke_color(stroke))
            self.canvas.setLineWidth(
                min(panel.line_width, _OUTLINE_LINE) if self.ink == "outline" else panel.line_width
            )
        if panel.radius:
            self.canvas.roundRect(*panel.box, panel.radius, stroke=bool(stroke), fill=bool(fill))
        else:
            self.canvas.rect(*panel.box, stroke=bool(stroke), fill=bool(fill))

    def line(self, line: Line) -> None:
        self.canvas.saveState()
        self.canvas.addLiteral(stroke_color(BLACK if self.ink == "outline" and not is_grey(line.color) else line.color))
        self.canvas.setLineWidth(line.width)
        self.canvas.setLineJoin(_ROUND)
        if line.dash:
            self.canvas.setDash(list(line.dash))
        self.canvas.drawPath(self.path(line.points))
        self.canvas.restoreState()

    def path(self, points: Sequence[Point]) -> PDFPathObject:
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        return path
