"""The robbers of all games in one list, and what to look at before they are printed."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ....templates.drawings.picture_cache import Wanted
from ....templates.drawings.treatment import Treatment
from ....templates.edition.draft import Draft, NewRobber, Place, Values
from ....templates.edition.robbers import Robber, treatment_in
from ....templates.edition.spec import Spec
from ....templates.edition.workshop_files import digest_of
from ....templates.files.fields import Fields
from ....templates.graphics.pictures import Drawing
from ....templates.wording.messages import Messages
from ...class_games.names import is_unnamed, plain_name


class Member(NamedTuple):
    """`key` stands for it in an action. One that is late cannot reach the robber that has taken its place."""

    key: str
    place: Place
    robber: Robber
    name: str
    picture: Path | None
    treatment: Treatment

    @property
    def drawing(self) -> Drawing | None:
        return self.robber.drawing

    @property
    def is_unnamed(self) -> bool:
        return self.picture is not None and is_unnamed(NewRobber(self.name, self.picture, self.treatment.page))


def wanted_by(table: Values) -> Wanted:
    return Path(table["picture"]), treatment_in(Fields(table, Path()))


def members_of(draft: Draft, specs: Sequence[Spec], messages: Sequence[Messages]) -> list[Member]:
    members = []
    for game, spec in enumerate(specs):
        for robber in spec.robbers.values():
            table = draft.games[game]["robbers"].get(robber.id, {})
            picture, treatment = wanted_by(table) if robber.drawing else (None, Treatment())
            key = digest_of(repr((game, robber.id, picture and picture.parts[-2:], treatment.page)).encode())
            members.append(Member(key, Place(game, robber.id), robber, robber.name(messages[game]), picture, treatment))
    return members


def namesakes(members: Sequence[Member]) -> list[list[Member]]:
    """In one game, or among the pictures of all. Ours may be in every game."""
    by_name = defaultdict(list)
    for member in members:
        by_name[plain_name(member.name)].append(member)
    groups = ([one for one in group if any(_clash(one, other) for other in group)] for group in by_name.values())
    return [group for group in groups if group]


def _clash(one: Member, other: Member) -> bool:
    return one is not other and (one.place.game == other.place.game or bool(one.picture and other.picture))
