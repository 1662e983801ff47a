#include "core/network/wish.h"

#include "core/base/crc32.h"
#include "core/files/own_table.h"
#include "core/files/pak.h"
#include "core/input/keymap.h"
#include "core/shell/game_options.h"
#include "dosbake/network.h"

/* Only a game that takes a table from the player links it. */
#pragma weak own_table_checksum

static uint32_t add_text(uint32_t checksum, const char *text)
{
    return crc32_add(crc32_add_text(checksum, text), "", 1);
}

/* An option travels as its place and its value's, which must mean the same on every machine. */
static uint32_t options_checksum(void)
{
    uint32_t checksum = 0;
    for (int32_t index = 0; index < game_options_count(); index++) {
        const struct game_option *option = &game.options[index];
        checksum = add_text(checksum, option->name);
        for (const char *const *value = option->values; option->is_shared && *value; value++)
            checksum = add_text(checksum, *value);
    }
    return checksum;
}

static uint32_t build_checksum(void)
{
    uint32_t table = own_table_checksum ? own_table_checksum() : 0;
    const uint32_t facts[] = {table,
                              game.rules,
                              game.state_size,
                              game.ticks_per_frame,
                              pak_content_hash(),
                              bindings_hash(&game.bindings),
                              options_checksum(),
                              PACKET_CONTENT_HASH};
    uint32_t build = add_text(crc32_add(0, facts, sizeof facts), DOSBAKE_VERSION);
    return (build & ~(uint32_t)PACKET_TABLE_BITS) | (table ? table % PACKET_TABLE_BITS + 1 : 0);
}

void wish_read_options(uint8_t values[PACKET_OPTION_LIMIT])
{
    for (int32_t index = 0; index < game_options_count(); index++)
        values[index] = game.options[index].is_shared ? option_get(index) : 0;
}

void wish_describe_game(struct wish *wish)
{
    for (int32_t i = 0; i < PACKET_NAME_SIZE && game.name[i]; i++)
        wish->game[i] = (uint8_t)game.name[i];
    wish->build = build_checksum();
    wish->most_players = game.network->most_players;
    wish->ticks_per_frame = game.ticks_per_frame;
    for (int32_t index = 0; index < game_options_count(); index++)
        if (game.options[index].is_shared)
            wish->last_values[index] = (uint8_t)(game_options_value_count(index) - 1);
    wish_read_options(wish->options);
}
