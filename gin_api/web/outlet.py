"""Writing to standard output or error, whether or not anybody reads it."""

import io
import os
import select
from collections import deque
from contextlib import suppress

from gevent import monkey

# The real ones: gevent's would switch to another request in the middle of a write.
_select = monkey.get_original("select", "select")
_new_lock = monkey.get_original("_thread", "allocate_lock")

_MOST_WAITING = 5_000  # Lines kept for a reader who has fallen behind.


class Outlet(io.TextIOBase):
    """A stream that never blocks or raises. What cannot be written or kept is lost."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        # A terminal with room for one byte calls itself writable. Opening it again gives a
        # descriptor that can be made non-blocking without making the shell's so.
        with suppress(OSError):
            flags = os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY
            self._descriptor = os.open(os.ttyname(descriptor), flags)
        self._start()
        os.register_at_fork(after_in_child=self._start)

    def _start(self) -> None:
        self._waiting: deque[bytes] = deque()
        self._writing = _new_lock()

    def fileno(self) -> int:
        return self._descriptor

    def write(self, text: str) -> int:
        self.send(text.encode(errors="backslashreplace"))
        return len(text)

    def send(self, line: bytes) -> bool:
        """Write `line` now or later. False if it is lost."""
        if kept := len(self._waiting) < _MOST_WAITING:
            self._waiting.append(line)
        self.flush()
        return kept

    def flush(self) -> None:
        if not self._writing.acquire(blocking=False):
            return
        try:
            while self._waiting and _select([], [self._descriptor], [], 0)[1]:
                # A writable pipe takes this much whole, so the workers' lines never mix.
                written = os.write(self._descriptor, self._waiting[0][: select.PIPE_BUF])
                if rest := self._waiting.popleft()[written:]:
                    self._waiting.appendleft(rest)
        except OSError:
            pass  # Closed, or a full disk. The lines wait, in case that changes.
        finally:
            self._writing.release()
