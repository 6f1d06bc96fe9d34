"""Cropping, moving and zooming by hand: on the page, in the spec and in the PDF."""

import io
import tomllib

import pytest
from PIL import Image

from robin_hound.templates import load_spec
from robin_hound.templates.files.faults import FileError
from support.photographed import Scene, photograph
from support.pictures import BLUE, GREEN, RED, picture
from support.workshop import Teacher, first_drawing, near


@pytest.fixture
def teacher(tmp_path):
    """Her picture is red, with a blue top left quarter."""
    return Teacher(tmp_path).upload({"Mia.png": picture()}).press("Crop: Mia")


def frame(teacher):
    return [float(edge) for edge in teacher.all("cropper")[0].get("data-edges").split(",")]


def drag_to(teacher, edges):
    return teacher.act(f"{teacher.all('cropper')[0].get('data-crop')}:{edges}")


def saved_table(teacher, folder):
    teacher.press("Save")
    return tomllib.loads((folder / "our-game.toml").read_text(encoding="utf-8"))["robbers"]["mia"]


def corners(image):
    return [image.getpixel((image.width * share // 10, image.height * share // 10)) for share in (1, 9)]


def test_a_crop_is_seen_beside_the_whole_photo_and_is_in_the_spec_and_the_pdf(teacher, tmp_path):
    assert drag_to(teacher, "50,50,100,100").card() == near(RED, RED)
    assert drag_to(teacher, "0,0,50,50").card() == near(BLUE, BLUE)
    assert corners(teacher.image(teacher.all("cropper")[0].find("img"))) == near(BLUE, RED)
    assert corners(first_drawing(*teacher.cards_pdfs())) == near(BLUE, BLUE)
    assert saved_table(teacher, tmp_path)["crop"] == [0, 0, 50, 50]
    later = Teacher(tmp_path).press("Start anew", "Open: our-game", "Crop: Mia")
    assert frame(later) == [0, 0, 50, 50] and later.card() == near(BLUE, BLUE)
    assert later.press("Automatic").card() == near(BLUE, RED)


def test_the_frame_turns_with_the_photo_and_the_spec_has_it_from_before_the_turn(teacher, tmp_path):
    assert drag_to(teacher.press("Turn"), "55,0,100,40").card() == near(BLUE, BLUE)
    assert frame(teacher.press("Turn")) == [60, 55, 100, 100] and teacher.card() == near(BLUE, BLUE)
    table = saved_table(teacher, tmp_path)
    assert (table["crop"], table["turn"]) == ([0, 0, 40, 45], 180)


def test_zooming_keeps_the_middle_and_stops_at_the_smallest_frame_and_at_the_whole_photo(teacher):
    assert frame(teacher.press("Larger")) == [7.5, 7.5, 92.5, 92.5]
    assert frame(teacher.press("Smaller", "Smaller")) == [0, 0, 100, 100]
    assert frame(drag_to(teacher, "20.4,20.4,25.6,25.6").press("Larger", "Larger")) == [20.5, 20.5, 25.5, 25.5]


def test_a_frame_begins_round_the_figure_and_a_cropped_drawing_is_still_cleaned(tmp_path):
    photograph(Scene()).save(photo := io.BytesIO(), "JPEG")
    teacher = Teacher(tmp_path).upload({"Mia.jpg": photo.getvalue()}).press("Crop: Mia")
    left, top, right, bottom = frame(teacher)
    assert 10 < left < 50 < right < 90 and 5 < top < 50 < bottom < 95
    drawing = first_drawing(*teacher.press("Smaller").cards_pdfs())
    assert min(drawing.getpixel((3, 3))) > 250
    assert drawing.getpixel((drawing.width // 2, drawing.height * 57 // 100)) == pytest.approx((250, 222, 70), abs=35)


def test_a_frame_round_nothing_is_told_and_changes_nothing(tmp_path):
    image = Image.new("RGBA", (400, 400))
    image.paste((*GREEN, 255), (0, 0, 200, 200))
    image.save(file := io.BytesIO(), "PNG")
    teacher = Teacher(tmp_path).upload({"Mia.png": file.getvalue()}).press("Crop: Mia")
    assert "part of the picture is blank" in drag_to(teacher, "60,60,100,100").words
    assert "crop" not in saved_table(teacher, tmp_path)


def test_edges_that_no_frame_has_change_nothing(teacher, tmp_path):
    for edges in ("", "a,b,c,d", "nan,0,50,50", "0,0,2,2", "50,0,10,100", "0,0,101,100", "1,2,30,40,50"):
        drag_to(teacher, edges)
    assert "crop" not in saved_table(teacher, tmp_path)


@pytest.mark.parametrize("crop", ["[0, 0, 50]", "[50, 0, 10, 100]", "[0, 0, 2, 2]", "[0, 0, 50, nan]", "'half'"])
def test_an_impossible_crop_in_a_spec_is_told_with_an_example(tmp_path, crop):
    (tmp_path / "mia.png").write_bytes(picture())
    (spec := tmp_path / "spec.toml").write_text(f"[robbers.fox]\npicture = 'mia.png'\ncrop = {crop}")
    with pytest.raises(FileError, match=r"spec.toml: robbers.fox.crop: .* crop = \["):
        load_spec(spec)
