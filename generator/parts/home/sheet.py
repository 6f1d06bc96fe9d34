"""The part `home`: a letter to the family and the rules, with a picture between the two languages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from ....templates.edition.translations.home_file import NOTE, foreign_name, home_languages, untranslated
from ....templates.faces.pieces import Faces, trimmed
from ....templates.files.faults import InputError
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Align, Inset, Label, Layer, Line, Panel, Placed
from ....templates.graphics.pictures import DARK, Artwork
from ....templates.wording.languages import ENGLISH, Language, variants
from ....templates.wording.letters import is_right_to_left
from ....templates.wording.messages import Notice, Span, best_match
from ...job import Job
from ...layout.flow import GREEN, LIGHT_GREEN, Block, beside, framed, parted, picture, sentences, spread, stack
from ...layout.page import Document, Page
from ...layout.text import Style, set_text, unsettable
from .pictures import Pictures
from .stand_ins import with_stand_ins
from .texts import HomeTexts

_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5)  # the largest that fits is used
_SIZE_ON_TWO_PAGES = 11
_SHARES = (0.5, 0.56)  # of the rules' width, for the family's language. Some scripts need more than half.
_SMALL_TYPE = 7.5
_MARGIN = 9.0
_GUTTER = 3.5
_PADDING = 2.5
_LEAST_GAP, _WIDEST_GAP = 1.3, 7.0
_HEAD_HEIGHT = 17.0
_TITLE_WIDTH = 66.0
_ROBBERS_IN_HEAD = 6
# The room for a picture, beside one language and between two.
_PICTURE = {1: Box(0, 0, 64, 14.5), 2: Box(0, 0, 50, 12.5)}
_TALLER = {"setup": 2.4, "give_new": 1.6}  # as many times as the other pictures


def home_sheets(job: Job) -> list[Document]:
    """One for each family's language. Without any, the school's stands alone."""
    job = replace(job, faces=with_stand_ins(job.faces))
    offered = home_languages([*job.spec.home_languages, *job.home_files])
    school = best_match(job.messages.code, offered)
    missing = Notice("home_file.none_for_school", {"value": job.messages.code})
    documents: list[Document] = []
    for code in job.home_langs or (school or ENGLISH,):
        # English is no help beside the family's language in a school that does not speak it.
        languages = [offered[each] for each in dict.fromkeys((code, school or code))]
        _check_letters(languages)
        title = f"{job.messages.text('part.home')} · {foreign_name(offered[code], job.messages.code)}"
        pages = _pages(job, [HomeTexts(language, job.faces) for language in languages], title)
        notices = [] if school or documents else [missing]
        if len(pages) > 1:
            notices.append(Notice("home_file.too_long", file=str(offered[code].file)))
        notices += untranslated(offered[code])
        documents.append(Document("home", pages, notices=tuple(notices), role=code, title=title))
    return documents


def _check_letters(languages: Sequence[Language]) -> None:
    """Tells the first letter that we cannot set. In a script that our fonts lack, there would be hundreds."""
    for language in languages:
        for key, wording in {"language.name": language.name, **language.texts}.items():
            for text in variants(wording):
                for fault in unsettable(text, language.code):
                    raise InputError([replace(fault, message="home_file.script", file=str(language.file), key=key)])


def _pages(job: Job, texts: Sequence[HomeTexts], bookmark: str) -> tuple[Page, ...]:
    area = job.paper.box.inset(_MARGIN)
    pictures = Pictures(job.faces, is_right_to_left(texts[0].code))
    for size, share in product((*_SIZES, _SIZE_ON_TWO_PAGES), _SHARES if len(texts) > 1 else (1,)):
        sections = list(_Sheet(job.faces, texts, pictures, size, share, area.width).sections())
        if stack(sections, _LEAST_GAP).height <= area.height:
            break
    bodies = (spread(page, area, 0, _WIDEST_GAP) for page in parted(sections, area.height, _LEAST_GAP))
    return tuple(
        Page(job.paper.width, job.paper.height, (body,), bookmark=None if number else bookmark)
        for number, body in enumerate(bodies)
    )


@dataclass(frozen=True)
class _Sheet:
    faces: Faces
    texts: Sequence[HomeTexts]  # the family's first
    pictures: Pictures
    size: float
    share: float
    width: float

    def sections(self) -> Iterator[Block]:
        rules = self.faces.spec.rules
        yield self.head()
        yield self.letter()
        yield self.heading()
        yield self.rule("setup", "order")
        rows: list[tuple[str, ...]] = [("take",)]
        if rules.plain_copies:
            rows.append(("keep", "hidden"))
        if rules.crest_copies:
            rows.append(("crest",) if rules.plain_copies else ("crest", "hidden"))
        for keys in (*rows, ("give_new",), ("give_duplicate",), ("castle",), ("gang",), ("win",)):
            yield self.divider()
            yield self.rule(*keys)
        yield self.divider()
        yield self.small_print()

    def row(self, columns: Sequence[tuple[float, Block]], gutter: float = _GUTTER, centred: bool = True) -> Block:
        """Blocks, each with its width, in the order in which the family reads."""
        placed, x = [], 0.0
        for width, block in columns[::-1] if self.pictures.from_the_right else columns:
            placed.append((x, block))
            x += width + gutter
        return beside(placed, centred)

    def columns(self, width: float, gutter: float) -> float:
        """The width that each language gets of this one."""
        return (width - gutter * (len(self.texts) - 1)) / len(self.texts)

    def head(self) -> Block:
        """The game's title, between Robin's band."""
        title = Box.around((self.width / 2, _HEAD_HEIGHT / 2), _TITLE_WIDTH, _HEAD_HEIGHT - 3)
        marks: list[Layer] = [Label(self.faces.messages.text("game.title"), title, 27, color=GREEN)]
        step = (self.width - _TITLE_WIDTH) / (_ROBBERS_IN_HEAD + 1)
        for number, robber in enumerate(self.faces.stars()[:_ROBBERS_IN_HEAD]):
            away, is_right = divmod(number, 2)
            x = self.width / 2 + (_TITLE_WIDTH / 2 + (away + 0.8) * step) * (1 if is_right else -1)
            marks.append(self.portrait(robber, Box.around((x, _HEAD_HEIGHT / 2), step, _HEAD_HEIGHT)))
        return Block(_HEAD_HEIGHT, tuple(marks))

    def portrait(self, robber: str, box: Box) -> Layer:
        shown = self.faces.portrait(robber)
        if isinstance(shown, Artwork) and shown.part:
            return Placed(shown, box.inset(-2))  # our figures have much air round them
        return Inset(trimmed(self.faces.robber(self.faces.sample(robber))), box)

    def letter(self) -> Block:
        width = self.columns(self.width - 2 * _PADDING, 2 * _GUTTER)
        letters = [(width, self.letter_in(texts, width)) for texts in self.texts]
        return framed(self.row(letters, 2 * _GUTTER, centred=False), self.width, _PADDING)

    def letter_in(self, texts: HomeTexts, width: float) -> Block:
        greeting = _set(texts, texts.spans("letter.greeting"), width, Style(self.size + 1, True, color=GREEN))
        text = _set(texts, texts.spans("letter.text"), width, Style(self.size))
        closing = _set(texts, texts.spans("letter.closing"), width * 0.6, Style(self.size))
        blank = Line(((0, closing.height + 1), (width * 0.4, closing.height + 1)), DARK, 0.25)
        signature = Block(closing.height + 1, (blank,) if texts is self.texts[-1] else ())
        places = (width * 0.4, 0) if is_right_to_left(texts.code) else (0, width * 0.6)
        return stack([greeting, text, beside(zip(places, (closing, signature), strict=True))], 0.6)

    def heading(self) -> Block:
        width = self.columns(self.width - 2 * _PADDING, 2 * _GUTTER)
        style = Style(self.size + 2, True, "centre", GREEN)
        headings = [(width, _set(texts, texts.spans("rules.heading"), width, style)) for texts in self.texts]
        words = self.row(headings, 2 * _GUTTER)
        band = Panel(Box(0, 0, self.width, words.height + 1.6), LIGHT_GREEN, radius=3.4)
        return Block(band.box.height, (band, words.at(_PADDING, 0.8)))

    def rule(self, rule: str, *more: str) -> Block:
        room = _PICTURE[len(self.texts)]
        for_words = self.width - room.width - _GUTTER * len(self.texts)
        columns = []
        for texts, width in zip(self.texts, (for_words * self.share, for_words * (1 - self.share)), strict=False):
            spans = sentences(*(texts.spans(f"rules.{key}") for key in (rule, *more)))
            columns.append((width, _set(texts, spans, width, Style(self.size))))
        face = self.pictures.of(rule)
        height = room.height * _TALLER.get(rule, 1)
        figure = picture(face, room.width, height) if face else Block(0, ())
        columns.insert(len(columns) - 1, (room.width, figure))
        return self.row(columns)

    def divider(self) -> Block:
        return Block(0, (Line(((0, 0), (self.width, 0)), GREEN, 0.2),))  # dark enough for a copier

    def small_print(self) -> Block:
        width, style = self.columns(self.width, _GUTTER), Style(_SMALL_TYPE, align="centre")
        notes = [(width, _set(texts, texts.spans(NOTE), width, style)) for texts in self.texts]
        messages = self.faces.messages
        # The teacher who hands out the sheets may not know one script from another.
        language = Span(f"{foreign_name(self.texts[0].language, messages.code)} · ", bold=True)
        credit = set_text([language, *messages.spans("guide.footer")], self.width, style, messages.code)
        return stack([self.row(notes, centred=False), Block(credit.height, (credit,))], 0)


def _set(texts: HomeTexts, spans: Sequence[Span], width: float, style: Style) -> Block:
    """From the side on which the language begins, unless it is centred."""
    start: Align = "right" if is_right_to_left(texts.code) else "left"
    leading = 1.36 if texts.code.startswith(("zh", "ja")) else 1.18
    style = style._replace(align=start if style.align == "left" else style.align, leading=leading)
    text = set_text(spans, width, style, texts.code)
    return Block(text.height, (text,))
