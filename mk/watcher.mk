# The program behind `make watch`. It shares the host's window, and takes its font from SDL's library
# for tests.
WATCHER := $(BUILD)/lib/watch
WATCHER_OBJECTS := $(call host_objects,$(call files_under,tools/watch,*.c))

$(WATCHER_OBJECTS): | $(FORMAT_HEADERS)
$(WATCHER_OBJECTS) $(WATCHER): private PACKAGES += $(HOST_RUNTIME_PACKAGES)
$(WATCHER): private OWN_LIBS := -lSDL2_test
$(WATCHER): $(WATCHER_OBJECTS) $(OPEN_RUNTIME)
	$(link)
