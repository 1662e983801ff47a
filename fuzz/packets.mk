packets_FUZZ_LINKS := $(OPEN_RUNTIME) \
	$(gallery_SIMULATION_OBJECTS)
$(BUILD)/host/fuzz/packets.o: private OWN_FLAGS += -Igames $(gallery_FLAGS)
$(BUILD)/host/fuzz/packets.o: | $(gallery_HEADERS)
