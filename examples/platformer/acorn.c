/* Acorn: a squirrel runs, jumps and glides home through three maps from Tiled. */
#include "controls.h"
#include "pak.h"
#include "rules.h"

#include <dosbake/game.h>
#include <dosbake/map.h>
#include <dosbake/music.h>
#include <dosbake/numbers.h>
#include <dosbake/save.h>
#include <dosbake/scene.h>
#include <dosbake/shell.h>
#include <dosbake/sound.h>
#include <dosbake/sprite.h>
#include <dosbake/table_pool.h>
#include <dosbake/text.h>

enum { PIXEL = 256, TILE = 16, STATUS_HEIGHT = 16, CENTRE = SCREEN_WIDTH / 2, FADE = 10 };
enum { GROUND = ART_LAYER_GROUND, FOOTING = MAP_SOLID | MAP_ONE_WAY | MAP_SLOPE };
enum { FRAMES_A_KIND = 4, BOUNCE_FRAMES = 8, MOST_LEAD = 40 };

static const struct {
    uint16_t map;
    const char *name;
} levels[LEVEL_COUNT] = {
    {PAK_ART_MEADOW, "Clover Meadow"},
    {PAK_ART_WOOD, "Ember Wood"},
    {PAK_ART_PEAK, "Frost Peak"},
};

static struct world world;
static struct hero *const hero = &world.hero;
static struct progress progress;
static int32_t view_centre;
static int32_t status_shown; /* a digest of what the status area shows */
static const struct scene title, play, ending;

static struct map_box hero_box(void)
{
    return (struct map_box){hero->x / PIXEL, hero->y / PIXEL, HERO_WIDTH, HERO_HEIGHT};
}

/* A thing stands on the bottom of its tile. A lantern reaches up, so that no jump misses it. */
static struct map_box thing_box(const struct thing *thing)
{
    int32_t height = thing->kind == KIND_LANTERN ? SCREEN_HEIGHT : 14;
    return (struct map_box){thing->x + 8, thing->y + THING_SIZE - height, 16, height};
}

static void become(struct thing *thing, uint8_t kind, uint16_t sound)
{
    thing->kind = kind;
    thing->age = 0;
    sound_play(sound, VOLUME_FULL);
}

static void return_to_lantern(void)
{
    hero->x = (world.return_x + (THING_SIZE - HERO_WIDTH) / 2) * PIXEL;
    hero->y = (world.return_y + THING_SIZE - HERO_HEIGHT) * PIXEL;
    hero->dx = hero->dy = 0;
    world.camera_y = (int16_t)(hero_box().y - TILE);
}

static void hurt(uint16_t sound)
{
    sound_play(sound, VOLUME_FULL);
    hero->safe = SAFE_FRAMES;
    hero->dx = (int16_t)(-hero->way * RUN_SPEED);
    hero->dy = -HOP_SPEED;
    if (--hero->hearts == 0)
        scene_leave_for(&play);
}

static void steer_hero(const struct seat *seat)
{
    int32_t way = !!(seat->actions & ACTION_RIGHT) - !!(seat->actions & ACTION_LEFT);
    bool holds_jump = seat->actions & ACTION_JUMP;
    hero->way = (int8_t)(way ? way : hero->way);
    hero->dx = (int16_t)(hero->dx + clamp(way * RUN_SPEED - hero->dx, -GRIP, GRIP));
    hero->wants_jump =
        (uint8_t)(seat->pressed & ACTION_JUMP ? GRACE_FRAMES : most(hero->wants_jump - 1, 0));
    if (hero->wants_jump && hero->airborne < GRACE_FRAMES) {
        hero->dy = -JUMP_SPEED;
        hero->airborne = GRACE_FRAMES;
        sound_play(PAK_EFFECTS_JUMP, VOLUME_FULL);
    }
    /* Letting go cuts a jump short, and holding on spreads the tail. */
    hero->is_sprung &= hero->dy < 0;
    int32_t pull = hero->dy < 0 && !holds_jump && !hero->is_sprung ? 2 * GRAVITY : GRAVITY;
    hero->dy = (int16_t)least(hero->dy + pull, holds_jump ? GLIDE_SPEED : FALL_SPEED);
}

/* The map moves boxes by whole pixels, and the hero keeps the fractions. */
static void move_hero(bool drops)
{
    struct map_box box = hero_box();
    int32_t x = clamp(hero->x + hero->dx, 0, (map_bounds().width - HERO_WIDTH) * PIXEL);
    int32_t y = most(hero->y + hero->dy, 0);
    int32_t down = hero->dy > 0 ? most(y / PIXEL - box.y, 1) : y / PIXEL - box.y;
    uint32_t hits = (drops ? map_drop : map_move)(GROUND, &box, x / PIXEL - box.x, down);
    bool stands = (hits & MAP_HIT_FLOOR) && hero->dy >= 0;
    hero->x = box.x * PIXEL + x % PIXEL;
    hero->y = box.y * PIXEL + y % PIXEL;
    if (hits & (MAP_HIT_LEFT | MAP_HIT_RIGHT))
        hero->dx = 0;
    if (stands || (hits & MAP_HIT_CEILING))
        hero->dy = 0;
    hero->airborne = (uint8_t)(stands ? 0 : least(hero->airborne + 1, GRACE_FRAMES));
}

static void touch_tiles(void)
{
    struct map_box box = hero_box();
    struct map_box cell;
    while (map_find_cell(GROUND, box, ART_FLAG_ACORN | ART_FLAG_HEART, &cell)) {
        bool is_heart = map_flags(GROUND, cell.x, cell.y) & ART_FLAG_HEART;
        hero->hearts = is_heart ? FULL_HEARTS : hero->hearts;
        world.found.acorns += !is_heart;
        map_set_tile(GROUND, cell.x, cell.y, MAP_NO_TILE);
        sound_play(is_heart ? PAK_EFFECTS_PRIZE : PAK_EFFECTS_ACORN, VOLUME_FULL);
        struct thing *glint = TABLE_POOL_NEW(&world.things);
        if (glint) {
            glint->kind = KIND_SPARKLE;
            glint->x = (int16_t)(cell.x - TILE / 2);
            glint->y = (int16_t)(cell.y - TILE);
        }
    }
    if (box.y + HERO_HEIGHT > map_bounds().height - TILE) {
        hurt(PAK_EFFECTS_SPLASH);
        if (hero->hearts)
            return_to_lantern();
    } else if (!hero->safe && !hero->airborne && (map_flags_in(GROUND, box) & ART_FLAG_THORNS)) {
        hurt(PAK_EFFECTS_HURT);
    }
}

/* Walkers turn at walls and ledges, and a frog hops to and fro. */
static void move_enemy(struct thing *thing)
{
    struct map_box box = thing_box(thing);
    struct map_box ahead = {box.x + (thing->way > 0 ? box.width : -1), box.y + box.height, 1, TILE};
    bool turns;
    thing->age++;
    if (thing->kind == KIND_WASP) {
        box.x += thing->way;
        box.y += (thing->age & 1) * (thing->age & TILE ? 1 : -1);
        turns = thing->age % WASP_TURN_FRAMES == 0;
    } else {
        bool is_frog = thing->kind == KIND_FROG;
        int32_t speed =
            is_frog ? 2 * (thing->dy != 0) : thing->kind == KIND_BEETLE || thing->age % 2;
        thing->dy = (int16_t)least(thing->dy + GRAVITY, FALL_SPEED);
        uint32_t hits = map_move(GROUND, &box, thing->way * speed, thing->dy / PIXEL);
        bool lands = (hits & MAP_HIT_FLOOR) && thing->dy > 0;
        bool hops = is_frog && thing->age % FROG_HOP_FRAMES == 0;
        thing->dy = (int16_t)(hops ? 1 - HOP_SPEED : lands ? 0 : thing->dy);
        turns = is_frog ? hops && thing->age > FROG_HOP_FRAMES
                        : (hits & (MAP_HIT_LEFT | MAP_HIT_RIGHT)) ||
                              !(map_flags_in(GROUND, ahead) & FOOTING);
    }
    thing->way = (int8_t)(turns ? -thing->way : thing->way);
    thing->x = (int16_t)(box.x - 8);
    thing->y = (int16_t)(box.y + box.height - THING_SIZE);
}

/* The save is made at once, so that closing the window during the cheer loses nothing. */
static void come_home(void)
{
    struct result *best = &progress.best[world.level];
    best->acorns = (uint16_t)most(best->acorns, world.found.acorns);
    best->stars = (uint8_t)most(best->stars, world.found.stars);
    progress.level = (uint8_t)clamp(world.level + 1, progress.level, LEVEL_COUNT - 1);
    save_store(0, &progress, sizeof progress);
    music_play(PAK_TUNES_FANFARE, false);
    world.cheer = 1;
    hero->dx = hero->safe = 0;
}

static void meet(struct thing *thing, int32_t feet_before)
{
    bool from_above = feet_before <= thing_box(thing).y + TILE / 2 && hero->airborne;
    if (thing->kind == KIND_MUSHROOM) {
        thing->age = BOUNCE_FRAMES;
        hero->dy = -SPRING_SPEED;
        hero->is_sprung = true;
        hero->airborne = GRACE_FRAMES;
        sound_play(PAK_EFFECTS_SPRING, VOLUME_FULL);
    } else if (thing->kind == KIND_LANTERN && !thing->age) {
        thing->age = 1;
        world.return_x = thing->x;
        world.return_y = thing->y;
        sound_play(PAK_EFFECTS_PRIZE, VOLUME_FULL);
    } else if (thing->kind == KIND_STAR) {
        world.found.stars++;
        become(thing, KIND_SPARKLE, PAK_EFFECTS_PRIZE);
    } else if (thing->kind == KIND_HOME && !hero->airborne) {
        come_home();
    } else if (thing->kind <= KIND_FROG && thing->kind != KIND_HEDGEHOG && from_above) {
        hero->dy = -JUMP_SPEED;
        become(thing, KIND_PUFF, PAK_EFFECTS_STOMP);
    } else if (thing->kind <= KIND_FROG && !hero->safe) {
        hurt(PAK_EFFECTS_HURT);
    }
}

static bool is_near(const struct thing *thing)
{
    return magnitude(thing->x - view_centre) < CENTRE + 2 * THING_SIZE;
}

static void update_things(int32_t feet_before)
{
    TABLE_POOL_EACH(&world.things, thing) {
        if (!is_near(thing))
            continue;
        if (thing->kind >= KIND_PUFF && ++thing->age == 3 * FRAMES_A_KIND)
            TABLE_POOL_FREE(&world.things, thing);
        else if (thing->kind == KIND_MUSHROOM && thing->age)
            thing->age--;
        else if (thing->kind <= KIND_FROG)
            move_enemy(thing);
        if (!world.cheer && map_boxes_touch(hero_box(), thing_box(thing)))
            meet(thing, feet_before);
    }
}

/* It looks ahead of the hero, and follows a jump only if that goes far. */
static void move_camera(void)
{
    int32_t gap = hero_box().y - TILE - world.camera_y;
    int32_t slack = hero->airborne ? clamp(gap, -40, 0) : 0;
    world.camera_y = (int16_t)(world.camera_y + (gap - slack) / 5);
    world.camera_lead =
        (int16_t)clamp(world.camera_lead + hero->dx / (2 * PIXEL), -MOST_LEAD, MOST_LEAD);
    map_centre_on(hero_box().x + world.camera_lead, world.camera_y);
    view_centre = map_camera().x + CENTRE;
}

static void enter_level(void)
{
    world = (struct world){.level = world.level, .hero = {.way = 1, .hearts = FULL_HEARTS}};
    status_shown = -1;
    map_show(levels[world.level].map);
    map_set_view((struct rect){0, STATUS_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - STATUS_HEIGHT});
    if (map_object_count(ART_OBJECTS_THING) > THINGS_CAPACITY)
        fatal("%s has more than %d things", levels[world.level].name, THINGS_CAPACITY);
    for (uint32_t i = 0; i < map_object_count(ART_OBJECTS_THING); i++) {
        struct thing *thing = &world.things.items[i];
        map_object(ART_OBJECTS_THING, i, thing, sizeof *thing);
        if (thing->kind == (scene_current() == &ending ? KIND_HOME : KIND_START)) {
            world.return_x = (int16_t)(thing->x + THING_SIZE);
            world.return_y = thing->y;
        }
    }
    return_to_lantern();
    move_camera();
}

static void update_play(const struct seat seats[SEAT_LIMIT])
{
    static const struct seat no_keys;
    int32_t feet_before = hero_box().y + HERO_HEIGHT;
    if (hero->safe)
        hero->safe--;
    steer_hero(world.cheer || hero->safe > SAFE_FRAMES - REEL_FRAMES ? &no_keys : seats);
    move_hero(seats->actions & ACTION_DOWN);
    touch_tiles();
    update_things(feet_before);
    move_camera();
    if (world.cheer && !hero->airborne)
        hero->dy = -HOP_SPEED;
    if (world.cheer && ++world.cheer == CHEER_FRAMES)
        scene_leave_for(world.level == LEVEL_COUNT - 1 ? &ending : &play);
    else if (seats->pressed & ACTION_QUIT)
        scene_leave_for(&title);
}

static void enter_play(void)
{
    if (world.cheer)
        world.level++;
    enter_level();
    PAK_LOAD_ALL(PAK_TUNES_LEVEL, PAK_TUNES_FANFARE, PAK_EFFECTS_JUMP, PAK_EFFECTS_ACORN,
                 PAK_EFFECTS_STOMP, PAK_EFFECTS_SPRING, PAK_EFFECTS_HURT, PAK_EFFECTS_SPLASH,
                 PAK_EFFECTS_PRIZE);
    music_play(PAK_TUNES_LEVEL, true);
}

/* What a scene loads goes when it ends, so the theme and the sounds take turns in memory. */
static void enter_menu(void)
{
    enter_level();
    PAK_LOAD_ALL(PAK_ART_LOGO, PAK_TUNES_THEME);
    music_play(PAK_TUNES_THEME, true);
}

/* The title shows a level, and the arrows choose among those that are open. */
static void update_title(const struct seat seats[SEAT_LIMIT])
{
    int32_t step = !!(seats->pressed & ACTION_RIGHT) - !!(seats->pressed & ACTION_LEFT);
    if (seats->pressed & ACTION_QUIT) {
        game_quit();
    } else if (seats->pressed & ACTION_JUMP) {
        scene_leave_for(&play);
    } else if (step && world.level + step >= 0 && world.level + step <= progress.level) {
        world.level = (uint8_t)(world.level + step);
        scene_enter(&title);
    }
}

static void update_ending(const struct seat seats[SEAT_LIMIT])
{
    if (seats->pressed & (ACTION_JUMP | ACTION_QUIT))
        scene_leave_for(&title);
}

static int32_t thing_step(const struct thing *thing)
{
    int32_t beat = (int32_t)(scene_frames() / 3 % FRAMES_A_KIND);
    switch (thing->kind) {
    case KIND_FROG:
        return thing->dy ? 3 : thing->age / 8 % 3;
    case KIND_MUSHROOM:
        return thing->age ? (BOUNCE_FRAMES - thing->age) / 3 + 1 : 0;
    case KIND_LANTERN:
        return thing->age ? 1 + beat / 2 : 0;
    default:
        return thing->kind >= KIND_PUFF ? thing->age / 3 : beat;
    }
}

static int32_t hero_frame(void)
{
    uint32_t now = scene_frames();
    if (hero->safe > SAFE_FRAMES - REEL_FRAMES)
        return ART_HERO_HURT;
    if (hero->airborne && hero->dy == GLIDE_SPEED)
        return sprite_looped(PAK_ART_HERO, ART_HERO_GLIDE, ART_HERO_GLIDE_COUNT, now);
    if (hero->airborne)
        return hero->dy < 0 ? ART_HERO_RISE : ART_HERO_FALL;
    return hero->dx ? sprite_looped(PAK_ART_HERO, ART_HERO_RUN, ART_HERO_RUN_COUNT, now)
                    : sprite_looped(PAK_ART_HERO, ART_HERO_STAND, ART_HERO_STAND_COUNT, now);
}

static void print_centred(int32_t y, int32_t colour, const char *text)
{
    struct pen pen = pen_styled(PAK_ART_FONT, CENTRE, y, ALIGN_CENTRE, colour);
    text_print(&pen, text);
}

/* What is drawn outside the map's view stays, so it is drawn only when it changes. */
static void draw_status(struct result result)
{
    int32_t wanted = result.acorns << 16 | result.stars << 8 | hero->hearts;
    if (wanted == status_shown)
        return;
    status_shown = wanted;
    video_unclip();
    sprite_draw(PAK_ART_STATUS, 0, 0, 0);
    for (int32_t i = 0; i < FULL_HEARTS; i++)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_HEART + (i < hero->hearts), 5 + 15 * i, 0);
    for (int32_t i = 0; i < STARS_A_LEVEL; i++)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_STAR + (i < result.stars), 230 + 15 * i, 0);
    sprite_draw(PAK_ART_ICONS, ART_ICONS_ACORN, 280, 0);
    struct pen pen = pen_styled(PAK_ART_FONT, 298, 4, ALIGN_LEFT, ART_GOLD);
    text_format(&pen, "%02d", result.acorns);
    print_centred(4, ART_WHITE, levels[world.level].name);
}

static void draw_level(struct result result)
{
    TABLE_POOL_EACH(&world.things, thing)
        if (is_near(thing))
            map_draw_sprite(PAK_ART_THINGS, thing->kind * FRAMES_A_KIND + thing_step(thing),
                            thing->x + THING_SIZE / 2, thing->y,
                            thing->kind <= KIND_FROG && thing->way < 0 ? SPRITE_FLIP_X : 0);
    if (hero->safe % 4 < 2 || hero->safe > SAFE_FRAMES - REEL_FRAMES)
        map_draw_sprite(PAK_ART_HERO, hero_frame(), hero_box().x + HERO_WIDTH / 2,
                        hero_box().y + HERO_HEIGHT, hero->way < 0 ? SPRITE_FLIP_X : 0);
    draw_status(result);
}

static void draw_play(void)
{
    draw_level(world.found);
}

static void draw_title(void)
{
    draw_level(progress.best[world.level]);
    sprite_draw(PAK_ART_LOGO, 0, CENTRE, 58);
    print_centred(166, ART_GOLD, progress.level ? "<  Press Space  >" : "Press Space");
    print_centred(180, ART_WHITE, "Hold a jump to glide");
}

static struct result total(void)
{
    struct result sum = {0};
    for (int32_t i = 0; i < LEVEL_COUNT; i++) {
        sum.acorns += progress.best[i].acorns;
        sum.stars += progress.best[i].stars;
    }
    return sum;
}

static void draw_ending(void)
{
    draw_level(progress.best[world.level]);
    print_centred(166, ART_GOLD, "Home for the winter!");
    struct pen pen = pen_styled(PAK_ART_FONT, CENTRE, 180, ALIGN_CENTRE, ART_WHITE);
    text_format(&pen, "%d acorns, and %d of %d stars", total().acorns, total().stars,
                LEVEL_COUNT * STARS_A_LEVEL);
}

static const struct scene title = {enter_menu, update_title, draw_title, .fade_frames = FADE};
static const struct scene play = {enter_play, update_play, draw_play, .fade_frames = FADE,
                                  .is_play = true};
static const struct scene ending = {enter_menu, update_ending, draw_ending, .fade_frames = FADE};

static void init(uint32_t seed, int32_t mode)
{
    (void)seed;
    PAK_LOAD_ALL(PAK_ART_HERO, PAK_ART_THINGS, PAK_ART_ICONS, PAK_ART_STATUS, PAK_ART_FONT);
    save_load(0, &progress, sizeof progress);
    world.level = progress.level = (uint8_t)least(progress.level, LEVEL_COUNT - 1);
    scene_enter(mode == MODE_MENU ? &title : &play);
}

static bool is_safe_below(int32_t x)
{
    struct map_box column = {x, hero_box().y + HERO_HEIGHT, 1, SCREEN_HEIGHT};
    uint32_t below = map_flags_in(GROUND, column);
    return (below & FOOTING) && !(below & ART_FLAG_THORNS);
}

/* Runs right, jumps at whatever is in the way, and glides until it can land. */
static void autoplay(uint8_t number, struct seat *seat)
{
    (void)number;
    struct map_box way = {hero_box().x, hero_box().y, 44, HERO_HEIGHT};
    bool is_safe = is_safe_below(way.x + 8);
    bool must_jump = !is_safe || scene_current() != &play ||
                     (map_flags(GROUND, way.x + HERO_WIDTH, way.y + 8) & MAP_SOLID);
    TABLE_POOL_EACH(&world.things, thing)
        must_jump |= thing->kind <= KIND_FROG && map_boxes_touch(thing_box(thing), way);
    bool jumps =
        hero->airborne ? hero->dy < 0 || !is_safe : must_jump && !(seat->actions & ACTION_JUMP);
    bool waits =
        scene_current() != &play || (hero->dy > 0 && is_safe && !is_safe_below(way.x + 28));
    seat->actions = (waits ? 0 : ACTION_RIGHT) | (jumps ? ACTION_JUMP : 0);
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    seat_scores[0] = total().acorns;
    return 1;
}

static void help(void)
{
    shell_help_text("Gather acorns and stars on the way home. Hold a jump to glide. Land on a "
                    "creature to beat it, but never on a hedgehog.");
}

static void restart(void)
{
    world.cheer = 0;
    scene_enter(&play);
}

static void quit(void)
{
    scene_enter(&title);
}

static const struct pause_menu pause_menu = {ACTION_QUIT, .help = help, .restart = restart,
                                             .quit = quit};

const struct game game = {
    .name = GAME_NAME,
    .title = "Acorn",
    .modes = (const char *const[]){"story", 0},
    .ticks_per_frame = 2,
    .rules = RULES_CONTENT_HASH,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .saves = GAME_SAVES(progress, 1),
    .shell = {PAK_ART_FONT, ART_PLATE, ART_WHITE, ART_GOLD, ART_DIM},
    .pause = &pause_menu,
    .state = &world,
    .state_size = sizeof world,
    .init = init,
    .update = scene_update,
    .draw = scene_draw,
    .autoplay = autoplay,
    .scores = scores,
};
