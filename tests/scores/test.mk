# Each game, played by the computer as if it were a person: see cut_off/cut_off.c.
define cut_off_rules
$(BUILD)/fixtures/$1-cut-off: private PACKAGES := $(HOST_RUNTIME_PACKAGES)
$(BUILD)/fixtures/$1-cut-off: private OWN_LIBS := -Xlinker --wrap=shell_start -Xlinker --wrap=shell_submit_score
$(BUILD)/fixtures/$1-cut-off: $(call host_objects,tests/scores/cut_off/cut_off.c) $($1_HOST_OBJECTS) \
		$(call host_objects,$(GENERATED)/$1/link/arena.c) $(OPEN_RUNTIME)
	$$(link)
endef
$(foreach name,$(GAMES),$(eval $(call cut_off_rules,$(name))))

scores_TEST_NEEDS := $(foreach name,$(GAMES),$($(name)_FILES) $(BUILD)/fixtures/$(name)-cut-off)

$(BUILD)/fixtures/sopwith-personal: private PACKAGES := $(HOST_RUNTIME_PACKAGES)
$(BUILD)/fixtures/sopwith-personal: private OWN_LIBS := -Xlinker --wrap=saves_start
$(BUILD)/fixtures/sopwith-personal: $(call host_objects,tests/scores/personal/personal.c) \
		$(sopwith_HOST_OBJECTS) $(call host_objects,$(GENERATED)/sopwith/link/arena.c) $(OPEN_RUNTIME)
	$(link)
scores_TEST_NEEDS += $(BUILD)/fixtures/sopwith-personal $(BIN)/rsc
