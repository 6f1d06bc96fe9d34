"""Tapping through a widget without a browser, by the messages that the browser would send."""

import re
from html import unescape
from html.parser import HTMLParser

from robin_hound.engine import Move
from robin_hound.pages.conversation import Conversation
from robin_hound.tutor.screens.app import App


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


def actions(stage):
    return [unescape(action) for action in re.findall(r'data-act="([^"]*)"', stage.scene["html"])]


def unfolding(action, offered):
    """The tap on Whole path that must come first, if the map shows the short path and the place is beyond it."""
    return ["short"] if action.startswith("open:") and action not in offered and "short" in offered else []


def tap(stage, *wanted, typed=None):
    """Only buttons that are on the screen. The widget swallows errors, so its banner fails the test."""
    for action in wanted:
        tap(stage, *unfolding(action, actions(stage)))
        assert action in actions(stage)
        stage.receive({"action": action if typed is None else f"{action}:{typed}", "step": stage.scene["step"]})
        assert stage.scene["notice"] != stage.session.text("tutor.notice.error")
    return stage.scene["spoken"]


def taps_for(wanted, offered):
    """The actions that give this answer. A move that is not `offered` yet needs its card picked first."""
    action = f"answer:{wanted}"
    return [action] if action in offered else [f"pick:{Move.parse(str(wanted)).card}", action]


def answer(stage, wanted):
    return tap(stage, *taps_for(wanted, actions(stage)))


def stars(stage):
    return stage.scene["html"].count("rh-earned")


class Visitor:
    """The app without any carrier or file. An error in a screen is raised."""

    def __init__(self, session):
        def fail(error):
            raise error

        self.session, self.app = session, App(session)
        self.conversation = Conversation(session, self.app, fail)
        self.pictures = set()

    @property
    def scene(self):
        return self.conversation.scene

    def tap(self, *wanted):
        for action in wanted:
            self.tap(*unfolding(action, actions(self)))
            assert {action, action.partition(":")[0]} & set(actions(self)), (action, actions(self))
            list(self.conversation.replies({"step": self.conversation.step, "action": action}))
            self.pictures |= set(re.findall(r'data-art="(\w+)"', self.scene["html"]))
        return self.scene["spoken"]

    def answer(self, wanted):
        return self.tap(*taps_for(wanted, actions(self)))
