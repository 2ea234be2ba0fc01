"""Compiled kernels on disk. A stale or damaged file, or a full disk, costs only a compilation."""

import hashlib
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

_PACKAGE = Path(__file__).parents[2]


@cache
def digest(*packages: Path) -> bytes:
    """Of all their source, because numba misses a change to a callee in another file."""
    files = sorted({file for package in packages for file in package.rglob("*.py")})
    source = b"".join(file.read_bytes() for file in files)
    return hashlib.sha256(numba.__version__.encode() + source).digest()


class _Files(IndexDataCacheFile):  # type: ignore[misc]
    """A file for each signature and processor, with no index for two processes to race over."""

    def _path(self, key: object) -> Path:
        return Path(self._data_path(self._data_name(zlib.crc32(repr(key).encode()))))

    def _stamp(self, key: object) -> bytes:
        return bytes(self._source_stamp + repr(key).encode())

    def save(self, key: object, compiled: object) -> None:
        with self._open_for_write(self._path(key)) as file:
            # zlib adds a checksum. Damaged machine code would crash the process that loads it.
            file.write(zlib.compress(self._stamp(key) + self._dump(compiled), level=1))

    def load(self, key: object) -> Any:
        with suppress(OSError, zlib.error):
            data, stamp = zlib.decompress(self._path(key).read_bytes()), self._stamp(key)
            if data.startswith(stamp):
                return pickle.loads(data[len(stamp) :])
        return None


class KernelCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        depth = max(function.__module__.count("."), 1)
        own_package = Path(function.__code__.co_filename).parents[depth - 1]
        stamp = digest(_PACKAGE, own_package)
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)
