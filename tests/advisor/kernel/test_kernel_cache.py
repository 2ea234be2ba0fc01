"""The cache of compiled kernels."""

import importlib
import sys

import numba
import pytest

from gin_api.advisor.kernel import cache, kernel
from gin_api.advisor.kernel.progress import is_cached
from gin_api.game.cards.bits import rank_of

CALLER = """
from gin_api.advisor.kernel import kernel
{importing}

@kernel
def scaled(number):
    return {callee}(number)
"""
CALLEE = """
from gin_api.advisor.kernel import kernel

@kernel
def times(number):
    return {factor} * number
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Write a package of two kernels, and import it as a new process would."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "top/far").mkdir(parents=True)

    def started(factor=2, importing="from top.far.callee import times", callee="times"):
        (tmp_path / "top/caller.py").write_text(CALLER.format(importing=importing, callee=callee))
        (tmp_path / "top/far/callee.py").write_text(CALLEE.format(factor=factor))
        for name in [name for name in sys.modules if name.partition(".")[0] == "top"]:
            del sys.modules[name]
        cache.digest.cache_clear()
        importlib.invalidate_caches()
        scaled = importlib.import_module("top.caller").scaled
        return scaled(21), "cached" if scaled.stats.cache_hits else "compiled"

    return started


@pytest.mark.parametrize(
    "way",
    [
        ("from top.far.callee import times", "times"),
        ("import top.far.callee", "top.far.callee.times"),
        ("from .far.callee import times", "times"),
        ("import importlib; far = importlib.import_module('top.far.callee')", "far.times"),
    ],
)
def test_a_change_to_a_callee_is_noticed_however_it_is_imported(start, way):
    found = [start(factor, *way) for factor in (2, 2, 3)]
    assert found == [(42, "compiled"), (42, "cached"), (63, "compiled")]


@pytest.mark.parametrize("place", [0, 0.01, 0.3, 0.6, 0.9, 0.99])
@pytest.mark.parametrize("damage", ["cut", "zeros"])
def test_a_damaged_file_is_compiled_again_and_mended(start, tmp_path, damage, place):
    start()
    [file] = (tmp_path / "cache").rglob("*.nb?")
    data = file.read_bytes()
    at = int(place * len(data))
    zeroed = (data[:at] + bytes(512) + data[at + 512 :])[: len(data)]
    file.write_bytes(data[:at] if damage == "cut" else zeroed)
    assert [start(), start()] == [(42, "compiled"), (42, "cached")]


def test_a_call_can_be_tried_without_compiling(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    fresh = kernel(rank_of)
    assert (is_cached(lambda: fresh(4)), fresh.signatures) == (False, [])
    assert fresh(4) == 2
    assert is_cached(lambda: kernel(rank_of)(4))
