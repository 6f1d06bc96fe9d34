"""Phones save in a wider colour space, whose numbers look dull unless they are turned into sRGB."""

import io
import math
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from PIL import Image

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SRGB_GAMMA = 1 / 2.2
_STRIP_ROWS = 64
_FINE_LEVELS = 4095  # of light, enough to tell the darkest levels of sRGB apart
_BRIGHTEST = 0.99  # the share of an HDR photo that keeps its shades; the rest is glare
_D65 = (0.3127, 0.329)
# Red, green, blue and white, by their number in ITU-T H.273. All other numbers are sRGB, or close to it.
_SRGB = ((0.64, 0.33), (0.3, 0.6), (0.15, 0.06), _D65)
_PRIMARIES = {
    9: ((0.708, 0.292), (0.17, 0.797), (0.131, 0.046), _D65),  # BT.2020
    11: ((0.68, 0.32), (0.265, 0.69), (0.15, 0.06), (0.314, 0.351)),  # the cinema's P3
    12: ((0.68, 0.32), (0.265, 0.69), (0.15, 0.06), _D65),  # Display P3
}


class ColorCodes(NamedTuple):
    """A colour space named by two numbers of ITU-T H.273, in place of a profile."""

    primaries: int
    transfer: int


def color_codes(data: bytes, kind: str, image: Image.Image) -> ColorCodes | None:
    if nclx := image.info.get("nclx_profile"):
        return ColorCodes(nclx["color_primaries"], nclx["transfer_characteristics"])
    # Pillow does not hand these on. They stand before the pixels.
    if kind == "AVIF" and (found := re.search(rb"colrnclx\0(.)\0(.)", data[: data.find(b"mdat")], re.DOTALL)):
        return ColorCodes(ord(found[1]), ord(found[2]))
    if kind == "PNG" and (found := re.search(rb"\x04cICP(.)(.)", data[: data.find(b"IDAT")], re.DOTALL)):
        return ColorCodes(ord(found[1]), ord(found[2]))
    return None


def in_srgb(image: Image.Image, info: dict[Any, Any], codes: ColorCodes | None) -> Image.Image:
    """As RGB or RGBA. `info` is what Pillow knows of the file."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    gamma = info.get("gamma")
    if profile := info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a profile that is damaged or does not suit the pixels
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    elif codes and (codes.primaries in _PRIMARIES or codes.transfer in _TRANSFERS):
        image = _from_codes(image.convert(mode), codes)
    elif gamma and "srgb" not in info and abs(gamma - _SRGB_GAMMA) > 0.01:
        levels = [_srgb_level((value / 255) ** (1 / gamma)) for value in range(256)]
        image = image.convert(mode).point([*levels * 3, *range(256)][: 256 * len(mode)])
    return image if image.mode == mode else image.convert(mode)


def _from_codes(image: Image.Image, codes: ColorCodes) -> Image.Image:
    import numpy as np

    light_of = _TRANSFERS.get(codes.transfer, _srgb_light)
    lights = np.array([light_of(level / 255) for level in range(256)], np.float32)
    counts = np.cumsum(image.getchannel("G").histogram())
    lights /= max(1, lights[np.searchsorted(counts, _BRIGHTEST * counts[-1])])
    mixing = np.linalg.solve(_to_xyz(_SRGB), _to_xyz(_PRIMARIES.get(codes.primaries, _SRGB)))
    mixing = (mixing / mixing.sum(1, keepdims=True)).T.astype(np.float32)  # so that white stays white
    levels = np.array([_srgb_level(step / _FINE_LEVELS) for step in range(_FINE_LEVELS + 1)], np.uint8)
    pixels = np.array(image)
    for top in range(0, image.height, _STRIP_ROWS):
        strip = pixels[top : top + _STRIP_ROWS, :, :3]
        strip[:] = levels[((lights[strip] @ mixing).clip(0, 1) * _FINE_LEVELS + 0.5).astype(np.uint16)]
    return Image.fromarray(pixels)


def _to_xyz(corners: tuple[tuple[float, float], ...]) -> "NDArray[Any]":
    import numpy as np

    columns = np.array([(x / y, 1, (1 - x - y) / y) for x, y in corners]).T
    return np.asarray(columns[:, :3] * np.linalg.solve(columns[:, :3], columns[:, 3]))


def _srgb_level(light: float) -> int:
    level: float = 12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return round(255 * level)


def _srgb_light(signal: float) -> float:
    return signal / 12.92 if signal < 0.04045 else float(((signal + 0.055) / 1.055) ** 2.4)


def _pq_light(signal: float) -> float:
    """White paper is at 203 of its 10,000 cd/m²."""
    root = signal ** (1 / 78.84375)
    return float((max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)) * 10_000 / 203


def _hlg_light(signal: float) -> float:
    """White paper is at three quarters of its signal."""
    light = signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return light / 0.265


# From a signal to light, where white is 1. Browsers show all other numbers as sRGB.
_TRANSFERS: dict[int, Callable[[float], float]] = {8: float, 16: _pq_light, 18: _hlg_light}
