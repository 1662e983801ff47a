$(call fuzz_runtime,replay)
replay_FUZZ_SEEDS := $(wildcard tests/formats/samples/*.rep)
