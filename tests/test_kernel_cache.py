"""The cache of compiled kernels."""

import runpy

import numba
import pytest

from gin_api.game import kernel


def digest(root, monkeypatch):
    monkeypatch.setattr(kernel, "_ROOT", root)
    kernel.fingerprint.cache_clear()
    return kernel.fingerprint(root / "top/caller.py")


def test_the_digest_follows_imports_across_folders(tmp_path, monkeypatch):
    sources = {
        "top/caller.py": "from top.near import (\n    middle,\n)\n",
        "top/near/middle.py": "from top.far.constants import LIMIT\n",
        "top/far/constants.py": "LIMIT = 10\n",
        "top/far/unrelated.py": "",
    }
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    before = digest(tmp_path, monkeypatch)
    (tmp_path / "top/far/unrelated.py").write_text("OTHER = 1\n")
    assert digest(tmp_path, monkeypatch) == before
    (tmp_path / "top/far/constants.py").write_text("LIMIT = 9\n")
    assert digest(tmp_path, monkeypatch) != before


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.99])
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cut_file_is_compiled_again_and_mended(tmp_path, monkeypatch, suffix, kept):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    source = tmp_path / "doubling.py"
    source.write_text("def double(number):\n    return 2 * number\n")

    def comes_from_the_cache():
        double = kernel.kernel(runpy.run_path(str(source), run_name=__name__)["double"])
        assert double(21) == 42
        return bool(double.stats.cache_hits)

    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
