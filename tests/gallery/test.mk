gallery_TEST_LINKS := $(OPEN_RUNTIME) $(gallery_SIMULATION_OBJECTS)
gallery_TEST_NEEDS := $(gallery_FILES) $(BIN)/pcxc $(BIN)/pakc
