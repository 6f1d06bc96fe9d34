"""The parts of a JPEG, and whether its pixels are all there. Its end mark says nothing about that."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..refusals import DrawingError

START, END, SCAN = b"\xff\xd8", b"\xff\xd9", b"\xff\xda"
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_BASELINE = (b"\xff\xc0", b"\xff\xc1")
_FRAMES = (*_BASELINE, b"\xff\xc2", b"\xff\xc9", b"\xff\xca")
_MOST_SEGMENTS = 100_000
_LOOK_AHEAD = 16  # bytes; the decoder reads a little beyond the last pixel
_COEFFICIENTS = 64


class Segment(NamedTuple):
    marker: bytes
    content: bytes
    start: int
    end: int  # a scan's pixels run on to the next marker


def segments_of(jpeg: bytes) -> Iterator[Segment]:
    """Up to the end mark, which is the last if there is one."""
    found = _MARKER.search(jpeg)
    for _ in range(_MOST_SEGMENTS):
        if not found:
            return
        marker, start = found[0], found.start()
        if marker == END:
            yield Segment(marker, b"", start, found.end())
            return
        end = found.end() + int.from_bytes(jpeg[start + 2 : start + 4])
        content = jpeg[start + 4 : end]
        found = _MARKER.search(jpeg, end)
        if marker == SCAN:
            end = found.start() if found else len(jpeg)
        yield Segment(marker, content, start, end)
    raise DrawingError("picture.damaged")


def readings_of(jpeg: bytes) -> list[bytes]:
    """One or two files. The picture is whole if each can be decoded, and they look the same."""
    segments = list(segments_of(jpeg))
    frame = next((each for each in segments if each.marker in _FRAMES), None)
    scans = [each for each in segments if each.marker == SCAN]
    if not (frame and scans):
        return [jpeg]
    has_end = segments[-1].marker == END
    there = jpeg[: scans[-1].end] if has_end else _what_came(jpeg[: scans[-1].end])
    colors = frame.content[5]
    if frame.marker in _BASELINE and scans[0].content[0] == colors:
        # At an end mark the decoder would paint the rest grey. Without one it fails where the pixels run out.
        return [there + bytes(_LOOK_AHEAD)]
    if has_end:
        return [jpeg]
    if sum(_finished_by(scan.content) for scan in scans) < colors * _COEFFICIENTS:
        raise DrawingError("picture.damaged")
    # A file of several passes needs its end mark. What stands before it shows only if the last pass is cut short.
    return [there + filling * _LOOK_AHEAD + END for filling in (b"\x00", b"\xa5")]


def _what_came(jpeg: bytes) -> bytes:
    """A download that broke off may end in half a mark, or have its full length and zeros for all that did not come."""
    there = jpeg.removesuffix(b"\xff").rstrip(b"\0")
    return there + b"\0" if there.endswith(b"\xff") else there  # among the pixels, that byte has a zero after it


def _finished_by(scan: bytes) -> int:
    """How many of a block's coefficients get their last bit in this pass, in all its colours together."""
    first, last, bits = scan[-3:]
    return 0 if bits & 0x0F else scan[0] * (last - first + 1)
