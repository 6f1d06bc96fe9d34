"""`--sides manual`: the card sheets as files for a printer that is fed twice, and a test of how it stacks.

A pencil cross tells how the stack must go back in. That leaves only its order, which the test shows as a letter.
"""

from dataclasses import replace

from ...templates.graphics.geometry import Box, Point
from ...templates.graphics.layers import Label, Panel, Placed
from ...templates.graphics.pictures import BLACK, Artwork
from ..job import Job
from ..layout.flow import Block, Setter, stack, text_area
from ..layout.page import Document, Group, Page
from .marks import band_label, bands

# In the order of use. Each is the end of a file's name.
TEST_FRONTS, TEST_BACKS, FRONTS, BACKS_A, BACKS_B = "1-test", "2-test-backs", "3-fronts", "4-backs-a", "4-backs-b"
_TYPE = 15
_FRAME = Box(0, 0, 63, 88)


def hand_fed(job: Job, two_sided: Document) -> list[Document]:
    part, fronts = two_sided.part, two_sided.pages[::2]
    backs = tuple(_numbered(job, front, back) for front, back in zip(fronts, two_sided.pages[1::2], strict=True))
    # Whichever sheet is fed first gets the A. So Robin's has it if the stack has kept its order.
    test_fronts = tuple(_test_page(job, Placed(Artwork(name), _FRAME.inset(4)), name) for name in ("robin", "count"))
    test_backs = tuple(
        _test_page(job, Label(letter, _FRAME, 130), "letter", named(job, part, role), job.offset)
        for letter, role in (("A", BACKS_A), ("B", BACKS_B))
    )
    files = [
        Document(part, test_fronts, ink="outline", role=TEST_FRONTS),
        Document(part, test_backs, ink="outline", role=TEST_BACKS, is_second_pass=True),
        replace(two_sided, pages=fronts, flip=None, role=FRONTS),
        Document(part, backs, role=BACKS_A, is_second_pass=True),
        Document(part, backs[::-1], role=BACKS_B, is_second_pass=True),
    ]
    return [replace(file, title=_title(job, part, file.role)) for file in files]


def _title(job: Job, part: str, role: str) -> str:
    return job.messages.text(f"feeding.{'file' if part == 'cards' else 'blank_file'}.{role}")


def named(job: Job, part: str, role: str) -> str:
    """A file's title, and the number that is in its name."""
    return job.messages.text("feeding.named", title=_title(job, part, role), number=role.partition("-")[0])


def _numbered(job: Job, front: Page, back: Page) -> Page:
    label = job.messages.text("feeding.back_of", sheet=front.bookmark)
    return replace(back, marks=(*back.marks, band_label(job, label)), bookmark=label)


def _test_page(job: Job, shown: Placed | Label, key: str, file: str = "", offset: Point = (0, 0)) -> Page:
    """Its frame is centred, so that it lies on the other side's. On a back, it moves as the cards' backs do."""
    say, area = job.messages.text, text_area(job.paper)
    setter = Setter(job.messages, _TYPE, area.width)
    up = Placed(Artwork("icon-arrow"), Box.around((area.width / 2, 7), 14, 14), -90)
    framed = Group((Panel(_FRAME, None, BLACK), shown), (area.width - _FRAME.width) / 2 + offset[0], offset[1])
    blocks = [
        Block(14, (up,)),
        setter.paragraph(say("feeding.top"), "centre"),
        Block(_FRAME.height, (framed,)),
        setter.paragraph(job.messages.spans(f"feeding.{key}", file=file), "centre"),
    ]
    marks = [stack(blocks, 8).at(area.x, area.y), *(bands(job, area._replace(x=0), "", "") if key == "robin" else ())]
    return Page(job.paper.width, job.paper.height, tuple(marks), bookmark=say("part.calibration"))
