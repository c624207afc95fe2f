# Each target sets up what it needs in .venv. MindSpore 2.10 needs Python 3.10 to 3.12.
PYTHON ?= python3
BIN := .venv/bin
PINS := torch==2.13.0 mindspore==2.10.0 'numpy<2'
# JAX needs NumPy 2, so the tests run it as a pinned target, in an environment of its own.
TEST_PINS := paddlepaddle==3.3.1 mlx==0.32.5 onnxruntime==1.32.0
PUBLISHED := numpy torch==2.12.1 torch:fast==2.12.1 torch==2.13.0 torch:fast==2.13.0 torch:fixed==2.13.0 \
	mindspore==2.8.0 mindspore==2.9.0 mindspore==2.10.0 mindspore:fixed==2.10.0 \
	paddle==3.3.1 mlx==0.32.5 jax==0.10.2 onnxruntime==1.32.0

.PHONY: run test lint docs bench publish

run: .venv/installed
	$(BIN)/tconform run $(ARGS)

test: .venv/developer lint
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/developer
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
publish: .venv/developer
	$(BIN)/tconform run $(addprefix -b ,$(PUBLISHED)) --out reports/published
	$(BIN)/python tools/screenshot.py reports/published/index.html docs/report.png

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $(PINS) --editable .
	touch $@

.venv/developer: .venv/installed
	$(BIN)/pip install --quiet $(PINS) $(TEST_PINS) --editable '.[dev,paddle,mlx,onnxruntime]'
	touch $@
