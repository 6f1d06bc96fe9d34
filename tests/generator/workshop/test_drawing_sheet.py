"""From the workshop's first step to a card, by way of the drawing sheet."""

import io

import pytest

from support.drawn_sheets import BLUE, GREEN, RED, Shot, drawing, drawn_on, photograph
from support.workshop import Teacher, first_drawing, text_of


def top_corners(image):
    return [image.convert("RGB").getpixel((image.width * share // 100, image.height // 33)) for share in (3, 97)]


def near(*colors):
    return [pytest.approx(color, abs=20) for color in colors]


def test_the_first_step_offers_both_and_withdraws_them_when_the_paper_changes(tmp_path):
    teacher = Teacher(tmp_path)
    [(name, sheet)] = teacher.press("Drawing sheet").downloads.items()
    assert "a4-drawing-sheet" in name and "Draw your robber" in text_of(sheet)
    assert teacher.choose("US Letter").downloads == {}
    assert list(teacher.press("Blank cards").downloads)[-1] == "robin-hound-en-letter-blank-cards-our-game.pdf"


def test_a_sheet_is_cropped_and_turned_as_its_window_and_left_alone_as_its_photo(tmp_path):
    photograph(drawn_on(drawing()), Shot(angle=160)).save(file := io.BytesIO(), "JPEG")
    teacher = Teacher(tmp_path).upload({"Mia.jpg": file.getvalue()}).press("Crop: Mia")

    def cropper():
        return teacher.all("cropper")[0]

    def edges():
        return [float(edge) for edge in cropper().get("data-edges").split(",")]

    assert top_corners(teacher.image(cropper().find("img"))) == near(RED, GREEN) and edges() == [0, 0, 100, 100]
    teacher.press("Turn", "Turn").act(f"{cropper().get('data-crop')}:0,0,50,50")
    assert top_corners(first_drawing(*teacher.cards_pdfs())) == near(BLUE, (255, 255, 255))
    photo = teacher.choose("Clean up").image(cropper().find("img"))
    assert photo.size == (675, 900) and edges() == [0, 0, 100, 100]
