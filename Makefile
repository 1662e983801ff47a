# `make help` lists the targets. Each part of the project has its rules in mk/.
VERSION := 0.2.0
VERSION_DATE := 2026-12-31
BUILD := build

.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

.PHONY: all clean help
all: tools games

include mk/toolchain.mk
COMMON_FLAGS += -DDOSBAKE_VERSION='"$(VERSION)"'
include mk/dos.mk
include mk/web.mk
include mk/tools.mk
include mk/runtime.mk
include mk/relay.mk
include mk/watcher.mk
include mk/game_files.mk
include mk/game.mk
include mk/games.mk
include mk/play.mk
include mk/examples.mk
include mk/watch.mk
# `make watch` asks for its game after each edit, and reading the rest would double the wait.
ifneq ($(MAKECMDGOALS),$(WATCHED))
include mk/manual.mk
include mk/install.mk
include mk/dist.mk
include mk/tests.mk
include mk/bench.mk
include mk/fuzz.mk
# Last, since it needs the generated headers of every game above.
include mk/lint.mk
endif

help:
	@echo 'make                  the tools, and the games for the host and for DOS'
	@echo 'make tools            the tools alone'
	@echo 'make run GAME=x       play on the host ($(GAMES)); ARGS= passes options'
	@echo 'make run-dos GAME=x   play in DOSBox; RELAY=HOST:PORT connects it for network play'
	@echo 'make watch GAME=x     play, and see each saved edit at once; also for $(EXAMPLE_GAMES)'
	@echo 'make web              each game as one page for a browser, in $(PAGES)'
	@echo 'make install          under PREFIX=/usr/local and DESTDIR; or install-tools, or uninstall'
	@echo 'make dist             a source tarball, a .deb, a DOS zip, a floppy image and the pages, in $(DIST)'
	@echo 'make test             the tests, under sanitizers; ONLY=FOLDER picks from tests/'
	@echo 'make test-corpus      the tests on files from other projects, in CORPUS=FOLDER'
	@echo 'make check-specs      validate every spec; DIAGNOSTICS=github gives annotations'
	@echo 'make lint             formatting, clang-tidy and strict warnings; make format fixes the first'
	@echo 'make bench            speed and memory'
	@echo 'make fuzz             the fuzzers'
	@echo 'make clean'

# `make -j clean all` must not do both at once.
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -path $(BUILD)/checked -prune -o -name '*.d' -type f -print 2>/dev/null)
