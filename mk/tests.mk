# The tests. Each folder of C files in tests/ but support/ is one Check program, and one named
# after a tool links that tool. A test.mk in the folder may set, for a folder NAME:
#   NAME_TEST_PACKAGES  more pkg-config packages
#   NAME_TEST_LINKS     more objects and libraries to link
#   NAME_TEST_NEEDS     programs and data that must be built before it runs
# Cases tagged "corpus" run only in `make test-corpus`. ONLY=NAME picks one program.
TEST_FOLDERS := $(sort $(dir $(wildcard tests/*/*.c)))
TEST_PROGRAMS := $(filter-out support,$(TEST_FOLDERS:tests/%/=%))
ONLY ?= $(TEST_PROGRAMS)
CORPUS ?= ../shared/corpus
# More jobs than cores, since some tests spend their time waiting for DOSBox or a browser.
JOBS ?= $(shell echo $$(($$(nproc) + 2)))
-include $(TEST_PROGRAMS:%=tests/%/test.mk)

TEST_FLAGS := $(TOOL_FLAGS) -Itests -Igames
TEST_SUPPORT := $(call host_objects,$(sort $(wildcard tests/support/*.c)))
$(BUILD)/host/tests/%.o: private OWN_FLAGS += $(TEST_FLAGS)
$(BUILD)/host/tests/%.o: private PACKAGES += check $(COMMON_PACKAGES)
$(BUILD)/host/tests/%.o: private OBJECT_WARNINGS = $(WARNINGS) -Wno-pedantic

define test_rules
$1_TEST_OBJECTS := $$(call host_objects,$$(sort $$(wildcard tests/$1/*.c)))
$$($1_TEST_OBJECTS): | $$($1_HEADERS)
$(BUILD)/host/tests/$1/%.o: private PACKAGES += $$($1_PACKAGES) $$($1_TEST_PACKAGES)
$(BUILD)/tests/$1: private PACKAGES := check $$($1_PACKAGES) $$($1_TEST_PACKAGES) $(COMMON_PACKAGES)
$(BUILD)/tests/$1: private OWN_LIBS := $$($1_LIBS)
$(BUILD)/tests/$1: $$($1_TEST_OBJECTS) $(TEST_SUPPORT) $$($1_TEST_LINKS) \
		$(if $(filter $1,$(TOOLS)),$(BUILD)/lib/lib$1.a) $(COMMON_LIBRARY)
	$$(link)
.PHONY: run-tests-$1
run-tests-$1: $(BUILD)/tests/$1 $(if $(filter $1,$(TOOLS)),$(BIN)/$1) $$($1_TEST_NEEDS)
	@$$(TEST_SELECTION) TEST_BUILD='$(abspath $(BUILD))' $$<
endef
$(foreach program,$(TEST_PROGRAMS),$(eval $(call test_rules,$(program))))

# Uses every core, unless the caller chose a number of jobs.
parallel_make = $(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) --output-sync=target
checked_make = $(parallel_make) BUILD=$(BUILD)/checked SANITIZE=1

.PHONY: test test-corpus
test:
	+@$(checked_make) TEST_SELECTION='CK_EXCLUDE_TAGS=corpus' $(ONLY:%=run-tests-%)

CORPUS_PROGRAMS = $(filter $(ONLY),$(patsubst tests/%/test_corpus.c,%,$(wildcard tests/*/test_corpus.c)))
test-corpus:
	@test -d '$(CORPUS)' || { echo 'No corpus at $(CORPUS); set CORPUS=FOLDER' >&2; exit 1; }
	+@TEST_CORPUS="$$(realpath '$(CORPUS)')" $(checked_make) \
		TEST_SELECTION='CK_INCLUDE_TAGS=corpus' $(CORPUS_PROGRAMS:%=run-tests-%)
