PYTHON ?= python3
BIN := .venv/bin

# The checks start many Pythons, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run table test lint check-wheel spec pins

run: .venv/run.stamp
	@exec $(BIN)/gin-api

table: .venv/run.stamp
	@exec $(BIN)/gin-api --table

# The kernels are compiled first, or every test process would compile them for itself.
# Three processes keep two cores busy, since many tests wait on a server.
# Sorting the files by their number of tests would leave the slowest to run alone at the end.
test: .venv/dev.stamp
	$(BIN)/python -c 'import app'
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Installs a wheel in a clean environment, and calls every route of it.
check-wheel: .venv/dev.stamp
	rm -rf build dist
	$(BIN)/python -m build --quiet --wheel
	$(BIN)/python -m tests.installed dist/*.whl

spec: .venv/run.stamp
	$(BIN)/python -m gin_api.web.spec > openapi.yaml

# Needs uv. Add --upgrade to move to newer releases.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml --no-emit-package onnxruntime -o requirements.txt
	$(PIN) pyproject.toml --no-emit-package onnxruntime --extra dev -c requirements.txt -o requirements-dev.txt
	echo onnxruntime | $(PIN) - --no-deps -o requirements-photo.txt

# onnxruntime is installed by itself, since it has no wheel for some systems.
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
.venv/run.stamp: pyproject.toml requirements.txt requirements-photo.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --no-deps -r requirements.txt -e .
	@$(INSTALL) -r requirements-photo.txt || echo "gin-api: going on without onnxruntime, and so without photos."
	touch $@

.venv/dev.stamp: .venv/run.stamp requirements-dev.txt
	$(INSTALL) --no-deps -r requirements-dev.txt
	touch $@
