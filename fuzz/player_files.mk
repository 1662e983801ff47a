$(call fuzz_runtime,player_files)
player_files_FUZZ_WRAPS += platform_stored_path
player_files_FUZZ_SEEDS := $(wildcard tests/formats/samples/*.cfg) tests/formats/samples/sample.scores
