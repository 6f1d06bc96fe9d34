"""A desk's server answers only the page that has its link, and carries files both ways."""

import asyncio
import base64
import json
import os
import socket
from http.client import HTTPConnection

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from robin_hound.pages.desk.conversation import PIECE, DeskConversation
from robin_hound.pages.desk.desk import Desk
from robin_hound.pages.desk.server import DeskServer, Room
from robin_hound.pages.markup import tag
from robin_hound.pages.scene import Scene
from robin_hound.templates.wording.messages import built_in_messages
from support.desk import Page, fail

ENGLISH = built_in_messages("en")


class Mirror:
    """Offers the last file that it was given."""

    def __init__(self, desk):
        self.desk, self.upload = desk, None
        desk.largest_upload = 3 * PIECE

    def act(self, verb, value):
        self.upload = self.desk.upload
        if verb == "work":
            self.desk.on_step(1, 2)
        elif verb == "trip":
            raise ZeroDivisionError

    def catch_up(self):
        pass

    def scene(self):
        file = self.upload and self.upload.data and self.desk.offer("file", self.upload.name, self.upload.data)
        return Scene(tag("p", "secret", file or ""), "")


@pytest.fixture
def server():
    errors, rooms, port = [], {"": Room("game.title", "", Mirror)}, socket.create_server(("127.0.0.1", 0))
    server = DeskServer(port, rooms, lambda: ENGLISH, errors.append, documents={"report": lambda _: "secret"})
    server.errors = errors
    server.start()
    yield server
    server.stop()


def get(server, path, **headers):
    connection = HTTPConnection(server.host)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as answer:
        connection.close()
        return answer.status, answer.headers


async def connect(server, token, **headers):
    return await websocket_connect(HTTPRequest(f"ws://{server.host}/socket-?token={token}", headers=headers))


def strangers(server):
    port = server.host.split(":")[1]
    return [
        ("", {}),
        (server.token[:-1], {}),
        ("%C3%A4", {}),
        (server.token, {"Host": f"other.example:{port}"}),
        (server.token, {"Host": f"other.example:{port}", "Origin": f"http://other.example:{port}"}),
        (server.token, {"Origin": "http://127.0.0.1:1"}),
        (server.token, {"Origin": "null"}),
    ]


@pytest.mark.parametrize("path", ["/", "/report"])
def test_a_page_needs_the_token_and_our_host_and_origin(server, path):
    assert {get(server, f"{path}?token={token}", **headers)[0] for token, headers in strangers(server)} == {403}
    status, headers = get(server, f"{path}?token={server.token}", Host=server.host.replace("127.0.0.1", "localhost"))
    assert (status, headers["Referrer-Policy"], headers["X-Frame-Options"]) == (200, "no-referrer", "DENY")


def test_so_does_the_socket(server):
    async def visit():
        for token, headers in strangers(server):
            with pytest.raises(HTTPClientError, match="403"):
                await connect(server, token, **headers)

    asyncio.run(visit())


def test_long_work_tells_its_progress_and_a_page_outlives_nonsense_and_errors(server):
    async def visit():
        page = await connect(server, server.token, Origin=f"http://{server.host}")
        for message in ("{", "[" * 5000, '{"step": 0, "action": "work"}', '{"step": 1, "action": "trip"}'):
            await page.write_message(message)
        replies = []
        while len(replies) < 3:
            replies += filter({"progress": None}.__ne__, [json.loads(await page.read_message())])
        page.close()
        return replies

    progress, worked, tripped = asyncio.run(visit())
    assert progress == {"progress": [1, 2]} and "secret" in worked["scene"]["html"]
    assert tripped["scene"]["notice"] == ENGLISH.text("desk.error")
    assert [type(error) for error in server.errors] == [ZeroDivisionError]


def send_piece(conversation, data, at):
    piece = base64.b64encode(data[at : at + PIECE]).decode()
    return conversation.reply({"upload": "a", "name": "ä.png", "size": len(data), "at": at, "data": piece})["at"]


def test_a_file_goes_up_and_down_whole_though_pieces_come_twice_or_early():
    page, data = Page(ENGLISH, Mirror), os.urandom(2 * PIECE + 5)
    wanted = [send_piece(page.conversation, data, at * PIECE) for at in (0, 0, 2, 1, 2, 1)]
    assert wanted == [PIECE, PIECE, PIECE, 2 * PIECE, len(data), len(data)]
    page.send("add")
    assert page.downloads == [("ä.png", data)]
    [key] = page.values("data-file")
    page.send("clear")
    assert page.conversation.reply({"download": key, "at": 0})["size"] == 0


@pytest.mark.parametrize(("pieces", "upload"), [(4, ("ä.png", 4 * PIECE, None)), (2, None)])
def test_a_file_that_is_too_large_or_unfinished_never_reaches_the_screen(pieces, upload):
    screen = Mirror(desk := Desk(ENGLISH))
    conversation = DeskConversation(desk, screen, fail)
    assert send_piece(conversation, bytes(pieces * PIECE), 0) == (4 if upload else 1) * PIECE
    conversation.reply({"step": 0, "action": "add"})
    assert screen.upload == upload
