/* The settings and the scores. No file stops the game, leaves an action without the key that it
 * had, gives a volume or an option that does not exist, or gives a table that is out of order. */
#include "fuzz.h"

#include "core/audio/audio.h"
#include "core/shell/game_options.h"
#include "core/shell/scores.h"
#include "core/shell/settings.h"
#include "platform/files.h"
#include "support/runtime.h"

static void load_settings(void)
{
    struct keymap usual;
    struct keymap keymap;
    keymap_reset(&usual, &game.bindings);
    settings_load(&keymap);
    for (int32_t action = 0; action < game.bindings.action_count; action++) {
        REQUIRE(keymap_next_key(&keymap, action, 0) || !keymap_next_key(&usual, action, 0));
        REQUIRE(keymap_describe(&keymap, action));
    }
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        REQUIRE(audio_loudness(channel).level >= 1 && audio_loudness(channel).level <= LEVEL_FULL);
    game_options_start(&(struct options){0}, true);
    for (int32_t option = 0; option < game_options_count(); option++)
        REQUIRE(option_get(option) < game_options_value_count(option));
}

static void load_scores(void)
{
    scores_load();
    for (int32_t mode = 0; mode < SCORE_MODES; mode++) {
        const struct score *table = scores_table(mode);
        for (int32_t rank = 0; rank < SCORES_A_MODE; rank++) {
            REQUIRE(rank == 0 || table[rank].points <= table[rank - 1].points);
            for (const char *letter = table[rank].name; *letter; letter++)
                REQUIRE(score_name_allows(*letter));
        }
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses this name.
__typeof__(platform_stored_path) __wrap_platform_stored_path;

const char *__wrap_platform_stored_path(enum stored_kind kind, const char *name, uint32_t spare)
{
    (void)kind, (void)name, (void)spare;
    return "stored";
}
// NOLINTEND(bugprone-reserved-identifier)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    file_put("stored", (struct bytes){data, size});
    REQUIRE(runtime_attempt(load_settings) && runtime_attempt(load_scores));
    return 0;
}
