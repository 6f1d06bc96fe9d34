"""The widget of a game with pupils' robots."""

from collections.abc import Callable, Sequence

from ...engine.simulate.own_robots import Robot, check_robots
from ...pages.carriers.relay import Relay
from ...pages.carriers.widget import Stage
from ...pages.conversation import Conversation
from ...templates.files.faults import WordedError
from ..screens.session import Session
from ..styles import app_styles
from .screen import RobotGames


def robots_stage(
    session: Session,
    robots: Sequence[Robot],
    has_child: bool,
    seed: int | None,
    relay: Relay,
    on_error: Callable[[Exception], None],
) -> Stage:
    check_robots(robots)
    rules = session.faces.spec.rules
    least, most = rules.min_players - has_child, rules.max_players - has_child
    if not least <= len(robots) <= most:
        raise WordedError(session.text("robots.fault.robots", least=least, most=most, count=len(robots)))
    conversation = Conversation(session, RobotGames(session, robots, has_child, seed), on_error)
    # The usual advice, to run all cells, would only wait behind an endless loop.
    settings = {"silent": session.text("robots.silent")}
    return Stage(conversation, app_styles("together", "robots"), relay, save=lambda: None, more_settings=settings)
