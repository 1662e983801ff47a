battle_BENCH_NEEDS = $(BIN)/BATTLE.PAK
battle_BENCH_LINKS = $(battle_HOST_OBJECTS) $(OPEN_RUNTIME)
battle_BENCH_PACKAGES = $(HOST_RUNTIME_PACKAGES)
$(BUILD)/host/bench/battle.o: | $(battle_HEADERS)
