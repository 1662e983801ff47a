# easel/ is a user's project, which the tests copy. The other programs are those of tests/audio,
# tests/saves and tests/scores.
DOS_PROGRAMS := $(BUILD)/fixtures
$(call game,easel,tests/watch/easel,tests/watch/easel)
DOS_PROGRAMS := $(BUILD)/dos

watch_TEST_NEEDS = $(STAGE).done $(easel_FILES) $(jukebox_FILES) $(keeper_FILES) $(BUILD)/fixtures/gallery-cut-off

$(BUILD)/tidy/tests/watch/easel/%.ok: private TIDY_FLAGS += $(easel_FLAGS)
