PYTHON ?= python3
BIN := .venv/bin
DATA := .venv/nltk_data

.PHONY: demo test lint benchmark setup

demo: setup
	$(BIN)/python cli.py explain
	$(BIN)/python cli.py generate --out out/demo --limit 2000
	$(BIN)/python cli.py check examples/cellar.txt --no-frames; test $$? -eq 1  # Exit 1: it finds a contradiction.

test: setup
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# xclingo pins an older clingo, and needs its other dependencies only for drawing.
benchmark: setup
	$(BIN)/pip install --quiet --no-deps xclingo==2.0b24
	$(BIN)/python benchmarks/run.py

# Compiled here, so that commands start quickly even where Python may not write bytecode.
setup: .venv/packages.done .venv/data.done .venv/model.done
	$(BIN)/python -m compileall -q axioms kb reasoner storyproof verbnet

.venv/packages.done: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[write,rdf,audit,cluster,parquet,dev]'
	touch $@

# NLTK looks in .venv/nltk_data by itself. Where the makers' servers are out of reach, conda-forge has the same data.
.venv/data.done: scripts/from-conda-forge.sh | .venv/packages.done
	$(BIN)/storyproof fetch language --to $(DATA) || sh scripts/from-conda-forge.sh nltk $(DATA)
	touch $@

.venv/model.done: | .venv/packages.done
	$(BIN)/python -m spacy download en_core_web_md 2>/dev/null || sh scripts/from-conda-forge.sh spacy $(BIN)/python
	touch $@
