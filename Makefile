PYTHON ?= python3
BIN := .venv/bin
DATA := .venv/nltk_data
INSTALL := $(BIN)/pip install --constraint constraints.txt --editable
TORCH := $(shell grep '^torch==' constraints.txt)

.PHONY: demo test lint benchmark setup setup-language setup-server

# `check` should find a contradiction and exit with 1. Python exits with 1 on a crash too, so the report must show it.
demo: setup-language
	$(BIN)/python cli.py explain
	$(BIN)/python cli.py generate --out out/demo --limit 2000
	@echo $(BIN)/python cli.py check examples/cellar.txt --no-frames
	@report=$$($(BIN)/python cli.py check examples/cellar.txt --no-frames); status=$$?; printf '%s\n' "$$report"; \
	case "$$status $$report" in \
	    "1 "*"Conflicts with"*) ;; \
	    *) echo "error: check exited with $$status, and didn't report the story's contradiction" >&2; exit 2;; \
	esac

test: setup setup-server
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# xclingo pins an older clingo, and needs its other dependencies only for drawing.
benchmark: setup
	$(BIN)/pip install --no-deps xclingo==2.0b24
	$(BIN)/python benchmarks/run.py

setup: setup-language .venv/packages.done

# A real server and a small chat model, for the tests. Without conda's installers, those that need it skip.
setup-server: .venv/smol-135m.gguf
	command -v llama-server || [ -x .venv/llama/bin/llama-server ] || sh scripts/from-conda-forge.sh llama .venv/llama \
	    || echo "warning: there is no llama-server, so the tests of served models will skip" >&2

.venv/smol-135m.gguf: | .venv/packages.done
	$(BIN)/python scripts/write-gguf.py HuggingFaceTB/SmolLM2-135M-Instruct $@

# Compiled here, so that commands start quickly even where Python may not write bytecode.
setup-language: .venv/language.done .venv/data.done .venv/model.done
	$(BIN)/python -m compileall -q axioms kb reasoner storyproof verbnet

.venv/language.done: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) '.[language]'
	touch $@

.venv/packages.done: .venv/language.done
	@echo "Installing every extra, with $(TORCH), unless .venv has that version already."
	@[ "$$(uname)" != Linux ] || printf '%s\n' \
	    "On Linux, pip's default is the CUDA build: about 3 GB to download. The tests need only the CPU build." \
	    "To use that, press Ctrl-C, install it with $(BIN)/pip as PyTorch's site says, and run make again."
	$(INSTALL) '.[serve,served,write,rdf,audit,cluster,parquet,dev]'
	@$(BIN)/python -c 'import torch; print("Using torch", torch.__version__)'
	touch $@

# NLTK looks in .venv/nltk_data by itself. Where the makers' servers are out of reach, conda-forge has the same data.
.venv/data.done: | .venv/language.done
	$(BIN)/python cli.py fetch language --to $(DATA) || sh scripts/from-conda-forge.sh nltk $(DATA)
	touch $@

.venv/model.done: | .venv/language.done
	$(BIN)/python -m spacy download --direct en_core_web_md-3.8.0 || sh scripts/from-conda-forge.sh spacy $(BIN)/python
	touch $@
