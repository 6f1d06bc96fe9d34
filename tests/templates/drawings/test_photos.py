import io
import struct
import zlib
from contextlib import suppress

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from robin_hound.templates import FileError
from robin_hound.templates.drawings.reader import read_drawing
from robin_hound.templates.drawings.treatment import Treatment
from support.paths import FIXTURES
from support.strictness import WARNINGS_FAIL

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
pytestmark = WARNINGS_FAIL


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def quarters(size=(64, 32)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, BLACK])
    return image.resize(size, Image.Resampling.NEAREST)


def corners(image):
    return [value for x in (2, -3) for y in (2, -3) for value in image.getpixel((x, y))]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("photos") / "fox.svg"  # the content decides, never the name

    def read(data, notices=None, **treatment):
        path.write_bytes(data)
        drawing = read_drawing(path, [] if notices is None else notices, Treatment(**treatment))
        image = Image.open(io.BytesIO(drawing.data))
        assert image.size == (drawing.width, drawing.height)
        assert Image.MIME[image.format] == drawing.media_type
        return image

    return read


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WebP", "AVIF", "GIF", "BMP", "TIFF", "PDF"])
def test_every_ordinary_format_is_read(read, kind):
    assert corners(read(saved(quarters(), kind))) == pytest.approx(corners(quarters()), abs=12)


def test_an_iphones_photo_is_read_upright_and_without_its_place(read):
    """The file is `quarters()` with the orientation 6, and "School Lane" among its hidden data."""
    data = (FIXTURES / "quarters.heic").read_bytes()
    got = read(data)
    assert b"School Lane" in data and b"School Lane" not in got.fp.getvalue()
    assert corners(got) == pytest.approx(corners(quarters().rotate(-90, expand=True)), abs=12)


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_a_scan_gives_the_page_that_is_asked_for(read, kind):
    data, notices = saved(quarters(), kind, save_all=True, append_images=[quarters().rotate(180)]), []
    assert read(data, notices).getpixel((2, 2)) == pytest.approx(RED, abs=12)
    assert "picture.pages" in [notice.message for notice in notices]
    assert read(data, page=2).getpixel((2, 2)) == pytest.approx(BLACK, abs=12)
    with pytest.raises(FileError, match=r"no page 3 .* from 1 to 2"):
        read(data, page=3)


def test_the_spec_turns_a_picture_clockwise(read):
    assert corners(read(saved(quarters(), "PNG"), turn=90)) == [*BLUE, *BLACK, *RED, *GREEN]


@pytest.mark.parametrize(("gamma", "grey"), [(1, 137), (1 / 2.2, 64), (0.35, 38)])
def test_a_pngs_gamma_is_applied_as_in_a_browser(read, gamma, grey):
    (chunks := PngImagePlugin.PngInfo()).add(b"gAMA", round(gamma * 100_000).to_bytes(4))
    assert read(saved(Image.new("L", (300, 300), 64), "PNG", pnginfo=chunks)).getpixel((9, 9)) == (grey,) * 3


def test_a_see_through_picture_loses_only_its_empty_margin(read):
    (image := Image.new("RGBA", (900, 900))).paste((250, 240, 230, 255), (600, 100, 700, 300))
    got = read(saved(image, "PNG"))
    assert got.size == (108, 208) and got.getpixel((50, 100)) == (250, 240, 230, 255)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WebP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(read, kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(saved(quarters(), "PNG", exif=exif))))
    got = read(saved(quarters(), kind, exif=exif))
    assert got.size == upright.size
    assert corners(got) == pytest.approx(corners(upright), abs=12)


@pytest.mark.parametrize(
    ("kind", "orientation", "size"), [("JPEG", 1, (1228, 614)), ("JPEG", 6, (622, 1243)), ("PNG", 1, (1228, 614))]
)
def test_a_large_photo_fits_the_demo_card_at_300_dpi(read, kind, orientation, size):
    exif, notices = Image.Exif(), []
    exif[ExifTags.Base.Orientation] = orientation
    got = read(saved(quarters((2600, 1300)), kind, exif=exif), notices)
    assert (got.size, notices) == (size, [])
    assert got.getpixel((-1, -1)) == pytest.approx(BLACK if orientation == 1 else GREEN, abs=8)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WebP", "AVIF"])
def test_only_the_pixels_are_kept(read, kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "School Lane"
    text.add_text("Author", "School Lane")
    data = saved(quarters(), kind, exif=exif, pnginfo=text, comment="School Lane", xmp=b"School Lane")
    assert b"School Lane" in data
    assert read(data + b"School Lane").fp.getvalue() == read(saved(quarters(), kind)).fp.getvalue()


def palette():
    image = Image.new("P", (8, 8), 1)
    image.putpalette([*BLUE, *RED])
    return image


def with_dot(mode, color, dot):
    image = Image.new(mode, (8, 8), color)
    image.putpixel((7, 7), dot)
    return image


@pytest.mark.parametrize(
    ("data", "pixel"),
    [
        (saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG"), RED),
        (saved(Image.new("L", (8, 8), 90), "JPEG", progressive=True), (90, 90, 90)),
        (saved(quarters(), "MPO", save_all=True, append_images=[quarters().rotate(180)]), RED),
        (saved(Image.new("I;16", (8, 8), 0x8080), "PNG"), (128, 128, 128)),
        (saved(with_dot("I;16", 0x8080, 0), "PNG", transparency=0x8080), (0, 0, 0, 0)),
        (saved(Image.new("1", (8, 8)), "PNG"), BLACK),
        (saved(palette(), "PNG"), RED),
        (saved(palette(), "PNG", transparency=b"\xff\x80"), (*RED, 128)),
        (saved(Image.new("LA", (8, 8), (0, 128)), "PNG"), (*BLACK, 128)),
        (saved(with_dot("RGB", BLACK, RED), "PNG", transparency=BLACK), (*BLACK, 0)),
        (saved(quarters(), "JPEG", icc_profile=b"damaged", exif=b"Exif\0\0II*\0\xff\xff\0\0"), RED),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value),
)
def test_every_kind_of_pixel_keeps_its_colour(read, data, pixel):
    got = read(data, clean=False).getpixel((1, 1))
    assert got[3:] == (0,) if pixel[3:] == (0,) else got == pytest.approx(pixel, abs=4)


def test_a_colour_profile_is_applied_and_dropped(read):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    got = read(saved(quarters(), "PNG", icc_profile=swapped))
    assert got.getpixel((1, 1)) == pytest.approx(BLUE, abs=4)
    assert "icc_profile" not in got.info


@pytest.mark.parametrize(("size", "warned"), [((200, 100), True), ((310, 100), False), ((100, 315), False)])
def test_a_small_picture_is_warned_of(read, size, warned):
    notices = []
    assert read(saved(quarters(size), "PNG"), notices).size == size
    assert [notice.message for notice in notices] == ["picture.small"] * warned


def locked_pdf():
    with pikepdf.open(io.BytesIO(saved(quarters(), "PDF"))) as pdf:
        pdf.save(file := io.BytesIO(), encryption=pikepdf.Encryption(user="secret"))
    return file.getvalue()


def huge_png():
    data = saved(quarters(), "PNG")
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "damaged"),
        *[(saved(quarters(), kind)[:60], "damaged") for kind in ("GIF", "BMP", "TIFF", "WebP", "AVIF", "PDF")],
        (locked_pdf(), "password"),
        (b"8BPS", "format is Photoshop"),
        (saved(quarters(), "TIFF", tiffinfo={ExifTags.Base.DNGVersion: b"\1\4\0\0"}), "format is RAW"),
        (saved(quarters(), "BMP").replace(struct.pack("<ii", 64, 32), struct.pack("<ii", 9000, 8000)), "9000 × 8000"),
        (b"", "not a picture"),
        (b"<html></html>", "not a picture"),
        (saved(Image.radial_gradient("L"), "JPEG")[:-900], "damaged"),
        (saved(Image.radial_gradient("L"), "PNG")[:-900], "damaged"),
        (b"\xff\xd8" + b"\xff" * 200_000 + saved(quarters(), "JPEG")[2:], "damaged"),
        (saved(quarters(), "JPEG", progressive=True) + b"\xff\xda" * 300, "damaged"),
        (huge_png(), "9000 × 9000 pixels"),
        (saved(quarters((500, 2)), "PNG"), "Crop it"),
        (saved(Image.new("RGBA", (8, 8)), "PNG"), "blank"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_refusal_names_the_file_and_the_cause(read, data, words):
    with pytest.raises(FileError, match=f"fox.svg: .*{words}"):
        read(data)


SAMPLES = [saved(quarters(), "JPEG"), saved(quarters(), "JPEG", progressive=True), saved(palette(), "PNG")]
SAMPLES += [saved(quarters((8, 8)), kind) for kind in ("WebP", "AVIF", "GIF", "BMP", "TIFF")]
SAMPLES += [(FIXTURES / "quarters.heic").read_bytes()]


@settings(max_examples=300)
@given(st.sampled_from([b"", *SAMPLES]), st.integers(0, 700), st.integers(0, 8), st.binary(max_size=8))
def test_any_bytes_give_a_picture_or_our_error(read, sample, place, cut, noise):
    place %= len(sample) + 1
    with suppress(FileError):
        read(sample[:place] + noise + sample[place + cut :]).load()
