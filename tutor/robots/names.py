"""What robots are called at a table and in a chart."""

from collections.abc import Sequence

from ...engine.bots.levels import Bot
from ...engine.simulate.own_robots import Robot, name_of
from ...templates.wording.messages import Messages


def robot_name(robot: Robot, messages: Messages) -> str:
    """Ours go by their level, and a pupil's by its class."""
    return messages.text(f"play.player.{robot.level}") if type(robot) is Bot else name_of(robot)


def robot_names(robots: Sequence[Robot], messages: Messages) -> list[str]:
    """Namesakes are numbered."""
    names = [robot_name(robot, messages) for robot in robots]
    return [
        f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]
