"""The queue of a class of work, by itself."""

import gevent

from gin_api.web.admission import CHEAP


def test_a_caller_who_comes_straight_back_goes_behind_those_who_wait():
    served = []

    def call_again_and_again(name):
        for _ in range(3):
            CHEAP._in_turn(served.append, name)

    gevent.joinall([gevent.spawn(call_again_and_again, name) for name in "ABC"], raise_error=True)
    assert "".join(served) == "ABCABCABC"
