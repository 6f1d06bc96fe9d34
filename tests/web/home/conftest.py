import pytest

from robin_hound.web.home.household import Household
from robin_hound.web.home.rooms import rooms
from support.desk import Page
from support.home import enrol


class Laptop:
    """The home page's screens without their server. The programs that they start are the real ones."""

    def __init__(self, folder):
        self.folder, self.home = folder, None
        self.start()

    def start(self, lang=None):
        if self.home:
            self.home.programs.stop()
        self.home = Household(self.folder, lang)
        return self

    def open(self, room=""):
        self.home.catch_up()
        return Page(self.home.messages, rooms(self.home)[room].make_screen)

    def add_class(self, name, *learners):
        """By clicks. It is then the chosen one."""
        self.open().click("classes-new").choose(classes_name=name)
        enrol(self.home.class_dir, *learners)
        return self.home.school_class

    def save_edition(self, *foxes):
        """As the workshop would, with a game for each name of the fox."""
        (folder := self.home.editions.folder).mkdir(parents=True, exist_ok=True)
        cast = ["fox", "owl", "hare", "badger", "boar", "hedgehog"]
        for number, name in enumerate(foxes, 1):
            spec = f'format = 1\n[game]\nnumber = {number}\ncast = {cast}\n[robbers.fox]\nname = "{name}"\n'
            (folder / f"2b-{number}.toml").write_text(spec, encoding="utf-8")


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    laptop = Laptop(tmp_path / "Frau Müller")
    yield laptop
    laptop.home.programs.stop()
    assert not (laptop.folder / "tutor.log").exists()
