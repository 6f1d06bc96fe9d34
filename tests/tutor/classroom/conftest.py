import pytest

from support.classroom_pages import Classroom


@pytest.fixture
def school(tmp_path):
    classroom = Classroom(tmp_path)
    yield classroom
    classroom.stop()
