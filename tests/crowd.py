"""Many callers at once, each on a new connection, to a port on loopback."""

import asyncio
import json
import resource
import ssl
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

FAILED = 0  # In place of a status: no reply came.
_MOST_SECONDS = 30


@dataclass
class Answer:
    status: int
    sent: float
    seconds: float


def posting(path: str, body: object, **headers: object) -> bytes:
    """A whole HTTP request. `body` goes as JSON unless it is bytes."""
    data = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
    fields = {"Host": "x", "Connection": "close", "Content-Length": len(data)} | headers
    lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    return f"POST {path} HTTP/1.1\r\n{lines}\r\n".encode() + data


def statuses(answers: Sequence[Answer]) -> dict[int, int]:
    return dict(sorted(Counter(answer.status for answer in answers).items()))


async def _call(
    port: int, request: bytes, delay: float, waits: bool, trust: ssl.SSLContext | None
) -> Answer:
    await asyncio.sleep(delay)
    status, sent = FAILED, time.perf_counter()
    try:
        async with asyncio.timeout(_MOST_SECONDS):
            reader, writer = await asyncio.open_connection("127.0.0.1", port, ssl=trust)
            try:
                writer.write(request)
                await writer.drain()
                if waits:
                    status = int((await reader.read())[len("HTTP/1.1 ") :][:3] or FAILED)
            finally:
                writer.close()
    except OSError:
        pass
    return Answer(status, sent, time.perf_counter() - sent)


def send(
    port: int,
    requests: Sequence[bytes],
    per_second: float = float("inf"),
    waits: bool = True,
    trust: ssl.SSLContext | None = None,
) -> list[Answer]:
    """Send on schedule, however slowly the replies come. Unless a caller `waits`, it hangs up."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_000)), hard))

    async def everybody() -> list[Answer]:
        calls = (_call(port, each, i / per_second, waits, trust) for i, each in enumerate(requests))
        return await asyncio.gather(*calls)

    return asyncio.run(everybody())
