/* How hard Crackshot's Endless is, for scripted players of several skills. */
#include "../tests/gallery/players.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 200, MILLISECONDS = 1000 };

static int by_size(const void *first, const void *second)
{
    return *(const int32_t *)first - *(const int32_t *)second;
}

static void report(enum player player)
{
    static int32_t waves[GAMES];
    static int32_t seconds[GAMES];
    static int32_t scores[GAMES];
    int32_t first_stages = 0;
    int32_t last_stages = 0;
    int32_t hits = 0;
    int32_t shots = 0;
    for (uint32_t number = 0; number < GAMES; number++) {
        struct sitting sitting;
        play_game(&sitting, player, number + 1);
        const struct tally *tally = &sitting.gallery.tally;
        waves[number] = sitting.gallery.endless.wave + 1;
        seconds[number] = sitting.frames / SECOND;
        scores[number] = tally->score;
        first_stages += waves[number] > WAVES_AND_BOSS;
        last_stages += lap_of(&sitting.gallery.endless) > 0;
        hits += tally->hits;
        shots += tally->hits + tally->misses;
    }
    qsort(waves, GAMES, sizeof *waves, by_size);
    qsort(seconds, GAMES, sizeof *seconds, by_size);
    qsort(scores, GAMES, sizeof *scores, by_size);
    const struct skill *skill = &players[player].skill;
    printf("%-18s %5d ms %3d px %4d%% %8d%% %8d%% %6d (%2d to %2d) %4d:%02d %9d\n",
           players[player].name, skill->reaction * MILLISECONDS / SECOND, skill->unsteadiness,
           hits * PERCENT / most(shots, 1), first_stages * PERCENT / GAMES,
           last_stages * PERCENT / GAMES, waves[GAMES / 2], waves[GAMES / 10],
           waves[GAMES - 1 - GAMES / 10], seconds[GAMES / 2] / 60, seconds[GAMES / 2] % 60,
           scores[GAMES / 2]);
}

int main(void)
{
    printf("%d games each. The last wave, the time and the score are medians; four games in five "
           "end in the waves in brackets.\n"
           "%-18s %8s %6s %5s %9s %9s %17s %7s %9s\n",
           GAMES, "player", "reaction", "error", "hits", "1st boss", "3rd boss", "last wave",
           "time", "score");
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        report((enum player)player);
    return 0;
}
