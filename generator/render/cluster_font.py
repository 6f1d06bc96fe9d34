"""A TrueType font with one glyph for each cluster, so that a PDF can say what text each of its glyphs stands for.

Otherwise PDF readers would take a raised mark for a new line, and copy a Hindi vowel before its consonant.
"""

import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

import uharfbuzz

from ...templates.graphics.font_cutting import cut_glyphs
from ..layout.shaping import Cluster, Font, Glyph

_COMPOSITE = -1  # in place of a number of contours
_PLACED_BY_WORDS, _MORE_PARTS = 0x0003, 0x0020
# Where the fields are that more glyphs change.
_LOCA_FORMAT, _METRICS_COUNT, _GLYPH_COUNT = 50, 34, 4  # in head, hhea and maxp
_POINTS, _COMPOSITE_POINTS, _PARTS = 6, 10, 28  # in maxp: each is followed by its contours, or by the depth


def font_tables(font: Font, clusters: Sequence[Cluster]) -> tuple[dict[str, bytes], list[int]]:
    """The font's tables, and each cluster's glyph in it."""
    codes = {ord(" "), *(ord(cluster.text[0]) for cluster in clusters)}
    used = {glyph.number for cluster in clusters for glyph in cluster.glyphs}
    face, renumbered = cut_glyphs(font.family, font.weight, codes, used)
    tables = {tag: bytes(face.reference_table(tag).data) for tag in face.table_tags}
    compounds: dict[tuple[Glyph, ...], int] = {}
    numbers = []
    for cluster in clusters:
        if _is_plain(cluster):
            numbers.append(renumbered[cluster.glyphs[0].number])
        else:
            parts = tuple(glyph._replace(number=renumbered[glyph.number]) for glyph in cluster.glyphs)
            numbers.append(compounds.setdefault(parts, face.glyph_count + len(compounds)))
    return (_with_compounds(tables, face, list(compounds)) if compounds else tables), numbers


def _is_plain(cluster: Cluster) -> bool:
    """The font has a glyph for it as it is."""
    return len(cluster.glyphs) == 1 and cluster.glyphs[0][1:] == (0, 0)


def _with_compounds(tables: Mapping[str, bytes], face: Any, compounds: Sequence[Sequence[Glyph]]) -> dict[str, bytes]:
    head, hhea, maxp = (bytearray(tables[tag]) for tag in ("head", "hhea", "maxp"))
    measurer = uharfbuzz.Font(face)
    records, metrics = zip(*(_compound(parts, measurer) for parts in compounds), strict=True)

    (is_long,) = struct.unpack_from(">H", head, _LOCA_FORMAT)
    stored = struct.unpack_from(f">{face.glyph_count + 1}{'I' if is_long else 'H'}", tables["loca"])
    *starts, end = (offset if is_long else 2 * offset for offset in stored)
    starts += accumulate(map(len, records), initial=end)
    own_metrics = [
        struct.pack(">Hh", measurer.get_glyph_h_advance(number), measurer.get_glyph_extents(number).x_bearing)
        for number in range(face.glyph_count)
    ]

    count = face.glyph_count + len(compounds)
    struct.pack_into(">H", head, _LOCA_FORMAT, 1)
    struct.pack_into(">H", hhea, _METRICS_COUNT, count)
    struct.pack_into(">H", maxp, _GLYPH_COUNT, count)
    _make_room(maxp, max(map(len, compounds)))
    return {
        **tables,
        "head": bytes(head),
        "hhea": bytes(hhea),
        "maxp": bytes(maxp),
        "glyf": tables["glyf"][:end] + b"".join(records),
        "loca": struct.pack(f">{len(starts)}I", *starts),
        "hmtx": b"".join([*own_metrics, *metrics]),
    }


def _compound(parts: Sequence[Glyph], measurer: Any) -> tuple[bytes, bytes]:
    """Its entries in the tables of glyphs and of their widths."""
    em, xs, ys, placings = measurer.face.upem, [], [], []
    for place, part in enumerate(parts, 1):
        x, y, ink = round(part.x * em), round(part.y * em), measurer.get_glyph_extents(part.number)
        xs += [x + ink.x_bearing, x + ink.x_bearing + ink.width]
        ys += [y + ink.y_bearing, y + ink.y_bearing + ink.height]
        flags = _PLACED_BY_WORDS | (_MORE_PARTS if place < len(parts) else 0)
        placings.append(struct.pack(">HHhh", flags, part.number, x, y))
    header = struct.pack(">5h", _COMPOSITE, min(xs), min(ys), max(xs), max(ys))
    advance = sum(measurer.get_glyph_h_advance(part.number) for part in parts)
    return header + b"".join(placings), struct.pack(">Hh", advance, min(xs))


def _make_room(maxp: bytearray, most_parts: int) -> None:
    """A printer sets memory aside by these limits."""
    points, contours, composite_points, composite_contours = struct.unpack_from(">4H", maxp, _POINTS)
    parts, depth = struct.unpack_from(">2H", maxp, _PARTS)
    largest = (max(points, composite_points), max(contours, composite_contours))
    struct.pack_into(">2H", maxp, _COMPOSITE_POINTS, *(min(most_parts * each, 0x7FFF) for each in largest))
    struct.pack_into(">2H", maxp, _PARTS, max(parts, most_parts), depth + 1)
