"""The button that ends the program. It says goodbye only when everything is saved."""

from ...pages.desk.desk import Desk
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, button, tag
from ...templates.graphics.pictures import Artwork
from .household import Household
from .programs import LAB


class Ending:
    def __init__(self, desk: Desk, home: Household) -> None:
        self._desk, self._home = desk, home
        self._is_asking = False

    def act(self, verb: str) -> None:
        home = self._home
        self._is_asking = verb == "end" and bool(self._in_use())
        if verb in ("end", "end-surely") and not self._is_asking:
            home.run.is_ending = True
            home.programs.ask_to_stop()
        elif verb == "give-up" and home.run.is_ending:
            home.run.gives_up = True
            for program in home.programs.running:
                program.process.kill()

    def html(self) -> Html:
        """Nothing, unless the end is near."""
        text, home = self._desk.messages.text, self._home
        if home.has_ended:
            words = tag("p", text("home.ended_unsaved" if home.run.gives_up else "home.ended_about"))
            return self._page("robin-happy", "home.ended", words, mark="data-last")
        if home.run.is_ending:
            remarks = Remarks(self._desk.messages)
            remarks.warn(home.programs.unsaved)
            give_up = button("button.danger", "give-up", text("home.give_up")) if remarks.sentences else ""
            return self._page("robin-thinking", "home.saving", remarks.html(), give_up, mark="data-watch")
        if not self._is_asking:
            return Html()
        sure = button("button.danger", "end-surely", text("home.end"))
        answers = tag("div.row", button("button", "stay", text("home.stay"), focus=True), sure)
        return self._page("robin-thinking", "home.sure", *(tag("p", text(each)) for each in self._in_use()), answers)

    def _in_use(self) -> list[str]:
        programs = self._home.programs
        reasons = {
            "home.sure_class": programs.school_class,
            "home.sure_notebook": any(program.kind == LAB for program in programs.running),
        }
        return [key for key, holds in reasons.items() if holds]

    def _page(self, picture: str, title: str, *content: str, mark: str = "data-asking") -> Html:
        robin, heading = self._desk.picture(Artwork(picture)), tag("h1", self._desk.messages.text(title))
        return tag("div.waiting", robin, heading, *content, attributes={mark: ""})
