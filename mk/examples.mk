# The examples, for `make lint` and `make watch`. Their own makefiles use an installed dosbake.
EXAMPLE_GAMES := aliens acorn
PROGRAMS := $(BUILD)/examples
DOS_PROGRAMS := $(BUILD)/examples
PAGES := $(BUILD)/examples
$(call game,aliens,examples/aliens,examples/aliens)
# As in Acorn's own Makefile.
MEMORY := 500
$(call game,acorn,examples/platformer,examples/platformer)
undefine MEMORY
PROGRAMS := $(BIN)
DOS_PROGRAMS := $(BUILD)/dos
PAGES := $(BUILD)/web

.PHONY: examples
examples: $(aliens_FILES) $(acorn_FILES)

$(BUILD)/tidy/examples/aliens/%.ok: private TIDY_FLAGS += $(aliens_FLAGS)
$(BUILD)/tidy/examples/platformer/%.ok: private TIDY_FLAGS += $(acorn_FLAGS)

$(BUILD)/tidy/examples/cmake/show.ok: private TIDY_FLAGS += -iquote $(GENERATED)/cmake
$(BUILD)/tidy/examples/cmake/show.ok: $(GENERATED)/cmake/art.h
$(GENERATED)/cmake/art.h: examples/cmake/art.sheet.yaml $(BIN)/pcxc
	$(call step,pcxc) $(BIN)/pcxc $< -o $@ -o $(@:.h=.d)
