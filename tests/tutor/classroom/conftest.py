import pytest

from support.classroom_pages import Classroom


@pytest.fixture
def school(tmp_path):
    return Classroom(tmp_path)
