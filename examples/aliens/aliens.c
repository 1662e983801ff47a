/* Aliens, a small game on the dosbake runtime. See docs/tutorials/first-game.md. */
#include "controls.h"
#include "pak.h"
#include "rules.h"

#include <dosbake/game.h>
#include <dosbake/numbers.h>
#include <dosbake/pak.h>
#include <dosbake/palette.h>
#include <dosbake/random.h>
#include <dosbake/shell.h>
#include <dosbake/sound.h>
#include <dosbake/sprite.h>
#include <dosbake/table_pool.h>
#include <dosbake/text.h>
#include <dosbake/video.h>

enum { CENTRE = SCREEN_WIDTH / 2, OFF_SCREEN = 16, FRAMES_A_PICTURE = 3, FRAMES_A_FLAP = 12 };

static struct world world;

static bool within_reach(int32_t dx, int32_t dy)
{
    return dx > -REACH && dx < REACH && dy > -REACH && dy < REACH;
}

static bool one_in(int32_t chances)
{
    return random_between(&world.generator, 0, chances) == 0;
}

static void shoot(int32_t x, int32_t y, int16_t dy)
{
    struct shot *shot = TABLE_POOL_NEW(&world.shots);
    if (shot)
        *shot = (struct shot){TABLE_POOL_IN_USE, (int16_t)x, (int16_t)y, dy};
}

static void explode(int32_t x, int32_t y)
{
    struct blast *blast = TABLE_POOL_NEW(&world.blasts);
    if (blast)
        *blast = (struct blast){TABLE_POOL_IN_USE, (int16_t)x, (int16_t)y, 0};
    sound_play(PAK_EFFECTS_BOOM, VOLUME_FULL);
}

static void start_wave(void)
{
    world.wave++;
    for (int32_t place = 0; place < ALIENS_CAPACITY; place++) {
        struct alien *alien = TABLE_POOL_NEW(&world.aliens);
        alien->row = (uint8_t)(place / COLUMNS);
        alien->column = (uint8_t)(place % COLUMNS);
        alien->kind = formation[alien->row];
        alien->y = ((place - ALIENS_CAPACITY) * 4 - OFF_SCREEN) * ONE_PIXEL;
    }
}

static void start_game(void)
{
    world = (struct world){.generator = world.generator, .lives = SHIPS, .ship_x = CENTRE};
}

static bool hits_ship(int32_t x, int32_t y)
{
    if (world.wrecked || !world.lives || !within_reach(x - world.ship_x, y - SHIP_Y))
        return false;
    explode(world.ship_x, SHIP_Y);
    world.wrecked = WRECK_FRAMES;
    return true;
}

static bool hits_alien(int32_t x, int32_t y)
{
    TABLE_POOL_EACH(&world.aliens, alien) {
        if (within_reach(x - alien->x / ONE_PIXEL, y - alien->y / ONE_PIXEL)) {
            world.score += kinds[alien->kind].score * (alien->flag == DOING_DIVING ? 2 : 1);
            explode(alien->x / ONE_PIXEL, alien->y / ONE_PIXEL);
            TABLE_POOL_FREE(&world.aliens, alien);
            return true;
        }
    }
    return false;
}

static void move_ship(const struct seat *seat)
{
    if (world.wrecked) {
        if (--world.wrecked == 0 && --world.lives == 0)
            shell_submit_score(0, world.score);
        return;
    }
    int32_t way = !!(seat->actions & ACTION_RIGHT) - !!(seat->actions & ACTION_LEFT);
    world.ship_x =
        (int16_t)clamp(world.ship_x + way * SHIP_SPEED, SHIP_MARGIN, SCREEN_WIDTH - SHIP_MARGIN);
    if (world.reloading) {
        world.reloading--;
    } else if (seat->actions & ACTION_FIRE) {
        shoot(world.ship_x, SHIP_Y - REACH, -LASER_SPEED);
        sound_play(PAK_EFFECTS_SHOT, VOLUME_FULL);
        world.reloading = RELOAD_FRAMES;
    }
}

/* A diver steers for the ship, overshoots, and comes back in from the top. */
static void dive(struct alien *alien)
{
    const struct kind *kind = &kinds[alien->kind];
    int32_t pull = alien->x < world.ship_x * ONE_PIXEL ? kind->steering : -kind->steering;
    alien->dx = (int16_t)clamp(alien->dx + pull, -kind->speed, kind->speed);
    alien->dy = (int16_t)clamp(alien->dy + GRAVITY, -LEAP, kind->speed);
    alien->x += alien->dx;
    alien->y += alien->dy;
    int32_t x = alien->x / ONE_PIXEL;
    int32_t y = alien->y / ONE_PIXEL;
    if (alien->dy > 0 && y < BOMB_FLOOR && one_in(BOMB_FRAMES))
        shoot(x, y, BOMB_SPEED);
    if (hits_ship(x, y) || y > SCREEN_HEIGHT + OFF_SCREEN) {
        alien->flag = DOING_WAITING;
        alien->y = -OFF_SCREEN * ONE_PIXEL;
    }
}

static void keep_formation(struct alien *alien, int32_t left, int32_t odds_of_diving)
{
    int32_t home_y = (TOP_ROW_Y + alien->row * ROW_HEIGHT) * ONE_PIXEL;
    alien->x = (left + alien->column * COLUMN_WIDTH) * ONE_PIXEL;
    alien->y = clamp(home_y, alien->y, alien->y + LEAP);
    if (alien->y == home_y && world.lives && !world.wrecked && one_in(odds_of_diving)) {
        alien->flag = DOING_DIVING;
        alien->dx = alien->column < COLUMNS / 2 ? -LEAP : LEAP;
        alien->dy = -LEAP;
        sound_play(PAK_EFFECTS_DIVE, VOLUME_FULL);
    }
}

static void move_aliens(void)
{
    int32_t swing = (int32_t)((world.frame / 2 + SWAY) % (4 * SWAY)) - 2 * SWAY;
    int32_t left = CENTRE - (COLUMNS - 1) * COLUMN_WIDTH / 2 + magnitude(swing) - SWAY;
    int32_t count = TABLE_POOL_COUNT(&world.aliens);
    if (count == 0)
        start_wave();
    TABLE_POOL_EACH(&world.aliens, alien) {
        if (alien->flag == DOING_DIVING)
            dive(alien);
        else
            keep_formation(alien, left, count * DIVE_FRAMES / (world.wave + 2));
    }
}

static void move_shots(void)
{
    TABLE_POOL_EACH(&world.shots, shot) {
        shot->y = (int16_t)(shot->y + shot->dy);
        if (shot->y < 0 || shot->y > SCREEN_HEIGHT ||
            (shot->dy < 0 ? hits_alien(shot->x, shot->y) : hits_ship(shot->x, shot->y)))
            TABLE_POOL_FREE(&world.shots, shot);
    }
    TABLE_POOL_EACH(&world.blasts, blast) {
        if (++blast->age == ART_BLAST_FRAMES * FRAMES_A_PICTURE)
            TABLE_POOL_FREE(&world.blasts, blast);
    }
}

static void init(uint32_t seed, int32_t mode)
{
    PAK_LOAD_ALL(PAK_ART_ALIENS, PAK_ART_SHIP, PAK_ART_SHOTS, PAK_ART_BLAST, PAK_ART_LOGO,
                 PAK_ART_FONT, PAK_EFFECTS_SHOT, PAK_EFFECTS_DIVE, PAK_EFFECTS_BOOM);
    palette_load(PAK_ART_PALETTE);
    backdrop_load(PAK_ART_SPACE);
    world.generator = random_seed(seed, RANDOM_SIMULATION);
    if (mode != MODE_MENU)
        start_game();
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    if (seats[0].pressed & ACTION_QUIT)
        game_quit();
    if (world.lives)
        move_ship(&seats[0]);
    else if (seats[0].pressed & ACTION_FIRE)
        start_game();
    move_aliens();
    move_shots();
    if (++world.frame % FRAMES_A_PICTURE == 0)
        palette_rotate(ART_TWINKLE, ART_TWINKLE_COUNT, 1);
}

static void draw(void)
{
    int32_t flap = (int32_t)(world.frame / FRAMES_A_FLAP);
    TABLE_POOL_EACH(&world.aliens, alien)
        sprite_draw(PAK_ART_ALIENS, alien->kind * 2 + (flap + alien->column) % 2,
                    alien->x / ONE_PIXEL, alien->y / ONE_PIXEL);
    TABLE_POOL_EACH(&world.shots, shot)
        sprite_draw(PAK_ART_SHOTS, shot->dy < 0 ? ART_SHOTS_LASER : ART_SHOTS_BOMB, shot->x,
                    shot->y);
    if (world.lives && !world.wrecked)
        sprite_draw(PAK_ART_SHIP, (int32_t)(world.frame / 2 % ART_SHIP_FRAMES), world.ship_x,
                    SHIP_Y);
    TABLE_POOL_EACH(&world.blasts, blast)
        sprite_draw(PAK_ART_BLAST, blast->age / FRAMES_A_PICTURE, blast->x, blast->y);

    struct pen pen = pen_at(PAK_ART_FONT, SHIP_MARGIN, 2);
    pen.tab_stops = (const int16_t[]){128, 256, 0};
    text_format(&pen, "%06d\tWave %u\tShips %u", world.score, world.wave, world.lives);
    if (!world.lives) {
        sprite_draw(PAK_ART_LOGO, 0, CENTRE, 132);
        pen = pen_styled(PAK_ART_FONT, CENTRE, SHIP_Y, ALIGN_CENTRE, PEN_OWN_COLOURS);
        text_print(&pen, "Arrows move, Space fires");
    }
}

/* Chases the last alien in the table, and taps fire. */
static void autoplay(uint8_t number, struct seat *seat)
{
    (void)number;
    int32_t gap = 0;
    TABLE_POOL_EACH(&world.aliens, alien)
        gap = alien->x / ONE_PIXEL - world.ship_x;
    seat->actions = (gap > SHIP_SPEED    ? ACTION_RIGHT
                     : gap < -SHIP_SPEED ? ACTION_LEFT
                                         : 0) |
                    (world.frame % 2 ? ACTION_FIRE : 0);
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    seat_scores[0] = world.score;
    return 1;
}

static bool is_playing(void)
{
    return world.lives > 0;
}

static void help(void)
{
    shell_help_text("Shoot every alien to bring on the next wave. One that dives scores double.");
}

static void give_up(void)
{
    world.lives = world.wrecked = 0;
    shell_submit_score(0, world.score);
}

static const struct pause_menu pause_menu = {ACTION_QUIT, is_playing, help, start_game, give_up};

const struct game game = {
    .name = GAME_NAME,
    .title = "Aliens",
    .modes = (const char *const[]){"arcade", 0},
    .ticks_per_frame = 2,
    .has_backdrop = true,
    .rules = RULES_CONTENT_HASH,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .shell = {PAK_ART_FONT, ART_PLATE, ART_WHITE, ART_GOLD, ART_DIM},
    .pause = &pause_menu,
    .state = &world,
    .state_size = DATA_WORLD_LEN,
    .init = init,
    .update = update,
    .draw = draw,
    .autoplay = autoplay,
    .scores = scores,
};
