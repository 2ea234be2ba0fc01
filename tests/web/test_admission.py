"""The queue of a class of work, by itself."""

import itertools

import gevent

from gin_api.web import admission


def test_a_caller_who_comes_straight_back_soon_goes_behind_those_who_wait(monkeypatch):
    served, clock = [], itertools.count(1, admission._LONGEST_STRETCH / 3.5)
    monkeypatch.setattr(admission.time, "perf_counter", lambda: next(clock))

    def call_again_and_again(name):
        for _ in range(6):
            admission.CHEAP._in_turn(served.append, name)

    gevent.joinall([gevent.spawn(call_again_and_again, name) for name in "ABC"], raise_error=True)
    assert "".join(served).startswith("AAA" + "ABC" * 3)
