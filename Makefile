PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# An editable install holds a copy of scenarios/, so a change there installs it again.
SOURCES := pyproject.toml constraints.txt $(wildcard scenarios/* scenarios/*/* scenarios/*/*/*)

.PHONY: install demo test lint test-slow test-ray test-model bench

install: $(VENV)/.installed

# A game in which `drifter` breaks its promise. The costliest are those of `splitter`, which no repair can move.
DEMO_GAME := trap05-028-0-a2935464a2f1

demo: install
	$(BIN)/negotiate tournament demo --out runs/demo
	$(BIN)/negotiate explain runs/demo $(DEMO_GAME) --top 1 >/dev/null
	$(BIN)/negotiate report runs/demo
	@$(BIN)/negotiate explain runs/demo $(DEMO_GAME) --top 1
	@echo "That report is already written: open runs/demo/report.html"

test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-slow: $(VENV)/.dev
	$(BIN)/pytest -m slow --numprocesses auto --maxprocesses 4 --dist loadfile

test-ray: $(VENV)/.dev
	$(INSTALL) 'ray[rllib]'
	$(BIN)/pytest -m ray

test-model: $(VENV)/.dev
	PYTHON=$(PYTHON) sh tests/real_model/install.sh .cache/model
	$(BIN)/pytest -m model --capture no

# The peers pin packages of their own, so they get an environment of their own.
bench:
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install --quiet . --requirement benchmarks/peers.txt
	.venv-bench/bin/python benchmarks/calls.py
	.venv-bench/bin/python benchmarks/envs.py
	.venv-bench/bin/python benchmarks/tournaments.py workers

$(VENV)/.installed: $(SOURCES)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "negotiate needs Python 3.11 or newer: make PYTHON=python3.11")'
	test -d $(VENV) || $(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(INSTALL) --editable '.[dev]'
	@touch $@
