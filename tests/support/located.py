"""A picture of each format that we take, with a place hidden wherever that format can hide one."""

import base64
import io

import pikepdf
from PIL import ExifTags, Image, PngImagePlugin

from support.paths import FIXTURES
from support.pictures import picture

PLACE = b"School Lane"


def photo(kind, color, pages=1):
    """It lies on its side, as phones save it."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = PLACE.decode()
    if kind != "TIFF":
        exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = PLACE.decode()
    text.add_text("Author", PLACE.decode())
    image = Image.open(io.BytesIO(picture(color))).convert("RGB")
    more = {"save_all": True, "append_images": [Image.new("RGB", image.size, color)] * (pages - 1)} if pages > 1 else {}
    image.save(file := io.BytesIO(), kind, exif=exif, pnginfo=text, comment=PLACE, xmp=PLACE, **more)
    return file.getvalue()


def pdf(color, pages=1):
    """A phone puts the photo in as it is."""
    with pikepdf.new() as document:
        document.docinfo["/Author"] = PLACE.decode()
        for number in range(pages):
            facts = {"Width": 320, "Height": 320, "BitsPerComponent": 8, "ColorSpace": pikepdf.Name.DeviceRGB}
            image = document.make_stream(
                photo("JPEG", color[::-1] if number else color),
                Subtype=pikepdf.Name.Image,
                Filter=pikepdf.Name.DCTDecode,
                **facts,
            )
            page = document.add_blank_page(page_size=(320, 320))
            page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(Photo=image))
            page.Contents = document.make_stream(b"320 0 0 320 0 0 cm /Photo Do")
        document.save(file := io.BytesIO())
    return file.getvalue()


def svg(color):
    place, embedded = PLACE.decode(), base64.b64encode(photo("JPEG", color)).decode()
    return f"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" viewBox="0 0 10 10"
    editor:file="{place}" data-author="{place}"><!-- {place} --><title>{place}</title><metadata>{place}</metadata>
    <style>/* {place} */ circle {{ fill: orange }}</style>
    <image width="10" height="10" href="data:image/jpeg;base64,{embedded}"/><circle cx="5" cy="5" r="1"/>
    </svg>""".encode()


def of_every_format():
    return {
        "Ada.jpg": photo("JPEG", (220, 30, 30)) + b"ftypmp42" + PLACE,  # a motion photo's film
        "Ben.heic": (FIXTURES / "quarters.heic").read_bytes(),
        "Cem.pdf": pdf((30, 160, 30)),
        "Dana.svg": svg((200, 200, 30)),
        "Eli.png": photo("PNG", (30, 200, 200)),
        "Finn.webp": photo("WebP", (200, 30, 200)),
        "Gus.tif": photo("TIFF", (120, 60, 0)),
        "Hana.avif": photo("AVIF", (0, 90, 60)),
        "Ida.gif": photo("GIF", (250, 130, 0)),
        "Jo.bmp": photo("BMP", (90, 0, 120)) + PLACE,
        "Kim.jpg": photo("MPO", (90, 90, 0), pages=2),
        "Scan.pdf": pdf((130, 160, 30), pages=2),
        "Stack.tif": photo("TIFF", (20, 60, 90), pages=2),
    }


def tells_the_place(data):
    embedded = data.partition(b"base64,")[2].partition(b'"')[0] if b"<svg" in data else b""
    return PLACE in data or PLACE in base64.b64decode(embedded)
