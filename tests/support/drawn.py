"""Editions whose robbers are made-up drawings, as they are after cleaning."""

from dataclasses import replace

from PIL import Image, ImageDraw

from robin_hound.templates import load_spec
from robin_hound.templates.drawings.pixels import PNG_TYPE, encoded
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.screens.session import Materials

NAMES = {
    "en": ("Mia", "Wolfgang-Maximilian Wu", "Anna-Lena", "Jo", "Charlotte M.", "The terrible pirate " * 3 + "Ben"),
    "de": ("Änne", "Konstantin", "Ọ̀ṣọ́", "Räuberhauptmannstochter", "Kofi Ɔkraman", "علي"),
    "zh": ("王小明", "欧阳娜娜的蓝色大怪兽和它的朋友", "李华", "司马相如", "Mia", "明"),
}


def as_drawing(image):
    return encoded(image, PNG_TYPE, is_cleaned=True)


def figure(width, height, color="black"):
    """A head on a body with outstretched arms and legs. It touches all four edges, and leaves its top corners bare."""
    image = Image.new("RGB", (width, height), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((0.38 * width, 0, 0.62 * width, 0.3 * height), color)
    pen.rectangle((0, 0.4 * height, width, 0.45 * height), color)
    pen.polygon(((width / 2, 0.2 * height), (0.8 * width, height), (0.2 * width, height)), color)
    return image


def edition_of(image, names=None, lang="en"):
    """Every robber is this picture."""
    spec, drawing = load_spec(), as_drawing(image)
    named = zip(spec.rules.cast, names or spec.rules.cast, strict=True)
    robbers = {each: replace(spec.robbers[each], drawing=drawing, names={lang: name}) for each, name in named}
    return replace(spec, robbers=robbers)


def class_materials(lang):
    spec = edition_of(figure(300, 400), NAMES[lang], lang)
    return Materials(spec, load_messages(lang, spec))
