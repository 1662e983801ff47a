# `make dist` in a game's own project: an archive for each platform's players.
# See docs/how-to/ship-to-a-jam.md.
SHIP_VERSION = $(call game_setting,VERSION)
SHIP_EXTRAS = $(call listed_files,$(call game_setting,DIST_FILES))
SHIP_NAME = $(if $(shell printf %s $(call quote,$(SHIP_VERSION)) | LC_ALL=C tr -d 'A-Za-z0-9._+~-' | wc -c | grep -vx 0),\
	$(error VERSION goes in file names, so it may hold only letters, digits and . _ + ~ -))$(GAME)$(SHIP_VERSION:%=-%)
SHIP_PAK := $(call upper_case,$(GAME)).PAK

# $(call ship,PLATFORM,THE NAME'S END,FILES)
ship = @mkdir -p dist && printf '  %-6s %s\n' DIST dist/$(SHIP_NAME)-$2 && \
	GAME=$(GAME) VERSION=$(SHIP_VERSION) MEMORY=$($(GAME)_MEMORY) CYCLES=$(call quote,$(or $(DOSBOX_CYCLES),3000)) \
	KEYS="$$($(BIN)/scanc $(call specs,$(SPEC_FOLDER),keys))" DOSBOX_SETTINGS=$(DOSBOX_SETTINGS) \
	bash $(DOSBAKE)/share/dosbake/ship.sh $1 dist/$(SHIP_NAME)-$2 $3 \
		$(foreach file,$(SHIP_EXTRAS),$(call quote,$(file)))

.PHONY: dist dist-dos dist-web dist-linux
dist: dist-dos dist-linux dist-web

# A README takes the game's title from the host program.
dist-dos: $(SHIP_PAK:.PAK=.EXE) $(SHIP_PAK) $(GAME)
	$(call ship,dos,dos.zip,$< $(SHIP_PAK))
dist-web: $($(GAME)_PAGE)
	$(call ship,web,web.zip,$<)
dist-linux: $(GAME) $(SHIP_PAK)
	$(call ship,linux,linux-$(shell uname -m).tar.gz,$< $(SHIP_PAK))
