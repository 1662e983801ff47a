# `make watch` plays $(GAME), with the options in ARGS, and brings it back to the same frame after
# each saved edit. See docs/how-to/watch.md.
WATCHABLE := $(GAMES) $(EXAMPLE_GAMES)
WATCHED := $(BUILD)/watch/$(GAME)

# The game runs from copies, so that a build that fails half-way leaves a program and a pak that fit.
$(WATCHED): $(wordlist 1,2,$($(GAME)_FILES))
	@mkdir -p $(@D) && $(foreach file,$(lastword $^) $<,\
		cp $(file) $@.new && mv -f $@.new $(@D)/$(notdir $(file)) &&) true

# The watcher's own makes get this one's variables, and none of its flags. A recipe that names MAKE
# would run even under `make -n`.
.PHONY: watch
watch: $(call from_dosbake,$(WATCHER))
	$(if $(filter $(GAME),$(WATCHABLE)),,$(error GAME must be one of: $(strip $(WATCHABLE))))
	@MAKEFLAGS=$(call quote,-- $(MAKEOVERRIDES)) MAKELEVEL= exec $(WATCHER) $(call quote,$(MAKE_COMMAND)) \
		$(call quote,$(firstword $(MAKEFILE_LIST))) $(BUILD) $(WATCHED) $(ARGS)
