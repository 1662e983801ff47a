sopwith_BENCH_NEEDS := $(BIN)/SOPWITH.PAK
sopwith_BENCH_LINKS := $(call host_objects,tests/sopwith/trials.c tests/sopwith/players.c) $(sopwith_TEST_LINKS)
sopwith_BENCH_PACKAGES := $(HOST_RUNTIME_PACKAGES)
$(BUILD)/host/bench/sopwith.o: | $(sopwith_HEADERS)
