"""The part of the page that lists the children. One at a time is opened, to look up, rename or merge."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ....pages.desk.desk import Desk
from ....pages.desk.fields import select, text_field
from ....pages.desk.remarks import Remarks
from ....pages.markup import Html, button, in_one_font, tag
from ....templates.wording.letters import folded
from ....tutor.progress.class_list import LONGEST_NICKNAME, give_password, merge_children, nickname
from ....tutor.progress.records import Pupil, editing
from ....tutor.progress.signs import PICTURES, SECRET_PICTURES
from .cards import Cards


class Children:
    def __init__(self, desk: Desk, folder: Path, cards: Cards) -> None:
        self._desk, self._folder, self._cards = desk, folder, cards
        self._remarks = Remarks(desk.messages)
        self._pupils: dict[str, Pupil] = {}
        self._opened = self._other = ""  # ids; the second is that of the child to merge with
        self._password: tuple[str, ...] = ()

    def catch_up(self, pupils: Sequence[Pupil]) -> None:
        self._pupils = {pupil.learner.id: pupil for pupil in pupils}
        if self._opened not in self._pupils:
            self._opened, self._password = "", ()
        if not self._opened or self._other not in self._pupils:
            self._other = ""

    def act(self, verb: str, value: str) -> None:
        """Whatever is done next hides the secret pictures, and takes the question back."""
        asked_about = {self._opened, self._other}
        self._other, self._password = "", ()
        with self._remarks.telling():
            if verb == "open":
                self._opened = "" if value == self._opened else value
            elif verb == "namesakes":
                self._opened, self._other = self._namesakes().get(value, ("", ""))
            elif verb == "same" and value != self._opened:
                self._other = value
            elif verb == "secret":
                self._look_up()
            elif verb == "rename":
                self._rename(nickname(value))
            elif verb == "merge" and value in asked_about and "" not in asked_about:
                self._merge(value, *asked_about - {value})

    def _look_up(self) -> None:
        with editing(self._folder) as progress:
            learner = progress.find(self._opened)
            password = give_password(progress, learner) if learner and learner.pictures else ()
        self._password = password

    def _rename(self, name: str) -> None:
        if not name:
            self._remarks.say(self._text("no_name"), is_trouble=True)
            return
        with editing(self._folder) as progress:
            if not (learner := progress.find(self._opened)):
                return
            progress.rename(learner, name)
        self._remarks.say(self._text("renamed"))

    def _merge(self, kept_id: str, other_id: str) -> None:
        with editing(self._folder) as progress:
            kept, other = progress.find(kept_id), progress.find(other_id)
            if not (kept and other):
                self._remarks.say(self._text("gone"), is_trouble=True)
                return
            merge_children(progress, kept, other)
        self._opened = kept_id
        self._remarks.say(self._text("merged"))

    def _namesakes(self) -> dict[str, tuple[str, str]]:
        """The first two of each name, by the id of the first."""
        by_name = defaultdict(list)
        for pupil in self._pupils.values():
            by_name[folded(pupil.learner.nickname)].append(pupil.learner.id)
        return {ids[0]: (ids[0], ids[1]) for name, ids in by_name.items() if name and len(ids) > 1}

    def html(self) -> Iterator[Html]:
        if not self._pupils:
            yield tag("p", self._text("nobody"))
            return
        yield tag("p", self._text("about", count=len(self._pupils)))
        yield tag("div", *map(self._hint, self._namesakes()), "" if self._opened else self._remarks.html())
        yield tag("ul.children", *map(self._child, self._pupils.values()))

    def _hint(self, first: str) -> Html:
        words = self._text("namesakes", name=self._pupils[first].learner.nickname)
        return tag("p.running", tag("span", words), button("button.small", f"namesakes:{first}", self._text("merge")))

    def _child(self, pupil: Pupil) -> Html:
        own = pupil.learner.id
        entry = button("child", f"open:{own}", self._who(pupil), pressed=own == self._opened)
        if own != self._opened:
            return tag("li", entry)
        details = self._question(pupil, self._pupils[self._other]) if self._other else self._details(pupil)
        news = {"data-new": f"{own} {self._other} {pupil.learner.nickname}"}
        return tag("li.opened", entry, *details, self._remarks.html(), attributes=news)

    def _who(self, pupil: Pupil) -> Html:
        pictures = (self._desk.gallery.show(PICTURES[each]) for each in pupil.learner.pictures if each in PICTURES)
        spoken = {"role": "img", "aria-label": self._sign_in_words(pupil)} if pupil.learner.pictures else None
        name = tag("bdi", in_one_font(pupil.learner.nickname))
        return tag("span.who", tag("span.sign", *pictures, attributes=spoken), name)

    def _sign_in_words(self, pupil: Pupil) -> str:
        return " + ".join(pupil.picture_names(self._desk.messages))

    def _details(self, pupil: Pupil) -> Iterator[Html]:
        learner, text = pupil.learner, self._text
        if learner.pictures:
            verb = "hide" if self._password else "secret"
            yield tag("div.row", button("button.small", verb, text(verb)), self._cards.button_for(learner))
            yield tag("div.password", *self._secret_pictures(), attributes={"role": "status"})
            yield self._cards.remarks_for(learner)
            # Leaving the field sends the name, so the button needs no action.
            field = text_field("rename", learner.nickname, text("name"), longest=LONGEST_NICKNAME)
            yield tag("div.row", field, tag("button.button.small", text("rename"), attributes={"type": "button"}))
        else:
            yield tag("p", text("no_sign"))
        others = {own: self._in_words(each) for own, each in self._pupils.items() if each is not pupil}
        if others:
            yield tag("div.row", select("same", "", text("same"), {"": "…", **others}))

    def _secret_pictures(self) -> Iterator[Html]:
        for shape in self._password:
            if shape in SECRET_PICTURES:
                words = self._desk.messages.text(f"tutor.secret_picture.{shape}")
                yield tag("span", self._desk.gallery.show(SECRET_PICTURES[shape]), words)

    def _in_words(self, pupil: Pupil) -> str:
        return " · ".join(filter(None, (pupil.learner.nickname, self._sign_in_words(pupil))))

    def _question(self, *both: Pupil) -> Iterator[Html]:
        """A child without a sign could not sign in, so that one is not kept if the other has a sign."""
        text, has_sign = self._text, any(pupil.learner.pictures for pupil in both)
        choices = []
        for pupil in both:
            stars = self._desk.messages.text("tutor.stars", count=sum(pupil.stars.values()))
            keep = button("button.small.danger", f"merge:{pupil.learner.id}", text("keep"))
            may_stay = pupil.learner.pictures or not has_sign
            choices.append(tag("div.row", self._who(pupil), tag("span", stars), keep if may_stay else ""))
        cancel = button("button.small", "apart", self._desk.messages.text("class_list.cancel"), focus=True)
        words = tag("h3", text("sure")), tag("p", text("sure_about"))
        yield tag("div.sure", *words, *choices, tag("div.row", cancel), attributes={"role": "alert"})

    def _text(self, key: str, **values: object) -> str:
        return self._desk.messages.text(f"class_list.children.{key}", **values)
