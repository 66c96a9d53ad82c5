PYTHON ?= python3
# Node.js is in .venv when the system has none.
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: book serve pdf zip test lint bench pins clean

book: .venv/book-installed
	.venv/bin/bayesbook build

serve: .venv/book-installed
	.venv/bin/bayesbook serve

pdf zip: .venv/book-installed
	.venv/bin/bayesbook $@

test: .venv/tools-installed book
	.venv/bin/pytest --numprocesses=logical --maxprocesses=4 --dist=loadfile --site=_build/html

lint: .venv/tools-installed book
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	cd lib/browser && npm run lint

BENCH ?= library pages sliders lab builds
bench: .venv/bench-installed book
	for name in $(BENCH); do .venv/bin/python bench/$$name.py || exit; done

COMPILE = .venv/bin/uv pip compile --quiet --universal --upgrade --python-version $(shell cat .python-version) --no-header --no-annotate
pins: .venv/tools-installed
	$(COMPILE) pyproject.toml -o requirements.txt
	$(COMPILE) --group dev --constraint requirements.txt -o requirements-dev.txt
	$(COMPILE) --group bench --constraint requirements.txt -o requirements-bench.txt
	echo "-e ." >> requirements.txt

clean:
	rm -rf _build

.venv/book-installed: requirements.txt pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --disable-pip-version-check -r requirements.txt
	touch $@

.venv/tools-installed: requirements-dev.txt .venv/book-installed
	.venv/bin/python -m pip install --disable-pip-version-check -r requirements-dev.txt
	touch $@

.venv/bench-installed: requirements-bench.txt .venv/tools-installed
	.venv/bin/python -m pip install --disable-pip-version-check -r requirements-bench.txt
	touch $@
