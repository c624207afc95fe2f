# Each target sets up what it needs in .venv. MindSpore 2.10 needs Python 3.10 to 3.12.
PYTHON ?= python3
BIN := .venv/bin
PINS := torch==2.13.0 mindspore==2.10.0 'numpy<2'
PUBLISHED := numpy torch==2.12.1 torch:fast==2.12.1 torch==2.13.0 torch:fast==2.13.0 \
	mindspore==2.8.0 mindspore==2.9.0 mindspore==2.10.0

.PHONY: run test lint docs bench publish

run: .venv/installed
	$(BIN)/tconform run $(ARGS)

test: .venv/installed lint
	$(BIN)/pytest $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/pyright
	$(BIN)/python tools/check_imports.py

docs: .venv/installed
	$(BIN)/python tools/generate_docs.py

bench: .venv/installed
	$(BIN)/pip install --quiet polygraphy
	$(BIN)/python benchmarks/speed.py $(ARGS)

# Downloads every version in PUBLISHED that .venv lacks, once.
publish: .venv/installed
	$(BIN)/tconform run $(addprefix -b ,$(PUBLISHED)) --out reports/published
	$(BIN)/python tools/screenshot.py reports/published/index.html docs/report.png

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $(PINS) --editable '.[dev]'
	touch $@
