"""Deciding whether and when a POST is answered, before its body is parsed."""

import gc
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import ClosingIterator

from gin_api.web import limits, problems
from gin_api.web.cors import Cors
from gin_api.web.lanes import LANES, FullError, LaneName
from gin_api.web.observation import HUNG_UP
from gin_api.web.transfer import Claim, Room, check_memory_for, has_hung_up, receive, under_gevent

# Refused at once, callers who ignore Retry-After would keep the core busy with refusing them.
_PAUSE_SECONDS = 0.5
_REFUSED_BYTES_A_COLLECTION = 1024 * 1024


@dataclass(slots=True)
class _Reply:
    status: str = ""
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytes = b""

    def start(self, status: str, headers: list[tuple[str, str]], _error: Any = None, /) -> Any:
        self.status, self.headers = status, headers


class Admission:
    """WSGI middleware. It takes a body in, waits in the route's lane, and runs the app there."""

    def __init__(self, app: WSGIApplication, lanes: Mapping[str, LaneName], cors: Cors) -> None:
        self._app, self._lanes, self._cors = app, lanes, cors
        self._bodies, self._replies = Room(limits.HELD_BODY_BYTES), Room(limits.HELD_REPLY_BYTES)
        self._refused_bytes = 0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        lane = self._lanes.get(environ["PATH_INFO"])
        if lane is None or environ["REQUEST_METHOD"] != "POST":
            return self._app(environ, start_response)
        unsent = Claim(self._replies)
        reply = self._admit(environ, lane, unsent)
        if reply is None:
            gevent.sleep(_PAUSE_SECONDS)
            reply = self._shed(environ)
        start_response(reply.status, reply.headers)
        return ClosingIterator([reply.body], unsent.release)

    def _admit(self, environ: WSGIEnvironment, lane: LaneName, unsent: Claim) -> _Reply | None:
        """The reply, or None if there is no room for the request or for its reply."""
        received = Claim(self._bodies)
        try:
            reply = self._in_turn(environ, lane, receive(environ, received))
            unsent.resize(len(reply.body))
        except HTTPException as error:
            return self._refusal(environ, error.code or 400, str(error.description))
        except (FullError, MemoryError):
            return None
        finally:
            received.release()
        return reply

    def _in_turn(self, environ: WSGIEnvironment, name: LaneName, body: bytes) -> _Reply:
        if not under_gevent():  # Any other server has its own queue.
            return self._answer(environ, body)
        lane = LANES["bulk" if name == "cheap" and len(body) > limits.SMALL_BYTES else name]
        # A caller who has only finished sending looks the same as one who has gone,
        # so none is dropped unless that spares others a wait.
        may_drop = lane.threaded and lane.busy
        with lane.turn() as in_time:
            if not in_time or (may_drop and has_hung_up(environ)):
                return self._shed(environ)
            check_memory_for(len(body))
            return lane.run(lambda: self._answer(environ, body))

    def _answer(self, environ: WSGIEnvironment, body: bytes) -> _Reply:
        reply = _Reply()
        received = {"wsgi.input": io.BytesIO(body), "wsgi.input_terminated": True}
        reply.body = b"".join(self._app(environ | received, reply.start))
        if not reply.status.startswith("200"):
            self._forget(len(body))
        return reply

    def _forget(self, refused_bytes: int) -> None:
        """Free refused bodies, which marshmallow's exceptions hold in reference cycles."""
        # The collector counts objects and not bytes, so by itself it comes far too late.
        self._refused_bytes += refused_bytes
        if self._refused_bytes >= _REFUSED_BYTES_A_COLLECTION:
            self._refused_bytes = 0
            gc.collect()

    def _shed(self, environ: WSGIEnvironment) -> _Reply:
        environ[HUNG_UP] = has_hung_up(environ)
        return self._refusal(environ, 503, problems.OVERLOADED)

    def _refusal(self, environ: WSGIEnvironment, status: int, detail: str) -> _Reply:
        """Made without Flask, which would double the cost of shedding."""
        line, headers, body = problems.plain(status, detail)
        return _Reply(line, headers + self._cors.headers(environ.get("HTTP_ORIGIN")), body)
