"""What the package asks for, and what it does without onnxruntime."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gin_api.web.examples import EXAMPLES
from tests.live import GIN_API, ROOT, fetch, serve
from tests.pictures import TINY_PICTURE
from tests.web.test_spec import SPEC

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = [Requirement(line) for line in PROJECT["dependencies"]]


def imported_packages():
    for file in (ROOT / "gin_api").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_declared():
    homes = packages_distributions()
    outside = {*imported_packages()} - {*sys.stdlib_module_names, "gin_api"}
    needed = {canonicalize_name(homes[name][0]) for name in outside}
    assert "flask" in needed
    assert needed - {each.name for each in DECLARED} == set()


def test_no_pillow_is_allowed_that_fills_an_animated_png_as_it_opens_it():
    [pillow] = (each for each in DECLARED if each.name == "pillow")
    assert not pillow.specifier.contains("12.99")


@pytest.mark.parametrize(
    ("python", "darwin", "asked"),
    [("3.13", 22, True), ("3.14", 22, False), ("3.14", 23, True), ("3.15", 23, False)],
)
def test_pip_is_asked_for_onnxruntime_only_where_there_is_a_wheel(python, darwin, asked):
    [runtime] = (each for each in DECLARED if each.name == "onnxruntime")
    system = {"python_version": python, "platform_version": f"Darwin Kernel Version {darwin}.6.0"}
    assert runtime.marker.evaluate(system) == asked


@pytest.mark.skipif(not shutil.which("make"), reason="it needs make")
def test_make_run_goes_on_where_pip_finds_no_onnxruntime(tmp_path):
    for file in [ROOT / "Makefile", ROOT / "pyproject.toml", *ROOT.glob("requirements*.txt")]:
        shutil.copy(file, tmp_path)
    # This pip fails if it is asked for onnxruntime, or left to find what the project needs.
    pip = """for word; do case $word in requirements*) grep -q onnxruntime $word && exit 1; esac; done
    case "$*" in *--no-deps*) ;; *" -e ."*) exit 1; esac"""
    (programs := tmp_path / ".venv/bin").mkdir(parents=True)
    for name, script in {"pip": pip, "gin-api": "echo serving"}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    done = subprocess.run(["make", "run"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search("without photos.*serving", done.stdout, re.DOTALL)


def test_without_onnxruntime_all_else_works_and_a_photo_is_told_why(tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ModuleNotFoundError('No module')")
    with serve(WEB_CONCURRENCY="1", PYTHONPATH=str(tmp_path)) as server:
        status, _, body = fetch(f"{server.url}/v1/photo", TINY_PICTURE)
        for path, examples in EXAMPLES.items():
            assert fetch(server.url + path, next(iter(examples.values())))[0] == 200
    [fault] = json.loads(body)["errors"]
    assert (status, fault["code"]) == (501, "photos_unavailable")
    assert "onnxruntime" in fault["detail"]
    assert "501" in SPEC["paths"]["/v1/photo"]["post"]["responses"]

    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [GIN_API, "photo", "-"]
    done = subprocess.run(command, input=TINY_PICTURE, env=settings, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (2, f"gin-api: {fault['detail']}\n")
