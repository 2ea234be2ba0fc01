"""The cache of compiled kernels."""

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
