# `make install`, `install-tools` and `uninstall`. Nothing that is installed holds PREFIX.
PREFIX ?= /usr/local

PKG_CONFIG_FILE := $(BUILD)/lib/dosbake.pc
$(PKG_CONFIG_FILE): packaging/dosbake.pc.in Makefile mk/runtime.mk
	$(call step,PC) sed 's/@version@/$(VERSION)/; s/@requires@/$(HOST_RUNTIME_PACKAGES)/' $< \
		> $@.new && $(finish)

DOS_GAME_FILES := $(filter $(BUILD)/dos/%,$(foreach name,$(GAMES),$($(name)_FILES)))
EXAMPLE_FILES := Makefile CMakeLists.txt .gitignore *.c *.asm *.s *.iff *.yaml *.yml *.pcx *.png *.wav \
	*.mid *.mod *.tmx *.tsx
example = $(call $1,644,share/dosbake/examples/$2,$(wildcard $(EXAMPLE_FILES:%=examples/$2/%)))

# The two lists of what goes where. Each line is $(call ACTION,MODE,FOLDER,FILES).
define with_tools
$(call $1,755,bin,$(TOOLS:%=$(BIN)/%))
$(call $1,644,share/man/man1,$(TOOL_PAGES))
$(call $1,644,share/man/man7,$(OVERVIEW_PAGE))
$(call $1,644,share/bash-completion/completions,$(TOOLS:%=$(COMPLETIONS)/%))
$(call $1,644,share/zsh/site-functions,$(TOOLS:%=$(COMPLETIONS)/_%))
$(call $1,644,share/fish/vendor_completions.d,$(TOOLS:%=$(COMPLETIONS)/%.fish))
$(call $1,644,share/dosbake/schema,$(wildcard specs/schema/*.json))
$(call $1,644,share/dosbake/formats,$(wildcard specs/formats/*.yaml))
$(call $1,644,share/doc/dosbake,$(wildcard README.md CHANGELOG.md))
$(call $1,644,share/doc/dosbake/docs,$(wildcard docs/*.md))
$(call $1,644,share/doc/dosbake/docs/tutorials,$(wildcard docs/tutorials/*.md))
$(call $1,644,share/doc/dosbake/docs/how-to,$(wildcard docs/how-to/*.md))
$(call $1,644,share/doc/dosbake/docs/images,$(wildcard docs/images/*))
$(call example,$1,8086)
$(call example,$1,amiga)
$(call example,$1,beacon)
$(call example,$1,cmake)
$(call example,$1,github)
endef

define with_everything
$(with_tools)
$(call $1,755,bin,$(GAMES:%=$(BIN)/%) $(RELAY_PROGRAM))
$(call $1,644,share/man/man1,$(RELAY_PAGE))
$(call $1,644,share/man/man6,$(GAME_PAGES))
$(call $1,644,share/dosbake/games,$(DOS_GAME_FILES))
$(call $1,644,include/dosbake,$(wildcard $(RUNTIME_INCLUDE)/dosbake/*.h))
$(call $1,644,lib,$(HOST_RUNTIME))
$(call $1,644,lib/dosbake,$(DOS_RUNTIME) $(WEB_RUNTIME))
$(call $1,755,lib/dosbake,$(ELF2EXE) $(WATCHER))
$(call $1,644,lib/pkgconfig,$(PKG_CONFIG_FILE))
$(call $1,644,share/dosbake,$(DOSBOX_SETTINGS) packaging/ship.sh)
$(call $1,644,share/dosbake/mk,$(patsubst %,mk/%.mk,project toolchain dos web game_files game play watch ship))
$(call $1,644,share/dosbake/sopwith,$(wildcard specs/sopwith/own-map.* specs/sopwith/terrain.*))
$(call example,$1,aliens)
$(call example,$1,platformer)
endef

# Not every shell expands the ~ in PREFIX=~/.local.
prefix_path = $(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(subst ^~,$(HOME),^$(PREFIX)),$(PREFIX))
DESTINATION = $(call quote,$(DESTDIR)$(prefix_path))
list_files = $3
put_files = $(if $3,@umask 022 && install -D -m $1 -t $(DESTINATION)/$2 $3)
remove_files = @rm -f $(addprefix $(DESTINATION)/$2/,$(notdir $3))
INSTALLED_FILES := $(strip $(call with_everything,list_files))

# So that `sudo make install` after `make` has nothing left to build.
all: $(INSTALLED_FILES)

.PHONY: install install-tools uninstall
install: $(INSTALLED_FILES)
	$(call with_everything,put_files)
	@echo 'Installed in' $(DESTINATION)
	@[ -n $(call quote,$(DESTDIR)) ] || \
		[ "$$($(PKG_CONFIG) --variable=prefix dosbake | sed 's/\\ / /g')" -ef $(DESTINATION) ] || \
		printf '%s\n' 'To build games against it, set:' \
			"  export PKG_CONFIG_PATH="$(call quote,$(DESTINATION))/lib/pkgconfig

install-tools: $(strip $(call with_tools,list_files))
	$(call with_tools,put_files)
	@echo 'Installed in' $(DESTINATION)

uninstall:
	$(call with_everything,remove_files)
	@for folder in include lib share share/doc; do \
		[ ! -d $(DESTINATION)/$$folder/dosbake ] || \
		find $(DESTINATION)/$$folder/dosbake -type d -empty -delete; done
	@echo 'Removed from' $(DESTINATION)

# An installed tree in the build folder, for the .deb and the tests.
STAGE := $(BUILD)/stage
$(eval $(call note_rule,$(STAGE).list,$(INSTALLED_FILES)))
$(STAGE).done: private DESTINATION = $(STAGE)
$(STAGE).done: $(INSTALLED_FILES) $(STAGE).list mk/install.mk
	@rm -rf $@ $(STAGE)
	$(call with_everything,put_files)
	$(call step,STAGE) touch $@
