"""What a visitor may do: nothing without the link, and with it no more than tap."""

import json
import secrets
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher

_BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Link:
    """The link's secret. The page hands it on as a cookie to its scripts and its socket."""

    def __init__(self) -> None:
        # Lower case only, for a tablet whose camera fails and where somebody has to type it.
        self.token = secrets.token_hex(12)
        # Browsers share cookies among all ports of a host, so each server names its own.
        self.cookie = f"robin-hound-{secrets.token_hex(4)}"

    def came_with(self, request: HTTPServerRequest) -> bool:
        shown = list(request.query_arguments.get("token", []))
        if self.cookie in request.cookies:
            shown.append(request.cookies[self.cookie].value.encode())
        return any(secrets.compare_digest(each, self.token.encode()) for each in shown)


class WithoutLink(Matcher):
    """A route for every request that lacks the token. Voilà would serve its scripts and a login form to anybody."""

    def __init__(self, link: Link) -> None:
        self.link = link

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if self.link.came_with(request) else {}


def is_play(kind: str, content: Any) -> bool:
    """Voilà refuses code, but would let a browser create any widget in its kernel and set any widget's state."""
    match kind, content:
        case "kernel_info_request" | "comm_info_request" | "comm_close", _:
            return True
        case "comm_open", {"target_name": "jupyter.widget.control"}:
            return True
        case "comm_msg", {"data": {"method": "custom" | "request_state" | "request_states"}}:
            return True
    return False


class PlayOnly(ZMQChannelsWebsocketConnection):
    """The socket between a page and its kernel, dropping all that playing does not need."""

    def handle_incoming_message(self, incoming_msg: Any) -> None:
        try:
            if self.subprotocol == _BINARY_PROTOCOL:
                channel, (header, _parent, _metadata, content, *_) = deserialize_msg_from_ws_v1(incoming_msg)  # type: ignore[no-untyped-call]
                message = {"channel": channel, "header": json.loads(header), "content": json.loads(content)}
            else:
                message = json.loads(incoming_msg)
            allowed = message["channel"] == "shell" and is_play(message["header"]["msg_type"], message["content"])
        except (ValueError, LookupError, TypeError, RecursionError):
            return
        if allowed:
            super().handle_incoming_message(incoming_msg)
