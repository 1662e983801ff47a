# Which files make up a game, and which names the rules refuse. A name's extensions count in any
# letter case, and .yml counts as .yaml.
CODE_KINDS := layout keys
BLOB_KINDS := sheet sounds music
GAME_KINDS := $(CODE_KINDS) $(BLOB_KINDS)

layout_TOOL := rsc
keys_TOOL := scanc
sheet_TOOL := pcxc
sounds_TOOL := wavc
music_TOOL := midc
bank_TOOL := midc

SMALL_LETTERS := a b c d e f g h i j k l m n o p q r s t u v w x y z
CAPITALS := A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
later_words = $(wordlist 2,$(words $1),$1)
translate = $(if $1,$(call translate,$(call later_words,$1),$(call later_words,$2),$(subst $(word 1,$1),$(word 1,$2),$3)),$3)
lower_case = $(call translate,$(CAPITALS),$(SMALL_LETTERS),$1)
upper_case = $(call translate,$(SMALL_LETTERS),$(CAPITALS),$1)

# For art.sheet.yaml, these give "sheet" and "art".
spec_kind = $(patsubst .%,%,$(call lower_case,$(suffix $(basename $1))))
spec_name = $(basename $(basename $(notdir $1)))

yaml_files = $(sort $(wildcard $1/*.[yY][mM][lL] $1/*.[yY][aA][mM][lL]))
of_kinds = $(strip $(foreach spec,$1,$(if $(filter $2,$(call spec_kind,$(spec))),$(spec))))

# $(call specs,FOLDER,KINDS) and $(call game_sources,FOLDER)
specs = $(call of_kinds,$(call yaml_files,$1),$2)
game_sources = $(patsubst ./%,%,$(sort $(wildcard $1/*.[cC])))

# $(call listed_files,NAMES AND PATTERNS). A plain name may be a file that a rule has yet to make.
is_pattern = $(findstring *,$1)$(findstring ?,$1)$(findstring [,$1)
listed_files = $(sort $(foreach word,$1,$(if $(call is_pattern,$(word)),\
	$(or $(wildcard $(word)),$(if $(filter-out clean,$(or $(MAKECMDGOALS),all)),\
	$(error No file matches $(word)))),$(word))))

# $(call check_game,NAME,FOLDER OF C FILES,FOLDER OF SPECS,OTHER FILES' PATTERNS) refuses what would
# otherwise fail obscurely, or leave a file out.
define check_game
$(if $(shell echo '$1' | LC_ALL=C grep -Ex '[a-z][a-z0-9_]{0,7}'),,\
	$(error '$1' cannot name a game: DOS needs up to 8 lower-case letters and digits))
$(if $(filter $1,$(DOS_DEVICES)),$(error '$1' cannot name a game: it is a device in DOS))
$(if $(filter $1,all always build clean dist run watch web),$(error '$1' cannot name a game: these rules use that name))
$(foreach file,$(shell { $(call names_in,$2,.*\.c); $(call names_in,$3,.*\.$(ANY_KIND)\.ya?ml); \
		ls -d -- $4 2>/dev/null; } | \
		sed -n "/[][ \#\$$%&'\"\`()*:;<=>?\\|]/{s/ /$(NO_BREAK)/g;p}"),\
	$(error make cannot build '$(subst $(NO_BREAK), ,$(file))': rename it with letters, digits, - and _))
$(foreach file,$(shell $(call names_in,$3,$(NEARLY_A_SPEC))),$(error $(file) would be left out: $(SPEC_NAMES)))
$(foreach file,$(filter-out $(call specs,$3,$(GAME_KINDS) bank),$(call yaml_files,$3)),\
	$(if $(call spec_kind,$(file)),$(warning $(notdir $(file)) is left out: $(SPEC_NAMES))))
endef
NO_BREAK := <space>
DOS_DEVICES := aux con nul prn com1 com2 com3 com4 lpt1 lpt2 lpt3
SPEC_NAMES := a spec's name is NAME.KIND.yaml, where KIND is one of: $(GAME_KINDS)
ANY_KIND := (layout|keys|sheet|sounds|music)
# With no name, with an s too many or too few, or with what an editor adds.
NEARLY_A_SPEC := ($(ANY_KIND)|(.*\.)?(layouts|key|sheets|sound|musics))\.ya?ml|.*\.$(ANY_KIND)\.ya?ml\.(txt|ya?ml)
names_in = find $1/ -maxdepth 1 ! -name '.*' -regextype posix-extended -iregex '.*/($2)' -printf '%f\n'

# $(call check_names,SPECS,RESERVED NAMES,EXTENSION) refuses two specs that would make one file.
check_names = $(foreach name,$(call spec_name,$1),$(if $(word 2,$(filter $(name),$2 $(call spec_name,$1))),\
	$(error More than one file would become $(name).$3: rename one of $(call specs_named,$(name),$1))))
specs_named = $(strip $(foreach spec,$2,$(if $(filter $1,$(call spec_name,$(spec))),$(spec))))

# $(call check_specs,ARGUMENTS FOR FIND,FLAGS FOR PCXC) is a command that gives every spec to the
# tool for its kind. DIAGNOSTICS=github gives annotations.
DIAGNOSTICS ?= text
check_specs = status=0; count=0; for pair in $(foreach kind,$(GAME_KINDS) bank,$($(kind)_TOOL):$(kind)); do \
		list() { find $1 \( -iname "[!.]*.$${pair\#*:}.yaml" -o -iname "[!.]*.$${pair\#*:}.yml" \) "$$@"; }; \
		list -print0 | sed -z 's,^\./,,' | sort -z | xargs -0r $(BIN)/$${pair%:*} \
			$$([ $$pair != pcxc:sheet ] || echo $2) --check --werror --diagnostics=$(DIAGNOSTICS) || status=1; \
		count=$$((count + $$(list -printf . | wc -c))); \
	done; \
	[ $$status = 0 ] && echo "$$count specs are valid"
