"""The settings, read from the environment."""

import math
import os
import re
from pathlib import Path
from typing import NamedTuple

_MOST_WORKERS = 256
_HIGHEST_PORT = 65_535
_HOST = re.compile(r"[\w.:%-]+", re.ASCII)
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9.+-]*://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]+)?")


class Settings(NamedTuple):
    host: str
    port: int
    workers: int
    cors_origins: tuple[str, ...]


def read_settings() -> Settings:
    host = _text("HOST").strip("[]") or "127.0.0.1"
    if not _HOST.fullmatch(host) or host.count(":") == 1:
        raise _wrong("HOST", host, "a host name or an IP address, without a port")
    origins = tuple(_text("CORS_ORIGINS").lower().replace(",", " ").split())
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise _wrong("CORS_ORIGINS", origin, "* or origins such as https://example.com")
    workers = _number("WEB_CONCURRENCY", usable_cores(), _MOST_WORKERS)
    return Settings(host, _number("PORT", 8000, _HIGHEST_PORT), workers, origins)


def _wrong(name: str, given: str, wanted: str) -> SystemExit:
    return SystemExit(f"gin-api: {name} must be {wanted}, not {given!r}.")


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _number(name: str, default: int, most: int) -> int:
    given = _text(name) or str(min(default, most))
    if not re.fullmatch("[0-9]{1,9}", given) or not 1 <= int(given) <= most:
        raise _wrong(name, given, f"a whole number from 1 to {most}")
    return int(given)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:  # A container sees all of its host's cores, whatever its quota.
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
    except (OSError, ValueError):
        return cores or 1
    return min(cores or 1, math.ceil(quota / period))
