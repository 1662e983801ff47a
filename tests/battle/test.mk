battle_TEST_PACKAGES := $(HOST_RUNTIME_PACKAGES)
# With the game's own arena, the tests have just the memory that it has on DOS.
battle_TEST_LINKS := $(battle_HOST_OBJECTS) $(BUILD)/host/$(BUILD)/generated/battle/link/arena.o \
	$(OPEN_RUNTIME)
battle_TEST_NEEDS := $(battle_FILES)
