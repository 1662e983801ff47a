# Coverage-guided fuzzing with clang's libFuzzer, under ASan and UBSan. It is not part of CI.
# Each fuzz/NAME.c is one target, and runs for FUZZ_SECONDS; ONLY=NAME picks one. Its fuzz/NAME.mk
# may set:
#   NAME_FUZZ_SEEDS     sample inputs to start from; they may have rules of their own
#   NAME_FUZZ_FILES     files to copy into the folder that it runs in
#   NAME_FUZZ_LINKS     objects and libraries, such as $(OPEN_RUNTIME) or $(BUILD)/lib/libpcxc.a
#   NAME_FUZZ_PACKAGES  the pkg-config packages that those need
#   NAME_FUZZ_WRAPS     functions that it replaces with its own __wrap_FUNCTION
# What a run learns, and any input that fails, stay in $(BUILD)/checked/fuzz/found/NAME. To
# see a failure's messages, run `../../fuzzers/NAME crash-*` from there.
FUZZ_SECONDS ?= 600
FUZZ_TARGETS := $(basename $(notdir $(sort $(wildcard fuzz/*.c))))
FUZZ_CHOSEN := $(if $(filter command line,$(origin ONLY)),$(ONLY),$(FUZZ_TARGETS))
FUZZ_OPTIONS ?= -max_len=8192 -timeout=60 -close_fd_mask=3 -print_final_stats=1
include $(wildcard fuzz/support/*.mk) $(FUZZ_TARGETS:%=fuzz/%.mk)

$(BUILD)/host/fuzz/%.o: private OWN_FLAGS += $(TOOL_FLAGS)
$(BUILD)/host/fuzz/%.o: private PACKAGES += $(COMMON_PACKAGES)
$(call host_objects,$(wildcard fuzz/*.c fuzz/support/*.c)): | $(FORMAT_HEADERS)

define fuzz_rules
$(BUILD)/host/fuzz/$1.o: private PACKAGES += $$($1_FUZZ_PACKAGES)
$(BUILD)/fuzzers/$1: private PACKAGES := $$($1_FUZZ_PACKAGES) $(COMMON_PACKAGES)
$(BUILD)/fuzzers/$1: private OWN_LIBS := -fsanitize=fuzzer $$($1_FUZZ_WRAPS:%=-Wl,--wrap=%) \
	$(foreach tool,$(TOOLS),$($(tool)_LIBS))
$(BUILD)/fuzzers/$1: $(BUILD)/host/fuzz/$1.o $$($1_FUZZ_LINKS) $(COMMON_LIBRARY)
	$$(link)
.PHONY: run-fuzz-$1
run-fuzz-$1: $(BUILD)/fuzzers/$1 $$($1_FUZZ_SEEDS) $$($1_FUZZ_FILES)
	@mkdir -p $(BUILD)/found/$1/inputs
	$$(if $$($1_FUZZ_SEEDS),@cp -rf $$($1_FUZZ_SEEDS) $(BUILD)/found/$1/inputs)
	$$(if $$($1_FUZZ_FILES),@cp -f $$($1_FUZZ_FILES) $(BUILD)/found/$1)
	cd $(BUILD)/found/$1 && ../../fuzzers/$1 -max_total_time=$(FUZZ_SECONDS) $(FUZZ_OPTIONS) inputs
endef
$(foreach target,$(FUZZ_TARGETS),$(eval $(call fuzz_rules,$(target))))

.PHONY: fuzz
fuzz:
	+@$(MAKE) BUILD=$(BUILD)/checked/fuzz SANITIZE=1 CC=clang CFLAGS='-g -fsanitize=fuzzer-no-link' \
		$(FUZZ_CHOSEN:%=run-fuzz-%)
