"""What would spoil a print, said right above the printing."""

from ...pages.markup import Html, tag
from ..lacking_letters import handwriting_notices
from .context import Context
from .store.cast import Member, namesakes

DOUBTS = "doubts"
_MOST_SHOWN = 12


def doubts(context: Context) -> Html:
    """With the cards that are meant, so that their names can be put right on the spot."""
    members = list(context.members.values())
    nameless = [member for member in members if member.is_unnamed]
    groups = namesakes([member for member in members if not member.is_unnamed])
    sentences = [context.text("unnamed", count=len(nameless), example=nameless[0].name)] if nameless else []
    sentences += [context.text("namesakes", count=len(group), name=group[0].name) for group in groups]
    by_hand = (notice for faces in context.faces for notice in handwriting_notices(faces))
    sentences += dict.fromkeys(notice.describe(context.messages) for notice in by_hand)
    sentences += _too_few_seats(context, members)
    meant = [*nameless, *(member for group in groups for member in group)][:_MOST_SHOWN]
    warning = tag(
        "div.doubts",
        *(tag("p", each) for each in sentences),
        context.told_at(DOUBTS),
        tag("ul.cards", *(_to_rename(context, member) for member in meant)),
    )
    return tag("div", warning if sentences else "")


def _too_few_seats(context: Context, members: list[Member]) -> list[str]:
    """One game that is all pictures is a family's, and no class."""
    specs = context.project.specs
    children, seats = sum(bool(each.picture) for each in members), sum(spec.rules.max_players for spec in specs)
    return [context.text("few_seats", children=children, seats=seats)] if len(specs) > 1 and children > seats else []


def _to_rename(context: Context, member: Member) -> Html:
    return tag("li.tile", context.card(member), context.name_field("mend", member))
