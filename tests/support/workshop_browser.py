"""The workshop in a real browser. The benchmark and the screenshots use it too."""

from .home import GrownUp
from .tutor_browser import RH_TUTOR, running_tutor

_LOOPBACK_AS_WIFI = "from robin_hound.pages import network; network.school_networks = lambda: {'127.0.0.1': 'Wi-Fi'}\n"


def running_workshop(folder, *options):
    command = [*RH_TUTOR[:2], _LOOPBACK_AS_WIFI + RH_TUTOR[2]]
    return running_tutor(folder, "--workshop", *options, command=command)


class Maker(GrownUp):
    def add(self, files):
        """Paths, or the content for each name."""
        if isinstance(files, dict):
            files = [{"name": name, "mimeType": "image/png", "buffer": data} for name, data in files.items()]
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("[data-upload=add]").click()
        chooser.value.set_files(files)
        return self.settle()

    def press(self, action, number=0):
        """The button whose action begins so, in any language."""
        self.page.locator(f'[data-act^="{action}"]').nth(number).click()
        return self.settle()

    def rename(self, number, name):
        self._name_fields.nth(number).clear()
        return self.type_name(number, name)

    def type_name(self, number, name):
        (field := self._name_fields.nth(number)).click()
        field.press_sequentially(name)
        field.press("Enter")
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    @property
    def names(self):
        """Those on the cards."""
        return self.page.locator(".rh-games .rh-card").evaluate_all("(all) => all.map((each) => each.alt)")

    @property
    def _name_fields(self):
        return self.page.locator(".rh-games [data-field^=name]")
