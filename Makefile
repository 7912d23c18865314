# Every target does its own set-up, in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Values reach the commands through the environment, so the shell never reads them as code.
override BOARD := $(value BOARD)
override MAZE := $(value MAZE)
override PORT := $(value PORT)
override FIRMWARE := $(value FIRMWARE)
export BOARD MAZE PORT FIRMWARE
board = $(if $(BOARD),--board "$$BOARD")
port = $(if $(PORT),--port "$$PORT")

.PHONY: help sim flash library web test lint bench images
help: ## list the targets
	@awk -F':.*## ' '/^[a-z]+:.*## / {printf "make %-9s %s\n", $$1, $$2}' Makefile

sim: .venv/has-play ## play in a window: [BOARD=name] [MAZE=code or file]
	@$(BIN)/pocketmaze play $(board) $(if $(MAZE),-- "$$MAZE")

flash: .venv/has-flash ## install on a board: [BOARD=name] [PORT=port] [MAZE=code or file]
	@$(BIN)/pocketmaze-flash $(board) $(port) $(if $(MAZE),--maze "$$MAZE")

library: .venv/has-flash ## install the maze library alone on a board: [PORT=port]
	@$(BIN)/pocketmaze-flash --library $(port)

web: .venv/has-play ## play in a browser (needs npm): [PORT=number]
	@$(BIN)/python simulator/web/build.py $(port)

test: .venv/has-test ## run the tests: [FIRMWARE=file.uf2] adds the emulated Pico
	$(BIN)/python -m pytest -q -n auto

# Board code is checked against MicroPython's own modules, desktop code against CPython's.
lint: .venv/has-lint .venv/has-test .venv/stubs ## run ruff and strict mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	MYPYPATH=.venv/stubs $(BIN)/mypy --cache-dir .mypy_cache/board shared/pocketmaze device/pocketmaze_device
	MYPYPATH=shared:device $(BIN)/mypy --follow-imports=silent device/pocketmaze_flash simulator

bench: .venv/has-test .venv/has-bench ## time it all: [PORT=port or FIRMWARE=file.uf2] [BOARD=name]
	@$(BIN)/python -m tests.benchmarks $(board) $(port) $(if $(FIRMWARE),--firmware "$$FIRMWARE")

images: .venv/has-test ## remake the pictures in docs/images
	$(BIN)/python -m tests.support.doc_images

.venv/has-play: pyproject.toml
	$(PYTHON) -m venv --clear .venv
	$(PIP) --editable .
	@touch $@

.venv/has-%: .venv/has-play
	$(PIP) --editable ".[$*]"
	@touch $@

# The peer is pure Python and runs on 3.15, but its metadata stops at 3.13.
.venv/has-bench: .venv/has-play
	$(PIP) cython numpy
	$(PIP) --no-deps --ignore-requires-python mazelib==0.9.16
	@touch $@

.venv/stubs: .venv/has-play
	$(PIP) --no-deps --target $@ "micropython-rp2-stubs==1.29.*"
