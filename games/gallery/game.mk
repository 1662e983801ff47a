# A stage of Endless has its boss, its cast and their sounds loaded at once.
MEMORY := 500

# For the tests, the benchmark and the fuzzer, which run the simulation alone.
gallery_SIMULATION := aim autoplay boss endless figures gun keys marksman menu rounds rules scenery \
	scenes target versus waves
gallery_SIMULATION_OBJECTS = $(filter $(gallery_SIMULATION:%=\%/%.o),$(gallery_HOST_OBJECTS))
