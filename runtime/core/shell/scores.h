/* The player's high scores: a table for each of the game's modes. */
#ifndef CORE_SCORES_H
#define CORE_SCORES_H

#include <stdbool.h>
#include <stdint.h>

enum { SCORE_MODES = 8, SCORES_A_MODE = 10, SCORE_NAME_LENGTH = 10, NO_RANK = -1 };

/* A table is best first, and ends early at a score of 0. */
struct score {
    int32_t points;
    char name[SCORE_NAME_LENGTH + 1];
};

/* As `stored_load`. */
void scores_load(void);

/* `mode` is less than SCORE_MODES. */
const struct score *scores_table(int32_t mode);

/* Adds the score, and saves. If it `amends` the last that was added, it takes that one's place.
 * Returns its rank, or NO_RANK. An equal score goes below. */
int32_t scores_add(int32_t mode, const struct score *score, bool amends);

/* A name is capitals, digits and '-'. */
bool score_name_allows(char character);

#endif
