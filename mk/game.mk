# The rules for a game: $(call game,NAME,FOLDER OF C FILES,FOLDER OF SPECS). The call also reads
# the GAME_SETTINGS, which docs/makefile.md describes.
#
# Layout and key specs become "SPEC.h" (or "NAME/SPEC.h") and are compiled in. Sheet, sounds and
# music specs become blobs, which go in NAME.PAK, with their ids in "pak.h". The C gets NAME as the
# string GAME_NAME. NAME_FILES lists the results: the host program, in $(PROGRAMS), the DOS program,
# in $(DOS_PROGRAMS), and a pak beside each. NAME_PAGE is its page for a browser, in $(PAGES).
GAME_SETTINGS := MEMORY MIXER_RATE DATA_FILES STREAM_FILES FAR_TABLES
game = $(call check_game,$1,$2,$3,$(call game_setting,DATA_FILES) $(call game_setting,STREAM_FILES)) \
	$(foreach rules,game_inputs spec_rules pak_rules program_rules page_rules,\
		$(eval $(call $(rules),$1,$2,$3,$(GENERATED)/$1,$(call upper_case,$1))))

# A variable of the environment, such as MEMORY, is not meant for us.
game_setting = $(strip $(if $(filter environment,$(origin $1)),,$($1)))

# What stands for dosbake's own files among a rule's prerequisites: see project.mk.
from_dosbake = $(or $(INSTALLED_VERSION),$1)

# $(call note_rule,FILE,WORDS,COMMAND). The file holds the words, and is newer once they change.
define note_rule
$1: $(if $(filter-out $2,$(file <$1))$(filter-out $(file <$1),$2),always)
	@mkdir -p $$(@D) && $(or $3,:) && echo '$2' > $$@
endef
.PHONY: always
always:

# $(call spec_products,SPECS,OUTPUT FOLDER,EXTENSIONS), and the dependency file of each spec
spec_products = $(foreach name,$(call spec_name,$1),$(3:%=$2/$(name).%))
spec_dependencies = $(patsubst %,$2/%.d,$(basename $(notdir $1)))

# The Sound Blaster's nearest rate to MIXER_RATE, and the tools that prepare samples for it.
MIXER_RATES := 11111:11111 11025:11111 22222:22222 22050:22222
mixer_rate = $(or $(patsubst $1:%,%,$(filter $1:%,$(MIXER_RATES))),\
	$(error MIXER_RATE is '$1', and the mixer runs at 11111 or 22222 Hz))
chosen_mixer_rate = $(call mixer_rate,$(or $(call game_setting,MIXER_RATE),11111))
MIXER_TOOLS := wavc midc

# $(call spec_rule,SPEC,OUTPUT FOLDER,EXTENSIONS,TOOL). One run makes all of a spec's outputs.
define spec_rule
$(call spec_products,$1,$2,$3) &: $1 $$(call from_dosbake,$$(BIN)/$4) \
		$(if $(filter $4,$(MIXER_TOOLS)),$2/mixer-rate) | $2/inputs
	$$(call step,$4) $$(BIN)/$4 $$($4_GAME_FLAGS) \
		$(if $(filter $4,$(MIXER_TOOLS)),--mixer-rate $(chosen_mixer_rate)) $$< \
		$(addprefix -o ,$(call spec_dependencies,$1,$2) $(call spec_products,$1,$2,$3))

endef
spec_rules_for = $(foreach spec,$1,$(call spec_rule,$(spec),$2,$3,$($(call spec_kind,$(spec))_TOOL)))

# The runtime shows screens of one size.
pcxc_GAME_FLAGS := --screen 320x200

# $(call remove_products,SPECS,OUTPUT FOLDER) is a command for specs that have gone, so that nothing
# compiles against what they made.
remove_products = rm -f $(call spec_dependencies,$1,$2) \
	$(call spec_products,$(call of_kinds,$1,$(CODE_KINDS)),$2,h c) \
	$(call spec_products,$(call of_kinds,$1,$(BLOB_KINDS) layout),$2,bin)

# $(call far_table_specs,FOLDER OF SPECS) finds the layout specs that FAR_TABLES names.
far_table_specs = $(sort $(foreach name,$(call game_setting,FAR_TABLES),\
	$(or $(filter %/$(notdir $(name)),$(call specs,$1,layout)),\
		$(error FAR_TABLES names $(name), and $1 has no layout spec with that file name))))

# $(call refuse_main,NAME,NM). A link would use either the game's main or the runtime's, in silence.
refuse_main = ! $2 -P $(filter %.o,$^) | grep -q '^main T' || \
	{ echo '$1: error: the runtime has the main function; move yours into init and update' >&2; exit 1; }

# $(call check_budget,NAME,FILE OF SIZES,PAK) refuses a part that can never be loaded, and prints
# what the game uses. The last line of pakc's listing starts with the size of everything loaded.
check_budget = read code data data_limit arena < $2 && listing=$$($(BIN)/pakc $3 --arena $$arena) && \
	echo "$1: code $$code, data $$data of $$data_limit, arena $$arena in $($1_MEMORY) KB;" \
		"to load everything at once would take $$(printf '%s\n' "$$listing" | awk 'END { print $$1 }')"

# Each of these five takes NAME, FOLDER OF C FILES, FOLDER OF SPECS, OUTPUT FOLDER, UPPER-CASE NAME.

define game_inputs
$1_MEMORY := $(or $(call game_setting,MEMORY),400)
$1_DATA := $(call listed_files,$(call game_setting,DATA_FILES))
$1_STREAMS := $(call listed_files,$(call game_setting,STREAM_FILES))
$1_FAR_SPECS := $(call far_table_specs,$3)
$1_CODE_SPECS := $(call specs,$3,$(CODE_KINDS))
$1_BLOB_SPECS := $(call specs,$3,$(BLOB_KINDS))
$$(call check_names,$$($1_CODE_SPECS),pak,h)
$$(call check_names,$$($1_BLOB_SPECS) $$($1_FAR_SPECS),,bin)

$1_HEADERS := $$(call spec_products,$$($1_CODE_SPECS),$4,h) $4/pak.h
$1_SOURCES := $(call game_sources,$2) $$(call spec_products,$$($1_CODE_SPECS),$4,c)
$1_FLAGS := -iquote $4 -DGAME_NAME='"$1"' -DGAME_MIXER_RATE=$(chosen_mixer_rate)
$1_HOST_OBJECTS := $$(call host_objects,$$($1_SOURCES))
$1_DOS_OBJECTS := $$(call dos_objects,$$($1_SOURCES))
$1_WEB_OBJECTS := $$(call web_objects,$$($1_SOURCES) $4/link/arena.c)
$1_PAGE := $(PAGES)/$1.html
$1_FILES := $(PROGRAMS)/$1 $(PROGRAMS)/$5.PAK $(DOS_PROGRAMS)/$5.EXE $(DOS_PROGRAMS)/$5.PAK
GAME_HEADERS += $$($1_HEADERS)
endef

# A far table's C array is still compiled, and the link drops it unless the game uses it.
define spec_rules
$(call note_rule,$4/mixer-rate,$(chosen_mixer_rate))
$(call note_rule,$4/inputs,$(call game_sources,$2) $($1_CODE_SPECS) $($1_BLOB_SPECS),\
	$(call remove_products,$(filter-out $($1_CODE_SPECS) $($1_BLOB_SPECS) %.c %.C,$(file <$4/inputs)),$4))
$(call spec_rules_for,$(filter-out $($1_FAR_SPECS),$($1_CODE_SPECS)),$4,h c)
$(call spec_rules_for,$($1_FAR_SPECS),$4,h c bin)
$(call spec_rules_for,$($1_BLOB_SPECS),$4,bin)
endef

# pakc leaves the header alone unless an id has changed, so an art edit recompiles no C. The
# header's empty recipe has make look at its date again, and the + has `make -q` do so too.
define pak_rules
$1_BLOBS := $(call spec_products,$($1_BLOB_SPECS) $($1_FAR_SPECS),$4,bin)
$(call note_rule,$4/packed,$($1_FAR_SPECS) $($1_DATA:%=data:%) $($1_STREAMS:%=stream:%))
$4/$5.PAK: $$($1_BLOBS) $($1_DATA) $($1_STREAMS) $4/inputs $4/packed \
		$$(call from_dosbake,$$(BIN)/pakc) $(if $(wildcard $4/pak.h),,always)
	$$(if $$($1_BLOBS)$($1_DATA)$($1_STREAMS),,\
		$$(error $1 has no data: it needs a spec such as $3/art.sheet.yaml))
	$$(call step,pakc) $$(BIN)/pakc $$($1_BLOBS) $($1_DATA:%=--data %) $($1_STREAMS:%=--stream %) \
		--runtime --keep-headers -o $4/pak.h -o $$@
$4/pak.h: $4/$5.PAK ; +
$(sort $(PROGRAMS)/$5.PAK $(DOS_PROGRAMS)/$5.PAK): $4/$5.PAK
	$$(call step,COPY) cp $$< $$@.new && $$(finish)
endef

# The DOS link comes first, since its size decides the arena for every platform.
define program_rules
$($1_HOST_OBJECTS) $($1_DOS_OBJECTS): private OWN_FLAGS += $$($1_FLAGS) $$(RUNTIME_FLAGS)
$($1_HOST_OBJECTS) $($1_DOS_OBJECTS): $$(call from_dosbake,) $4/mixer-rate | $($1_HEADERS) $($1_SOURCES)
$($1_DOS_OBJECTS): $$(call from_dosbake,$$(DOS_SUPPORT)/far_calls.h)

$(call note_rule,$4/link/memory,$($1_MEMORY))
$(BUILD)/real-mode/$5.elf: $($1_DOS_OBJECTS) $4/inputs $$(call from_dosbake,$$(DOS_RUNTIME) $$(ELF2EXE))
	@$$(call refuse_main,$1,$$(DOS_NM))
	$$(call link_for_dos,$1)
$4/link/sizes: $(BUILD)/real-mode/$5.elf $4/link/memory
	@$$(call elf2exe,sizes,$1,$$<) > $$@.new && $$(finish)
$4/link/budget: $4/link/sizes $4/$5.PAK
	@$$(call check_budget,$1,$$<,$4/$5.PAK) && touch $$@
$(DOS_PROGRAMS)/$5.EXE: $(BUILD)/real-mode/$5.elf $4/link/sizes | $4/link/budget $(DOS_PROGRAMS)/$5.PAK
	$$(call step,EXE) $$(call elf2exe,exe,$1,$$<) > $$@.new && $$(finish)

$4/link/arena.c: $4/link/sizes
	@read code data data_limit arena < $$< && \
	printf '#include <stdint.h>\nconst uint16_t dosbake_arena_paragraphs = %d / 16;\n' $$$$arena > $$@.new && \
	$$(finish)
$(PROGRAMS)/$1: private PACKAGES := $(HOST_RUNTIME_PACKAGES)
$(PROGRAMS)/$1: private OWN_LIBS = $$(HOST_RUNTIME)
$(PROGRAMS)/$1: $($1_HOST_OBJECTS) $(call host_objects,$4/link/arena.c) $4/inputs \
		$$(call from_dosbake,$$(HOST_RUNTIME)) | $4/link/budget $(PROGRAMS)/$5.PAK
	@$$(call refuse_main,$1,$$(NM))
	$$(link)
endef

define page_rules
$($1_WEB_OBJECTS): private OWN_FLAGS += $$($1_FLAGS) $$(RUNTIME_FLAGS)
$($1_WEB_OBJECTS): $$(call from_dosbake,$$(WEB_PRELUDE)) $4/mixer-rate \
		| $($1_HEADERS) $($1_SOURCES) $4/link/budget
$(BUILD)/wasm/$1.wasm: $($1_WEB_OBJECTS) $4/inputs $$(call from_dosbake,$$(WEB_LIBRARY))
	$$(link_for_web)
$($1_PAGE): $(BUILD)/wasm/$1.wasm $4/$5.PAK $$(call from_dosbake,$$(WEB_TEMPLATE))
	$$(call fill_page,$1,$$<,$4/$5.PAK)
endef
