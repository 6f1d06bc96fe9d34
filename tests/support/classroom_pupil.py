"""A scripted page, which sends what a browser sends but draws nothing. The benchmarks run a class of them."""

import asyncio
import json
import re
import time
import uuid
from contextlib import closing
from html import unescape
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from robin_hound.tutor.progress.store import Learner, Progress

from .tutor_screens import actions, taps_for, unfolding

PATIENCE = 120  # seconds
MAX = Learner(("fox", "owl", "cup"), "Max")


class Refused(Exception):
    """The server has closed the socket, for this reason."""


class Pupil:
    def __init__(self, link, page_id=None, device=None):
        """By its link it is a pupil's page, the projector or the teacher's."""
        self.link = link
        self.host, self.query = urlsplit(link).netloc, urlsplit(link).query
        assert urlsplit(link).hostname == "127.0.0.1"
        self.page_id = page_id or uuid.uuid4().hex
        self.device = device or self.page_id
        self.clicks = []  # seconds from each tap to its first scene and that scene's pictures
        self.thinking = []  # seconds from a tap to its finished scene, where robots had to think
        self.pictures = set()
        self.scene = None

    async def fetch(self, path, method="GET"):
        client = AsyncHTTPClient(force_instance=True)
        try:
            request = {"body": b"" if method == "POST" else None, "request_timeout": PATIENCE, "raise_error": False}
            return await client.fetch(f"http://{self.host}{path}", method=method, **request)
        finally:
            client.close()

    async def connect(self, origin=None):
        self.page = (await self.fetch(f"{urlsplit(self.link).path}?{self.query}")).body.decode()
        settings = json.loads(unescape(re.search(r'data-settings="([^"]*)"', self.page)[1]))
        address = f"ws://{self.host}/{settings['socket']}&page={self.page_id}&device={self.device}"
        request = HTTPRequest(address, headers={"Origin": origin or f"http://{self.host}"}, request_timeout=PATIENCE)
        self.socket = await websocket_connect(request, compression_options={})

    async def join(self):
        """Until the first screen, its pictures and the font have arrived."""
        await self.connect()
        await self.send({"step": -1})
        await self.reply("scene")
        await self._fetch_pictures()
        assert (await self.fetch("/" + re.search(r"font\?token=\w+", self.page)[0])).code == 200
        return self

    async def send(self, message):
        await self.socket.write_message(json.dumps(message))

    async def _read(self):
        async with asyncio.timeout(PATIENCE):
            if (written := await self.socket.read_message()) is None:
                raise Refused(self.socket.close_reason)
        reply = json.loads(written)
        self.scene = reply.get("scene") or reply.get("news") or self.scene
        return reply

    async def reply(self, kind):
        while kind not in (reply := await self._read()):
            pass
        return reply[kind]

    async def next_move(self):
        """Waits unasked for a scene that shows one, and for its pictures."""
        while not ({"scene", "news"} & set(await self._read()) and self.scene["frames"]):
            pass
        await self._fetch_pictures()

    async def sees(self, *marks):
        """Waits unasked until one of these is in the markup, and its pictures have come."""
        while not any(mark in self.scene["html"] for mark in marks):
            await self._read()
        await self._fetch_pictures()

    @property
    def actions(self):
        return actions(self)

    @property
    def phase(self):
        return next(iter(re.findall(r'data-phase="([\w-]+)"', self.scene["html"])), None)

    async def tap(self, action, typed=None):
        for first in unfolding(action, self.actions):
            await self.tap(first)
        assert action in self.actions, (action, self.actions)
        started = time.perf_counter()
        await self.send({"action": action if typed is None else f"{action}:{typed}", "step": self.scene["step"]})
        robots_think = (await self.reply("scene"))["unfinished"]
        await self._fetch_pictures()
        self.clicks.append(time.perf_counter() - started)
        while self.scene["unfinished"]:
            await self.reply("scene")
        if robots_think:
            await self._fetch_pictures()
            self.thinking.append(time.perf_counter() - started)

    async def sign_in(self, learner):
        for action in ("new", *(f"picture:{picture}" for picture in learner.pictures)):
            await self.tap(action)
        await self.tap("enrol", learner.nickname)
        while self.phase == "is-you":
            await self.tap("not-mine")
        if self.phase == "remember":
            await self.tap("go-on")

    async def come_back(self, learner, folder):
        """With the password that the progress file in this folder has."""
        await self.tap(f"learner:{learner.id}")
        with closing(Progress(folder)) as progress:
            password = progress.password(learner)
        for picture in password:
            await self.tap(f"secret:{picture}")

    async def answer(self, answer):
        for action in taps_for(answer, self.actions):
            await self.tap(action)

    def leave(self):
        self.socket.close()

    async def _fetch_pictures(self):
        markup = self.scene["html"] + "".join(frame["html"] for frame in self.scene["frames"])
        while missing := set(re.findall(r'data-art="(\w+)"', markup)) - self.pictures:
            await self.send({"art": sorted(missing)[:100]})
            art = await self.reply("art")
            assert art
            self.pictures |= set(art)
            markup += "".join(content for content in art.values() if not content.startswith("data:"))


async def earn_stars(link):
    pupil = await Pupil(link).join()
    await pupil.sign_in(MAX)
    await pupil.tap("open:first-card")
    await pupil.answer("keep fox")
