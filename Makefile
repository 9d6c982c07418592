PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: setup demo web test lint eval bench

.venv/.base: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/.dev: .venv/.base
	$(PIP) --editable '.[dev]'
	touch $@

.venv/.eval: .venv/.dev
	$(PIP) --editable '.[eval,postgres]'
	touch $@

setup: .venv/.base

demo: setup
	$(BIN)/trip-agent plan --brief --out demo "7 days in Tokyo, Kyoto and Osaka, two of us flying from Taipei. Culture, food and nature, relaxed pace."

web: setup
	$(BIN)/adk web .

test: .venv/.dev
	$(BIN)/pytest --quiet --numprocesses auto --dist worksteal

lint: .venv/.eval
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

eval: .venv/.eval
	$(BIN)/python -m evals.run
	$(BIN)/python -m evals.relay.kept
	$(BIN)/python -m evals.sweep --once
	$(BIN)/python -m evals.random_trips --trips 30

bench: .venv/.dev
	@missed=; for step in bench calls lookups lag; do $(BIN)/python -m evals.$$step || missed="$$missed $$step"; done; \
	test -z "$$missed" || { echo "Failed or missed a target:$$missed"; exit 1; }
