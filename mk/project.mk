# How a game outside this tree is built against an installed dosbake. Its whole Makefile is:
#
#     GAME := aliens
#     include $(shell pkg-config --print-errors --variable=rules dosbake)
#
# docs/makefile.md lists the other variables that it may set first.
override GAME := $(strip $(GAME))
ifeq ($(GAME),)
$(error Set GAME to the game's name, before the line that includes dosbake's rules)
endif
GAMES := $(GAME)
SOURCE_FOLDER ?= .
SPEC_FOLDER ?= $(SOURCE_FOLDER)
BUILD := build
PROGRAMS := .
DOS_PROGRAMS := .
PAGES := .

.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules

.PHONY: all web check-specs clean
all:

# pkg-config puts a backslash before a space, which is also how `include` wants it.
PKG_CONFIG ?= pkg-config
DOSBAKE_RULES := $(shell $(PKG_CONFIG) --variable=datadir dosbake)/mk
include $(DOSBAKE_RULES)/toolchain.mk $(DOSBAKE_RULES)/dos.mk $(DOSBAKE_RULES)/web.mk
include $(DOSBAKE_RULES)/game_files.mk $(DOSBAKE_RULES)/game.mk
# _LIBC_LIMITS_H_ keeps gcc's limits.h from including the C library's.
DOS_CPPFLAGS = -D_LIBC_LIMITS_H_ $(CPPFLAGS)

# What the two errors refuse can work on the host and crash on DOS, which passes a variadic
# function's arguments in another way, and has a stack of 6 KB.
OBJECT_WARNINGS = -Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration \
	$(if $(WERROR),-Werror)
$(BUILD)/real-mode/%.o: private OBJECT_WARNINGS += -Werror=frame-larger-than=6144

# These are quoted for the shell, and only commands use them.
DOSBAKE := $(call quote,$(shell $(PKG_CONFIG) --variable=prefix dosbake | sed 's/\\ / /g'))
BIN := $(DOSBAKE)/bin
RUNTIME_FLAGS := -I$(DOSBAKE)/include
HOST_RUNTIME := $(DOSBAKE)/lib/libdosbake.a
HOST_RUNTIME_PACKAGES := $(shell $(PKG_CONFIG) --print-requires dosbake)
DOS_SUPPORT := $(DOSBAKE)/lib/dosbake
DOS_LIBRARY := $(DOS_SUPPORT)/libdosbake-dos.a
WEB_LIBRARY := $(DOS_SUPPORT)/libdosbake-web.a
WEB_PRELUDE := $(DOS_SUPPORT)/small_integers.h
WEB_TEMPLATE := $(DOS_SUPPORT)/page.html
ELF2EXE := $(DOS_SUPPORT)/elf2exe
WATCHER := $(DOS_SUPPORT)/watch
DOSBOX_SETTINGS := $(DOSBAKE)/share/dosbake/dosbox.conf

# A package's files keep the dates that they were packed with, so an upgrade shows only in their
# content. Everything depends on a checksum of that, and of the game's name and the flags.
INSTALLED_VERSION := $(BUILD)/made-with
$(eval $(call note_rule,$(INSTALLED_VERSION),$(shell { cd $(DOSBAKE) && \
	cat bin/rsc bin/scanc bin/pcxc bin/wavc bin/midc bin/pakc lib/libdosbake.a lib/dosbake/* \
		include/dosbake/* share/dosbake/mk/*; \
	echo $(call quote,$(GAME) $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS) $(SANITIZERS) $(WERROR) \
		$(DOS_CC) $(DOS_OPTIMISE) $(WEB_CC) $(WEB_OPTIMISE)); } | cksum)))

$(call game,$(GAME),$(SOURCE_FOLDER),$(SPEC_FOLDER))
include $(DOSBAKE_RULES)/play.mk $(DOSBAKE_RULES)/watch.mk $(DOSBAKE_RULES)/ship.mk

all: $($(GAME)_FILES)
web: $($(GAME)_PAGE)

web-tools: web-library
.PHONY: web-library
web-library:
	$(if $(shell test -e $(WEB_LIBRARY) || echo absent),$(error This dosbake was built without \
		clang, lld and llvm, so it makes no pages: install them, and then install dosbake again))

# A setting below the include would come too late. make expands .EXTRA_PREREQS after the last line.
EARLY_SETTINGS := $(GAME_SETTINGS) SOURCE_FOLDER SPEC_FOLDER
$(foreach name,$(EARLY_SETTINGS),$(eval $(name)_AT_INCLUDE := $$(value $(name))))
.EXTRA_PREREQS += $(foreach name,$(EARLY_SETTINGS),\
	$(if $(subst [$($(name)_AT_INCLUDE)],,[$(value $(name))]),\
		$(error Set $(name) before the line that includes dosbake's rules)))

check-specs:
	@$(call check_specs,$(SPEC_FOLDER) -maxdepth 1,$(pcxc_GAME_FLAGS))

ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
clean:
	rm -rf $(BUILD) $(sort $($(GAME)_FILES)) $($(GAME)_PAGE)

-include $(wildcard $(GENERATED)/$(GAME)/*.d \
	$(patsubst %.o,%.d,$($(GAME)_HOST_OBJECTS) $($(GAME)_DOS_OBJECTS) $($(GAME)_WEB_OBJECTS)))
