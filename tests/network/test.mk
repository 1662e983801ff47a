# The test game is a fixture, and so is each game's simulator: see simulator/simulator.h.
PROGRAMS := $(BUILD)/fixtures
DOS_PROGRAMS := $(BUILD)/fixtures
$(call game,tag,tests/network/tag,tests/network/tag)
PROGRAMS := $(BIN)
DOS_PROGRAMS := $(BUILD)/dos

SIMULATOR_OBJECTS := $(call host_objects,$(sort $(wildcard tests/network/simulator/*.c)))
SIMULATED := platform_ticks platform_entropy video_compose video_present \
	netplay_after_frame platform_start platform_poll panel_row
$(SIMULATOR_OBJECTS): | $(FORMAT_HEADERS)

define simulator_rules
$(BUILD)/fixtures/$1-simulator: private PACKAGES := $(HOST_RUNTIME_PACKAGES)
$(BUILD)/fixtures/$1-simulator: private OWN_LIBS := $(SIMULATED:%=-Xlinker --wrap=%)
$(BUILD)/fixtures/$1-simulator: $(SIMULATOR_OBJECTS) $($1_HOST_OBJECTS) \
		$(call host_objects,$(GENERATED)/$1/link/arena.c) $(OPEN_RUNTIME) \
		| $(filter %.PAK,$($1_FILES))
	$$(link)
endef
$(foreach name,$(GAMES) tag,$(eval $(call simulator_rules,$(name))))

network_HEADERS := $(FORMAT_HEADERS)
network_TEST_LINKS := $(OPEN_RUNTIME)
network_TEST_NEEDS := $(foreach name,$(GAMES) tag,$($(name)_FILES) $(BUILD)/fixtures/$(name)-simulator)
