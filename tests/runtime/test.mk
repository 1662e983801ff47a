runtime_HEADERS := $(FORMAT_HEADERS)
runtime_TEST_PACKAGES := $(HOST_RUNTIME_PACKAGES) liblz4
runtime_TEST_LINKS := $(OPEN_RUNTIME)
runtime_TEST_NEEDS := $(BIN)/midc $(BIN)/pakc $(BIN)/pcxc $(BIN)/scanc
runtime_LIBS := -Wl,--wrap=platform_ticks
