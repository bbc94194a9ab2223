PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-long check bench faults

run: .venv/demo
	$(BIN)/tableside start

test: .venv/dev
	$(BIN)/pytest -n auto --dist worksteal

test-long: .venv/dev
	$(BIN)/pytest -n auto -m long

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python -m tests.benchmarks

faults: .venv/dev
	$(BIN)/pytest tests/faults -m long -n 2

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tableside needs Python 3.11 or newer. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# A stamp for each extra, so that installing happens only when the dependencies have changed.
.venv/demo .venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[$(@F)]'
	touch $@
