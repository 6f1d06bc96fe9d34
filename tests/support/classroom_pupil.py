"""A scripted pupil, who sends what a tablet's browser sends but draws nothing. The benchmark runs thirty."""

import asyncio
import json
import re
import time
import uuid
from html import unescape
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from robin_hound.engine import Move

PATIENCE = 120  # seconds


class Pupil:
    def __init__(self, link):
        self.link = link
        self.host = urlsplit(link).netloc
        assert urlsplit(link).hostname == "127.0.0.1"
        self.session = uuid.uuid4().hex
        self.cookies = {}
        self.received = []  # the type of each message
        self.clicks = []  # seconds from each tap to its scene
        self.pictures = set()

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    async def fetch(self, path, method="GET"):
        client = AsyncHTTPClient(force_instance=True)
        try:
            response = await client.fetch(
                f"http://{self.host}{path}",
                method=method,
                body=b"" if method == "POST" else None,
                headers=self.headers,
                follow_redirects=False,
                raise_error=False,
                request_timeout=PATIENCE,
            )
        finally:
            client.close()
        self.cookies.update(line.split(";")[0].split("=", 1) for line in response.headers.get_list("Set-Cookie"))
        return response

    async def knock(self):
        return await self.fetch(f"/?{urlsplit(self.link).query}")

    async def join(self):
        """Until the sign-in screen and its pictures have arrived."""
        self.page = (await self.knock()).body.decode()
        self.kernel = re.search(r'"kernelId": "([^"]+)"', self.page)[1]
        self.widget = re.search(r'"model_id": "([^"]+)"', self.page)[1]
        address = f"ws://{self.host}/api/kernels/{self.kernel}/channels?session_id={self.session}"
        self.socket = await websocket_connect(HTTPRequest(address, headers=self.headers, request_timeout=PATIENCE))
        await self.refresh()
        await self._fetch_pictures()
        return self

    async def refresh(self):
        await self.send("comm_msg", {"comm_id": self.widget, "data": {"method": "request_state"}})
        self.scene = (await self._data(lambda data: "scene" in data.get("state", {})))["state"]["scene"]

    async def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}, "content": content}
        await self.socket.write_message(json.dumps({**message, "channel": channel}))

    async def reply(self, is_wanted):
        async with asyncio.timeout(PATIENCE):
            while True:
                message = json.loads(await self.socket.read_message())
                self.received.append(message["msg_type"])
                if is_wanted(message):
                    return message["content"]

    @property
    def actions(self):
        return [unescape(action) for action in re.findall(r'data-act="([^"]*)"', self.scene["html"])]

    async def tap(self, action, typed=None):
        assert action in self.actions, (action, self.actions)
        started = time.perf_counter()
        await self._custom({"action": action if typed is None else f"{action}:{typed}", "step": self.scene["step"]})
        self.scene = (await self._data(lambda data: "scene" in data.get("state", {})))["state"]["scene"]
        await self._fetch_pictures()
        self.clicks.append(time.perf_counter() - started)
        assert not self.scene["notice"], self.scene["notice"]

    async def sign_in(self, learner):
        for action in ("new", *(f"picture:{picture}" for picture in learner.pictures)):
            await self.tap(action)
        await self.tap("enrol", learner.nickname)

    async def answer(self, answer):
        if f"answer:{answer}" not in self.actions:
            await self.tap(f"pick:{Move.parse(answer).card}")
        await self.tap(f"answer:{answer}")

    def leave(self):
        """Without a goodbye, like a tablet that is switched off."""
        self.socket.close()

    async def _custom(self, content):
        await self.send("comm_msg", {"comm_id": self.widget, "data": {"method": "custom", "content": content}})

    async def _data(self, is_wanted):
        return (await self.reply(lambda message: is_wanted(message["content"].get("data", {}))))["data"]

    async def _fetch_pictures(self):
        markup = self.scene["html"] + "".join(str(part) for frame in self.scene["frames"] for part in frame.values())
        while missing := {"font", *re.findall(r'data-art="(\w+)"', markup)} - self.pictures:
            self.pictures |= missing
            await self._custom({"art": sorted(missing)})
            art = (await self._data(lambda data: "art" in data.get("content", {})))["content"]["art"]
            markup = "".join(art.values())
