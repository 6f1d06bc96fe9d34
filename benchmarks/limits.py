"""How long files at and beyond our limits take, each in a new process (Linux).

python benchmarks/limits.py

Exits with 1 if a file has the wrong outcome or takes too much memory, or if a refusal takes more than two seconds.
Both include the process that paints an SVG. The time is CPU time with start-up, so that other work does not count.
"""

import io
import json
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

MEMORY_CAP_MIB = 512
SLOWEST_REFUSAL = 2.0
LOADER = r"""
import json, re, resource, sys, time
from robin_hound.templates import FileError, load_spec
try:
    load_spec(sys.argv[1])
    outcome = "read"
except FileError as error:
    str(error)
    outcome = error.faults[0].message
peak = int(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1]) / 1024
painter = resource.getrusage(resource.RUSAGE_CHILDREN)
seconds = time.process_time() + painter.ru_utime + painter.ru_stime
print(json.dumps([outcome, seconds, peak + painter.ru_maxrss / 1024]))
"""
SPECS = {"spec": None, "language": 'languages = ["file"]', "picture": '[robbers.fox]\npicture = "file"'}


def photo(size: tuple[int, int], kind: str, mode: str = "RGB", progressive: bool = False) -> bytes:
    grain = Image.effect_noise((size[0] // 4, size[1] // 4), 30).convert(mode).resize(size)
    file = io.BytesIO()
    quality = {} if kind == "TIFF" else {"quality": 90}
    grain.save(file, kind, progressive=progressive, compress_level=1, method=2, **quality)
    return file.getvalue()


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_header(side: int) -> bytes:
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))


def svg(body: str, before: str = "") -> str:
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def cases() -> Iterator[tuple[str, str, bool, Callable[[], str | bytes]]]:
    """What it is, its kind, whether it must be read, and its content."""
    dot = '<rect width="5" height="5"/>'
    doubling = "".join(f'<g id="n{n + 1}"><use href="#n{n}"/><use href="#n{n}"/></g>' for n in range(20))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    stops = "".join(f'<stop offset="{n / 400}" stop-color="#{n:03x}"/>' for n in range(400))
    faded = '<rect width="5" height="5" fill="url(#a)"/>'
    yield "48-megapixel JPEG", "picture", True, lambda: photo((8000, 6000), "JPEG")
    yield "48-megapixel progressive JPEG", "picture", True, lambda: photo((8000, 6000), "JPEG", progressive=True)
    yield "200-megapixel grey JPEG", "picture", True, lambda: photo((16320, 12240), "JPEG", "L")
    yield "24-megapixel WebP", "picture", True, lambda: photo((6000, 4000), "WebP")
    yield "48-megapixel TIFF", "picture", True, lambda: photo((8000, 6000), "TIFF", "L")
    yield "A4 PNG at 600 dpi", "picture", True, lambda: photo((4961, 7016), "PNG", "RGBA")
    yield "SVG of 60,000 segments", "picture", True, lambda: svg(f'<path d="M0 0{"c1 2 3 4 5 5l-5-5" * 30_000}"/>')
    yield "60 MB picture", "picture", False, lambda: bytes(60 << 20)
    yield "PNG of 10,000 megapixels", "picture", False, lambda: png_header(100_000) + chunk(b"IDAT", b"")
    yield "PNG of a million chunks", "picture", False, lambda: png_header(9) + chunk(b"abCd", b"") * 10**6
    yield "JPEG of padding", "picture", False, lambda: b"\xff\xd8" + b"\xff" * (40 << 20)
    yield "48-megapixel JPEG cut short", "picture", False, lambda: photo((8000, 6000), "JPEG")[:-9999]
    yield "SVG entity bomb", "picture", False, lambda: svg("&e10;", f'<!DOCTYPE svg [<!ENTITY e0 "x">{entities}]>')
    yield "SVG use bomb", "picture", False, lambda: svg(f'<g id="n0">{dot}</g>{doubling}')
    yield "SVG 100,000 deep", "picture", False, lambda: svg("<g>" * 10**5 + "</g>" * 10**5)
    yield "SVG of 100,000 shapes", "picture", False, lambda: svg(dot * 10**5)
    yield "SVG of 700,000 segments", "picture", False, lambda: svg(f'<path d="M0 0{" 1 2" * 700_000}"/>')
    yield "SVG of 9,000 circles", "picture", False, lambda: svg('<circle r="4" stroke="red"/>' * 9000)
    yield "SVG of 200,000 transforms", "picture", False, lambda: svg(f'<g transform="{"scale(1)" * 200_000}"/>')
    yield "SVG of 9,000 × 9,000 rules", "picture", False, lambda: svg(f"<style>{'*{a:b}' * 9000}</style>{dot * 9000}")
    gradient = f'<linearGradient id="a">{stops}</linearGradient>'
    yield "SVG of 9,000 long gradients", "picture", False, lambda: svg(gradient + faded * 9000)
    yield "10 MB spec", "spec", False, lambda: "# x\n" * 2_500_000
    yield "lists 100,000 deep", "spec", False, lambda: "a = " + "[" * 10**5
    yield "key 100,000 deep", "spec", False, lambda: "a" + ".a" * 10**5 + " = 1"
    yield "40,000 unknown keys", "spec", False, lambda: "".join(f"k{n}=1\n" for n in range(40_000))
    yield "20,000 robber tables", "spec", False, lambda: "".join(f"[robbers.r{n}]\n" for n in range(20_000))
    yield "250,000 list entries", "spec", False, lambda: "languages = [" + "1," * 250_000 + "]"
    yield "500,000 quotes", "spec", False, lambda: '"' * 500_000
    yield "number of 500,000 digits", "spec", False, lambda: "format = 0x" + "f" * 500_000
    yield "a billion cards", "spec", False, lambda: "[game]\nplain_copies = 1000000000"
    yield "40,000 unknown texts", "language", False, lambda: "[rules]\n" + "".join(f"k{n}=1\n" for n in range(40_000))


def measured(kind: str, content: str | bytes) -> tuple[str, float, float]:
    with tempfile.TemporaryDirectory() as folder:
        file = spec = Path(folder, "file")
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        if pointer := SPECS[kind]:
            spec = Path(folder, "spec.toml")
            spec.write_text(pointer, encoding="utf-8")
        run = subprocess.run([sys.executable, "-c", LOADER, spec], capture_output=True, text=True, check=False)
    return tuple(json.loads(run.stdout)) if run.returncode == 0 else (f"crash {run.stderr[-80:]!r}", 0, 0)


def main() -> int:
    print(f"{'File':32}{'Outcome':26}{'CPU s':>6}{'MiB':>6}   (at most {MEMORY_CAP_MIB} MiB)")
    failures = 0
    for name, kind, readable, content in cases():
        outcome, seconds, memory = measured(kind, content())
        refused_in_time = outcome.startswith(("fault.", "picture.")) and seconds <= SLOWEST_REFUSAL
        passed = memory <= MEMORY_CAP_MIB and (outcome == "read" if readable else refused_in_time)
        failures += not passed
        print(f"{name:32}{outcome:26}{seconds:6.2f}{memory:6.0f}{'' if passed else '   FAILED'}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
