PYTHON ?= python3
BIN := .venv/bin
DATA := .venv/nltk_data

.PHONY: demo test lint benchmark setup

demo: setup
	$(BIN)/python cli.py explain
	$(BIN)/python cli.py generate --out out/demo

test: setup
	$(BIN)/python -m pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# xclingo pins an older clingo, and needs its other dependencies only for drawing.
benchmark: setup
	$(BIN)/pip install --quiet --no-deps xclingo==2.0b24
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/indexing.py

# Compiled here, so that commands start quickly even where Python may not write bytecode.
setup: .venv/packages.done .venv/data.done
	$(BIN)/python -m compileall -q axioms kb reasoner storyproof

.venv/packages.done: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[language,rdf,dev]'
	touch $@

# NLTK looks in .venv/nltk_data by itself. Where its own server is out of reach, conda-forge has the same data.
.venv/data.done: scripts/language-data-from-conda.sh | .venv/packages.done
	$(BIN)/storyproof fetch language --to $(DATA) || sh scripts/language-data-from-conda.sh $(DATA)
	touch $@
