"""SVG and PDF are painted in a process of their own, since nothing else can bound their time and memory."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import psutil
from PIL import Image

from .bitmaps import Bitmap, without_idle_alpha
from .refusals import PAINTER_FAILED, DrawingError

MOST_SECONDS = 15  # of the processor's time, so that a busy laptop refuses nothing
MOST_MEMORY = 400 * 1024 * 1024
_LONGEST_WAIT = 120
_GRACE = 5  # seconds more, after which a painter whose supervisor was killed ends by itself
_TOO_MUCH = {"SVG": "picture.svg_complex", "PDF": "picture.pdf_complex"}


def painted(data: bytes, kind: str, side: int, page: int, crops: bool) -> Bitmap:
    request = json.dumps({"kind": kind, "side": side, "page": page, "crops": crops})
    # -P: a file of the user's in the current folder must not stand in for a library.
    command = [sys.executable, "-P", "-m", f"{__package__}.painting", request, str(_LONGEST_WAIT + _GRACE)]
    try:
        output = _output_of(command, data)
    except OSError as error:
        raise DrawingError(PAINTER_FAILED, {"reason": error.strerror}) from None
    except subprocess.CalledProcessError as error:
        raise DrawingError(PAINTER_FAILED, {"reason": error.returncode}) from None
    if output is None:
        raise DrawingError(_TOO_MUCH[kind])
    line, _, pixels = output.partition(b"\n")
    answer = json.loads(line)
    if "refusal" in answer:
        raise DrawingError(*answer["refusal"])
    image = without_idle_alpha(Image.frombytes(answer["mode"], answer["size"], pixels))
    return Bitmap(image, answer["shrinking"], answer["pages"], answer["is_photo"])


def _output_of(command: list[str], data: bytes) -> bytes | None:
    """None if the painter had to be stopped."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as painter:
        try:
            output = _output_within_limits(painter, data)
        finally:
            for process in _family(painter):
                with suppress(psutil.Error):
                    process.kill()
    if output is not None and (painter.returncode or not output):
        raise subprocess.CalledProcessError(painter.returncode, command)
    return output


def _output_within_limits(painter: "subprocess.Popen[bytes]", data: bytes) -> bytes | None:
    deadline = time.monotonic() + _LONGEST_WAIT
    assert painter.stdin
    with suppress(OSError), painter.stdin:  # it has died already
        painter.stdin.write(data)
    painter.stdin = None  # or `communicate` would flush it again
    while time.monotonic() < deadline and not _asks_too_much(painter):
        with suppress(subprocess.TimeoutExpired):
            return painter.communicate(timeout=0.05)[0]
    return None


def _family(painter: "subprocess.Popen[bytes]") -> list[psutil.Process]:
    """On Windows, the Python of a virtual environment only starts the real one."""
    with suppress(psutil.Error):
        if painter.poll() is None:
            return [psutil.Process(painter.pid), *psutil.Process(painter.pid).children()]
    return []


def _asks_too_much(painter: "subprocess.Popen[bytes]") -> bool:
    with suppress(psutil.Error):
        return any(
            process.memory_info().rss > MOST_MEMORY or sum(process.cpu_times()[:2]) > MOST_SECONDS
            for process in _family(painter)
        )
    return False
