# The man pages and the shells' completions. A page is a skeleton, filled in from the program's
# --help and from man/NAME.roff.
TOOL_PAGES := $(TOOLS:%=$(BUILD)/man/%.1)
GAME_PAGES := $(GAMES:%=$(BUILD)/man/%.6)
RELAY_PAGE := $(BUILD)/man/dosbake-relay.1
OVERVIEW_PAGE := $(BUILD)/man/dosbake.7

.PHONY: man
man: $(TOOL_PAGES) $(GAME_PAGES) $(RELAY_PAGE) $(OVERVIEW_PAGE)
$(TOOL_PAGES) $(GAME_PAGES) $(RELAY_PAGE) $(OVERVIEW_PAGE): Makefile

stamp_version = sed -e 's/@version@/$(VERSION)/; s/@date@/$(VERSION_DATE)/'
man_page = $(call step,MAN) $(BIN)/$* --help > $@.help && awk -f man/page.awk -v name=$* \
	$@.help $(filter %.keys,$^) $(filter %.roff,$^) $(filter %.skeleton,$^) > $@.new && \
	rm $@.help && $(stamp_version) -i $@.new && $(finish)

$(foreach name,$(TOOLS),$(eval $(BUILD)/man/$(name).1: $(wildcard man/$(name).roff)))
$(TOOL_PAGES): $(BUILD)/man/%.1: $(BIN)/% man/tool.skeleton man/page.awk
	$(man_page)

$(foreach name,$(GAMES),$(eval $(BUILD)/man/$(name).6: $(wildcard man/$(name).roff)))
$(GAME_PAGES): $(BUILD)/man/%.6: $(BIN)/% $(BUILD)/man/%.keys man/game.skeleton man/page.awk
	$(man_page)

$(foreach name,$(GAMES),$(eval $(BUILD)/man/$(name).keys: $(call specs,specs/$(name),keys)))
$(GAME_PAGES:.6=.keys): $(BIN)/scanc
	@mkdir -p $(@D) && $(BIN)/scanc $(filter %.yaml,$^) > $@.new && $(finish)

$(RELAY_PAGE): $(BUILD)/man/%.1: $(BIN)/% man/relay.skeleton man/page.awk
	$(man_page)

$(OVERVIEW_PAGE): man/dosbake.skeleton
	$(call step,MAN) $(stamp_version) $< > $@.new && $(finish)

COMPLETIONS := $(BUILD)/completions
completion = $(call step,SHELL) $< --completion $1 > $@.new && $(finish)
$(TOOLS:%=$(COMPLETIONS)/%): $(COMPLETIONS)/%: $(BIN)/%
	$(call completion,bash)
$(TOOLS:%=$(COMPLETIONS)/_%): $(COMPLETIONS)/_%: $(BIN)/%
	$(call completion,zsh)
$(TOOLS:%=$(COMPLETIONS)/%.fish): $(COMPLETIONS)/%.fish: $(BIN)/%
	$(call completion,fish)
