"""Fuzz every POST route with good requests gone wrong, with the kernels checking their bounds.

pip install atheris
NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(mktemp -d) python -m tests.fuzz_routes -max_total_time=120
"""

import copy
import inspect
import json
import sys
from functools import reduce
from operator import getitem

import atheris

from gin_api.game.cards.bits import NAMES
from gin_api.web.app import create_app
from gin_api.web.examples import EXAMPLES
from tests.fuzz import PIECES
from tests.varied import SPEC, varied_requests
from tests.web.test_problems import places

CLIENT = create_app().test_client()
GOOD = [(path, body) for path, examples in EXAMPLES.items() for body in examples.values()] * 4
GOOD += varied_requests(CLIENT, hands=12)
SCHEMAS = SPEC["components"]["schemas"].values()
KEYS = sorted({name for schema in SCHEMAS for name in schema.get("properties", ())})
WORDS = ["unseen", *sorted({word for schema in SCHEMAS for word in schema.get("enum", ())})]
READERS = ("gin_api.game.cards", "gin_api.game.play", "gin_api.web.schemas", "gin_api.web.body")


def at(body, path):
    return reduce(getitem, path, body)


def any_value(data, body):
    pick = data.PickValueInList
    makers = [
        lambda: pick(list(NAMES.values())),
        lambda: pick(WORDS),
        lambda: pick([None, True, False, [], {}, 1.5, 2**64]),
        lambda: data.ConsumeIntInRange(-1, 60),
        lambda: "".join(PIECES[byte % len(PIECES)] for byte in data.ConsumeBytes(6)),
        lambda: {"rank": pick(["7", 1, "king", []]), "suit": pick(["H", "♠", "clubs", 3])},
        lambda: copy.deepcopy(at(body, pick(list(places(body))))),
    ]
    return pick(makers)()


def spoil(data, body):
    """Replace, remove or add one value. Half the time it is a field of the request itself."""
    every = list(places(body))[1:]
    if not every:
        return
    *parents, last = data.PickValueInList(every[:1] if data.ConsumeBool() else every)
    holder, value, how = at(body, parents), any_value(data, body), data.ConsumeIntInRange(0, 2)
    if how == 0:
        holder[last] = value
    elif how == 1:
        del holder[last]
    elif isinstance(holder, list):
        holder.insert(last, value)
    else:
        holder[data.PickValueInList(KEYS)] = value


def one_input(raw):
    data = atheris.FuzzedDataProvider(raw)
    path, body = copy.deepcopy(data.PickValueInList(GOOD))
    if path in ("/v1/advice", "/v1/review"):
        body["effort"] = "quick"
    for _ in range(data.ConsumeIntInRange(1, 3)):
        spoil(data, body)
    status = CLIENT.post(path, data=json.dumps(body)).status_code
    assert status in (200, 422), (status, path, body)


if __name__ == "__main__":
    # Every kernel is compiled by now, and numba's own wrappers are not functions.
    for module in [module for name, module in sys.modules.items() if name.startswith(READERS)]:
        owners = [module, *(kind for _, kind in inspect.getmembers(module, inspect.isclass))]
        for function in {
            f for owner in owners for f in vars(owner).values() if inspect.isfunction(f)
        }:
            if function.__module__ == module.__name__:
                atheris.instrument_func(function)
    atheris.Setup([*sys.argv, "-timeout=20", "-len_control=0", "-max_len=64"], one_input)
    atheris.Fuzz()
