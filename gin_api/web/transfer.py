"""Taking a body off the connection, within the memory that a worker has for bodies."""

import mmap
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from wsgiref.types import WSGIEnvironment

import gevent
from gevent import monkey
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout
from werkzeug.wsgi import get_content_length, get_input_stream

from gin_api.game.faults import shorten
from gin_api.web import limits, problems
from gin_api.web.lanes import FullError

PIECE_BYTES = 64 * 1024
_SPARE_BYTES = 4 * 1024 * 1024
_SWELLING = 40  # The most bytes that parsing needs for each byte of a body.


def under_gevent() -> bool:
    return bool(monkey.is_module_patched("socket"))


class Room:
    """Bytes that a worker's requests share. Small bodies and replies need none."""

    def __init__(self, size: int) -> None:
        self.free = size


class Claim:
    """The part of a room that one request holds."""

    def __init__(self, room: Room) -> None:
        self._room, self._held = room, 0

    def check(self, size: int) -> None:
        if size > limits.SMALL_BYTES and size > self._held + self._room.free:
            raise FullError

    def resize(self, size: int) -> None:
        self.check(size)
        held = size if size > limits.SMALL_BYTES else 0
        self._room.free += self._held - held
        self._held = held

    def release(self) -> None:
        self.resize(0)


def receive(environ: WSGIEnvironment, claim: Claim) -> bytes:
    """The body. Room is claimed as it arrives, so that a caller who stalls holds little."""
    promised = get_content_length(environ) or 0  # A chunked body has no length.
    if promised > limits.BODY_BYTES:
        raise RequestEntityTooLarge(problems.TOO_LARGE)
    claim.check(promised)
    stream, size = get_input_stream(environ), 0
    pieces: list[bytes] = []
    with _reading():
        # A piece is claimed once it is whole, so the first is no more than needs no claim.
        while piece := stream.read(PIECE_BYTES if pieces else limits.SMALL_BYTES):
            pieces.append(piece)
            if (size := size + len(piece)) > limits.BODY_BYTES:
                raise RequestEntityTooLarge(problems.TOO_LARGE)
            claim.resize(size)
            check_memory_for(size)
    return b"".join(pieces)


def check_memory_for(body_bytes: int) -> None:
    """Under a cap such as `ulimit -v`, refuse a large body while there is memory to refuse with.

    Running out later is no MemoryError: orjson would crash the worker.
    """
    if body_bytes <= limits.SMALL_BYTES:
        return
    try:  # Pages that are never touched cost nothing.
        mmap.mmap(-1, _SPARE_BYTES + _SWELLING * body_bytes, mmap.MAP_PRIVATE).close()
    except OSError:
        raise FullError from None


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with gevent.Timeout(limits.BODY_SECONDS if under_gevent() else None, TimeoutError):
            yield
    except TimeoutError:
        raise RequestTimeout(problems.TOO_SLOW) from None
    except (FullError, MemoryError, RequestEntityTooLarge):
        raise
    except Exception as error:  # Each server has its own errors for broken framing.
        raise BadRequest(f"The body could not be read: {shorten(str(error))}") from error


def has_hung_up(environ: WSGIEnvironment) -> bool:
    """Whether the caller has closed the connection since sending the body."""
    if (connection := environ.get("gunicorn.socket")) is None:
        return False
    timeout = connection.gettimeout()
    connection.settimeout(0)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except (BlockingIOError, ValueError):  # Nothing to read; or TLS, which cannot peek.
        return False
    except OSError:
        return True
    finally:
        connection.settimeout(timeout)
