PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test quick lint docs benchmark

demo: .venv/has-core
	$(BIN)/fimsql rules datasets/shop.csv --basket order_id --item product

test: .venv/has-dev
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile

quick: .venv/has-dev
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile -m "not (spark or dbt or browser or postgres)"

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/has-core
	$(BIN)/python docs/generate_cli.py

benchmark: .venv/has-benchmark
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
