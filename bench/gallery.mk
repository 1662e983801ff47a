gallery_BENCH_LINKS = $(OPEN_RUNTIME) $(gallery_SIMULATION_OBJECTS)
$(BUILD)/host/bench/gallery.o: | $(gallery_HEADERS)
