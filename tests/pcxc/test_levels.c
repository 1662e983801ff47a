/* Maps as the runtime has them. */
#include "maps.h"

#include "pcxc/sheet/level_picture.h"

#define SOLID "<tile id='1' type='solid'/>"
#define FLAGGED_LAYER(name, property, cells)                                                       \
    "<layer name='" name                                                                           \
    "'>" PROPERTIES(PROPERTY(property, "bool", "true")) "<data encoding='csv'>" cells              \
                                                        "</data></layer>"

static unsigned traits_of(const struct sheet *sheet, size_t layer)
{
    return get_le16(layer_record(sheet, layer) + MAP_LAYER_TRAITS);
}

static unsigned tile_set_field(const struct sheet *sheet, size_t layer, size_t field)
{
    return get_le16(tile_set_of(sheet, layer).data + field);
}

static uint32_t flags_at(const struct sheet *sheet, size_t layer, size_t cell)
{
    return get_le32(tile_record(sheet, layer, cell) + TILE_FLAGS);
}

TEST(layers_that_move_together_are_flattened)
{
    const struct sheet *sheet =
        compile_map(3, TILE_SET("") LAYER("name='a'", "2,2,0") LAYER("name='b'", "3,1,4"));
    ck_assert_uint_eq(layer_count(sheet), 1);
    ck_assert_str_eq(spell_map(sheet), "6512../5534.7");
    ck_assert_uint_eq(tile_set_field(sheet, 0, TILE_SET_TILE_COUNT), 4);
    ck_assert_int_eq(id_of(sheet, "layer_a"), NO_INDEX);
    ck_assert_uint_eq(get_le16(layer_record(sheet, 0) + MAP_LAYER_ID), NO_LAYER_ID);
}

static const char *const kept_apart[] = {
    LAYER("name='b' parallaxx='0.5'", "3"),
    LAYER("name='b' offsetx='1'", "3"),
    LAYER("name='b' visible='0'", "3"),
    LAYER("name='b'", "2"),
    LAYER("name='b'", "4"),
    FLAGGED_LAYER("b", "front", "3"),
    FLAGGED_LAYER("b", "editable", "0"),
};

TEST_EACH(a_layer_with_a_life_of_its_own_is_kept_apart, COUNT_OF(kept_apart))
{
    const struct sheet *sheet = compile_map(
        1, arena_printf(TEST_ARENA, "%s%s",
                        TILE_SET(SOLID ANIMATED("0", "0", "5", "50") ANIMATED("3", "2", "3", "70"))
                            LAYER("name='a'", "1"),
                        kept_apart[_i]));
    ck_assert_uint_eq(layer_count(sheet), 2);
}

TEST(only_a_layer_with_no_id_is_cropped)
{
    const struct sheet *sheet =
        compile_map(4, TILE_SET(SOLID) LAYER("name='a'", "0,1,0,0") LAYER("name='b'", "0,0,2,0"));
    ck_assert_str_eq(spell_map(sheet), "..1255../..3455..");
    ck_assert_uint_eq(get_le16(layer_record(sheet, 0) + MAP_LAYER_COLUMNS), 1);
    ck_assert_uint_eq(get_le16(layer_record(sheet, 1) + MAP_LAYER_COLUMNS), 4);
    ck_assert_int_eq(get_le16(layer_record(sheet, 1) + MAP_LAYER_ID), id_of(sheet, "layer_b"));
}

TEST(flattening_stops_at_its_budget)
{
    save("big.png", random_picture(1280, 64, 3));
#define BIG(cells)                                                                                 \
    "<map width='10' height='1' tilewidth='64' tileheight='64'><tileset firstgid='1' "             \
    "tilewidth='64' tileheight='64'>"                                                              \
    "<image source='big.png' trans='000000'/></tileset>" LAYER("", "1,2,3,4,5,6,7,8,9,10")         \
        LAYER("", cells) "</map>"
    write_text("few.tmx", BIG("11,12,0,0,0,0,0,0,0,0"));
    write_text("many.tmx", BIG("11,12,13,14,15,16,17,18,19,20"));
    ck_assert_uint_eq(layer_count(compile_maps("few.tmx")), 1);
    ck_assert_uint_eq(layer_count(compile_maps("many.tmx")), 2);
}

TEST(too_many_layers_are_an_error)
{
    assert_contains(map_failure(1, run_ok("printf \"%%s\" \"" TILE_SET("") "\"; printf \"" LAYER(
                                       "parallaxx='%%d'", "1") "\" $(seq 33)")),
                    "the map has 33 layers that cannot be flattened");
}

TEST(a_group_gives_its_layers_its_motion_and_its_place_in_front)
{
    const struct sheet *sheet = compile_map(
        1, TILE_SET("") LAYER("", "1") "<group parallaxx='0.5' offsety='-3'>" PROPERTIES(
               PROPERTY("front", "bool", "true"))
               LAYER("parallaxx='0.5' parallaxy='2' offsety='1'", "3") "</group>" LAYER("", "4"));
    ck_assert_uint_eq(traits_of(sheet, 0), LAYER_IS_SHOWN);
    ck_assert_uint_eq(traits_of(sheet, 1), LAYER_IS_SHOWN | LAYER_IS_IN_FRONT);
    ck_assert_uint_eq(traits_of(sheet, 2), LAYER_IS_SHOWN | LAYER_IS_IN_FRONT);
    ck_assert_uint_eq(get_le32(layer_record(sheet, 1) + MAP_LAYER_PARALLAX_X), PARALLAX_ONE / 4);
    ck_assert_uint_eq(get_le32(layer_record(sheet, 1) + MAP_LAYER_PARALLAX_Y), 2UL * PARALLAX_ONE);
    ck_assert_int_eq((int32_t)get_le32(layer_record(sheet, 1) + MAP_LAYER_TOP), -2);
}

TEST(a_tile_has_the_forms_that_it_needs)
{
    const struct sheet *sheet = compile_map(3, TILE_SET("") FLAGGED_LAYER("a", "editable", "1,3,0")
                                                   LAYER("visible='0'", "5,6,1"));
    const bool forms[][2] = {{true, false}, {true, true}, {false, false}};
    for (size_t cell = 0; cell < COUNT_OF(forms); cell++) {
        ck_assert(!!get_le16(tile_record(sheet, 0, cell) + TILE_PICTURE_PIXELS) == forms[cell][0]);
        ck_assert(!!get_le16(tile_record(sheet, 0, cell) + TILE_PICTURE_SPANS) == forms[cell][1]);
    }
    ck_assert_uint_eq(get_le32(tile_record(sheet, 1, 0) + TILE_PICTURE), 0);
    ck_assert_uint_ne(tile_at(sheet, 1, 0), tile_at(sheet, 1, 1));
    ck_assert_uint_eq(tile_at(sheet, 1, 2), tile_at(sheet, 0, 0));
    ck_assert_uint_eq(sheet->palette.marks[8], MARK_UNUSED);
}

TEST(an_animated_tile_is_last_and_has_its_steps)
{
    const struct sheet *sheet =
        compile_map(2, TILE_SET(ANIMATED("0", "1", "5", "120")) LAYER("", "1,3"));
    const uint8_t *set = tile_set_of(sheet, 0).data;
    const uint8_t *animation = set + TILE_SET_LEN + 3UL * TILE_LEN;
    const uint8_t *second = set + get_le32(animation + TILE_ANIMATION_OFFSET) + TILE_STEP_LEN;
    ck_assert_str_eq(spell_map(sheet), "556./55..");
    ck_assert_uint_eq(tile_at(sheet, 0, 0), 2);
    ck_assert_uint_eq(tile_set_field(sheet, 0, TILE_SET_ANIMATION_COUNT), 1);
    ck_assert_uint_eq(get_le32(animation + TILE_ANIMATION_DURATION), 170);
    ck_assert_uint_eq(get_le32(second + TILE_STEP_DURATION), 50);
    ck_assert_mem_eq(set + (size_t)TILE_UNIT * get_le16(second + TILE_PICTURE_PIXELS),
                     "\x09\x09\x09\x0A", 4);
}

#define WIDE_SET(tiles)                                                                            \
    "<tileset firstgid='1' tilewidth='4' tileheight='2'><image source='tiles.png' "                \
    "trans='000000'/>" tiles "</tileset>"

TEST(large_tiles_are_cut_and_keep_their_flags_as_data)
{
    const struct sheet *sheet = compile_map(3, WIDE_SET(SOLID) LAYER("name='a'", "1,2,0"));
    ck_assert_str_eq(spell_map(sheet), "1265../3455.7");
    ck_assert_uint_eq(traits_of(sheet, 1), LAYER_IS_FIXED);
    ck_assert_uint_eq(flags_at(sheet, 1, 1), TILE_IS_SOLID);
    ck_assert_uint_eq(flags_at(sheet, 1, 2), 0);
    assert_contains(map_failure(1, WIDE_SET("") FLAGGED_LAYER("a", "editable", "1")),
                    "layer 'a': it is editable, but");
}

TEST(overlapping_animations_take_a_further_layer_only_if_their_times_differ)
{
    ck_assert_uint_eq(layer_count(compile_map(2, WIDE_SET(ANIMATED("0", "0", "2", "10") ANIMATED(
                                                     "1", "1", "2", "10")) LAYER("", "1,2"))),
                      1);
    const struct sheet *sheet = compile_map(
        2, WIDE_SET(ANIMATED("0", "0", "2", "10") ANIMATED("1", "1", "2", "20")) LAYER("", "1,2"));
    ck_assert_uint_eq(layer_count(sheet), 2);
    ck_assert_str_eq(spell_map(sheet), "1265/3455");
}

TEST(huge_cells_and_a_tile_set_past_a_megabyte_still_draw)
{
    const struct picture *art = random_picture(1280, 1024, PALETTE_LIMIT);
    save("big.png", art);
    run_ok("cat >a.tmx <<END\n<map width='5' height='4' tilewidth='256' tileheight='256'>"
           "<tileset firstgid='1' tilewidth='256' tileheight='256'><image "
           "source='big.png'/></tileset>" LAYER("", "$(seq -s, 20)") "</map>\nEND");
    const struct sheet *sheet = compile_maps("a.tmx");
    ck_assert_uint_eq(tile_set_field(sheet, 0, TILE_SET_SHIFT), 1);
    assert_same_indices(level_picture(test_job, sheet, sheet->levels->maps.items), art);
}

TEST(a_map_of_256_colours_is_still_clear_where_no_tile_is)
{
    struct picture *art = random_picture(16, 16, 1);
    for (int i = 0; i < PALETTE_LIMIT; i++)
        art->pixels[i] = i;
    save("all.png", art);
    write_text("a.tmx",
               "<map width='2' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
               "tilewidth='16' "
               "tileheight='16'><image source='all.png'/></tileset>" LAYER("", "1,0") "</map>");
    run_ok("pcxc a.tmx -o a.png");
    const struct picture *picture = load("a.png");
    ck_assert_mem_eq(picture_at(picture, 0, 0), "\0\0\0\xFF", RGBA_CHANNELS);
    ck_assert_uint_eq(picture_alpha(picture, picture_at(picture, 16, 0)), 0);
}

TEST(an_image_is_bands_that_repeat_and_that_maps_share)
{
#define SKY "<imagelayer offsetx='5' repeatx='1'><image source='sky.png'/></imagelayer>"
    save("sky.png", random_picture(50, 40, 1));
    write_map("a.tmx", 1, SKY);
    write_map("b.tmx", 1, SKY);
    write_text("a.sheet.yaml", "maps: [a.tmx, b.tmx]");
    const struct sheet *sheet = compile_maps("a.sheet.yaml");
    const uint8_t *layer = layer_record(sheet, 0);
    ck_assert_uint_eq(sheet->levels->tile_sets.count, 1);
    ck_assert_uint_eq(traits_of(sheet, 0), LAYER_IS_SHOWN | LAYER_IS_IMAGE | LAYER_REPEATS_X);
    ck_assert_uint_eq(get_le32(layer + MAP_LAYER_LEFT), 5);
    ck_assert_uint_eq(get_le32(layer + MAP_LAYER_WIDTH), 200);
    ck_assert_uint_eq(get_le32(layer + MAP_LAYER_HEIGHT), 40);
    ck_assert_uint_eq(get_le16(layer + MAP_LAYER_ROWS), 3);
    ck_assert_uint_eq(tile_set_field(sheet, 0, TILE_SET_TILE_COUNT), 2);
    ck_assert_uint_eq(get_le16(tile_record(sheet, 0, 2) + TILE_PICTURE_SPANS), 0);
}

TEST(a_wide_image_has_every_pixel_in_its_bands)
{
    const struct picture *sky = random_picture(2101, 21, 200);
    save("sky.png", sky);
    const struct sheet *sheet =
        compile_map(1, "<imagelayer repeaty='1'><image source='sky.png'/></imagelayer>");
    int columns = get_le16(layer_record(sheet, 0) + MAP_LAYER_COLUMNS);
    int width = (int)tile_set_field(sheet, 0, TILE_SET_WIDTH);
    int height = (int)tile_set_field(sheet, 0, TILE_SET_HEIGHT);
    int wrong = 0;
    ck_assert_uint_eq(get_le32(layer_record(sheet, 0) + MAP_LAYER_HEIGHT), 105);
    for (int y = 0; y < 105; y++) {
        for (int x = 0; x < sky->width; x++) {
            size_t place = get_le16(tile_record(sheet, 0, y / height * columns + x / width) +
                                    TILE_PICTURE_PIXELS);
            const uint8_t *band = tile_set_of(sheet, 0).data + place * TILE_UNIT;
            wrong += band[y % height * width + x % width] != *picture_at(sky, x, y % sky->height);
        }
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(maps_share_tiles_ids_and_the_sheets_palette)
{
    write_map("a.tmx", 2,
              TILE_SET(SOLID) LAYER("name='back'", "1,1") LAYER("name='Main Layer'", "3,0"));
    write_map("b.tmx", 2, TILE_SET(SOLID) LAYER("name='main layer'", "2,1"));
    write_text("a.sheet.yaml", "sprites: {hero: tiles.png}\nmaps: {one: a.tmx, two: b.tmx}");
    const struct sheet *sheet = compile_maps("a.sheet.yaml");
    ck_assert_uint_eq(tile_set_field(sheet, 0, TILE_SET_TILE_COUNT), 4);
    ck_assert_int_eq(get_le16(layer_record(sheet, 1) + MAP_LAYER_ID),
                     id_of(sheet, "layer_main_layer"));
    run_ok("pcxc maps.bin -o maps.bin.bin --only two -o two.png; pcxc maps.bin -o again.bin -o "
           "all.png; "
           "cmp maps.bin again.bin; pcxc maps.bin.bin -o also.png; cmp two.png also.png; pakc "
           "maps.bin -o a.pak -o a.h");
    ck_assert_str_eq(spell(picture_bitmap(load("two.png"))), "5512/5534");
    ck_assert_int_eq(load("all.png")->height, 6);
    assert_contains(read_text("a.h"), "MAPS_TILE_SOLID 1");
}

TEST(classes_and_properties_become_flags)
{
    const struct sheet *sheet = compile_map(
        4, TILE_SET("<tile id='0' class='One Way'/><tile id='1' type='ice'>" PROPERTIES(
               PROPERTY("solid", "bool", "true") PROPERTY("hot", "bool", "false")
                   PROPERTY("hurt", "int",
                            "-2")) "</tile>"
                                   "<tile id='2'>" PROPERTIES(PROPERTY("hurt", "int", "2") PROPERTY(
                                       "sound", "string",
                                       "splash")) "</tile>"
                                                  "<tile id='5'>" PROPERTIES(PROPERTY(
                                                      "name", "string", "open door")) "</tile>")
               LAYER("", "1,2,3,4"));
    ck_assert_uint_eq(flags_at(sheet, 0, 0), TILE_IS_ONE_WAY);
    ck_assert_int_eq(id_of(sheet, "flag_ice"), 8);
    ck_assert_uint_eq(flags_at(sheet, 0, 1), TILE_IS_SOLID | 8 | id_of(sheet, "flag_hurt_minus_2"));
    ck_assert_uint_eq(flags_at(sheet, 0, 2),
                      id_of(sheet, "flag_hurt_2") | id_of(sheet, "flag_sound_splash"));
    ck_assert_uint_eq(flags_at(sheet, 0, 3), 0);
    ck_assert_int_eq(id_of(sheet, "flag_hot"), NO_INDEX);
    ck_assert_int_eq(id_of(sheet, "tile_ice"), tile_at(sheet, 0, 1));
    ck_assert_int_eq(id_of(sheet, "tile_open_door"), 3);
    ck_assert_uint_eq(sheet->palette.marks[10], MARK_NONE);
}

TEST(names_are_the_same_however_spelled_but_never_by_accident)
{
    write_map(
        "a.tmx", 2,
        TILE_SET(
            "<tile id='0' type='Big Bat'/><tile id='1' type='\u03B1'/><tile id='2' type='\u03B2'/>")
            LAYER("name='far'", "1,2") LAYER("name='Far'", "3,0") LAYER("name='far 2'", "3,0"));
    write_text("a.sheet.yaml", "maps: [a.tmx]\nall_maps: {flags: [big_bat]}");
    const struct sheet *sheet = compile_maps("a.sheet.yaml");
    ck_assert_uint_eq(flags_at(sheet, 0, 0), id_of(sheet, "flag_big_bat"));
    ck_assert_uint_ne(flags_at(sheet, 0, 1), flags_at(sheet, 1, 0));
    ck_assert_int_eq(id_of(sheet, "layer_far"), 0);
    ck_assert_int_eq(id_of(sheet, "layer_far_2"), 1);
    ck_assert_int_eq(id_of(sheet, "layer_far_2_2"), 2);
}

TEST(the_runtimes_flags_may_be_spelled_loosely_or_be_numbers)
{
    const struct sheet *sheet = compile_map(
        1, TILE_SET("<tile id='0' type='OneWay'>" PROPERTIES(PROPERTY("Solid", "int", "1") PROPERTY(
               "slope", "int", "0")) "</tile>") LAYER("", "1"));
    ck_assert_uint_eq(flags_at(sheet, 0, 0), TILE_IS_SOLID | TILE_IS_ONE_WAY);
}

#define SHAPED_TILE "<tile id='1'><objectgroup><object width='2' height='2'/></objectgroup></tile>"

TEST(collision_shapes_get_a_note_until_some_tile_is_ground)
{
    write_map("a.tmx", 1, TILE_SET(SHAPED_TILE) LAYER("", "2"));
    assert_contains(run_ok("pcxc --werror --check a.tmx 2>&1"),
                    "note: tile 1 has a collision shape, which pcxc does not read");
    write_map("a.tmx", 1, TILE_SET(SHAPED_TILE "<tile id='2' type='solid'/>") LAYER("", "2"));
    assert_lacks(run_ok("pcxc --check a.tmx 2>&1"), "note");
}

TEST(flags_past_32_are_chosen_by_a_list)
{
    write_map("a.tmx", 1,
              arena_printf(TEST_ARENA,
                           TILE_SET("<tile id='0'>" PROPERTIES("%s") "</tile>") LAYER("", "1"),
                           run_ok("printf \"" PROPERTY("f%%d", "bool", "true") "\" $(seq 40)")));
    assert_contains(run("pcxc a.tmx").err, "there is none for 'f30'");
    write_text("a.sheet.yaml", "maps: [a.tmx]\nall_maps: {flags: f40}");
    ck_assert_int_eq(id_of(compile_maps("a.sheet.yaml"), "flag_f40"), 8);
}

/* The gids are tile 5 in each of the eight flips, then a slope that states its heights. */
TEST(a_slope_is_measured_and_turns_with_its_tile)
{
    const struct sheet *sheet =
        compile_map(10, TILE_SET("<tile id='4' type='slope'/><tile id='0'>" PROPERTIES(
                            PROPERTY("floor_left", "int", "1") PROPERTY("floor_right", "int", "0")
                                PROPERTY("solid", "bool", "true")) "</tile>")
                            LAYER("", "5,2147483653,1073741829,3221225477,536870917,2684354565,"
                                      "1610612741,3758096389,1,2147483649"));
    struct buffer shapes = {.arena = TEST_ARENA};
    for (size_t cell = 0; cell < 10; cell++) {
        const uint8_t *tile = tile_record(sheet, 0, cell);
        buffer_printf(&shapes, "%u:%d%d ", flags_at(sheet, 0, cell),
                      get_le16(tile + TILE_FLOOR_LEFT), get_le16(tile + TILE_FLOOR_RIGHT));
    }
    ck_assert_str_eq((char *)shapes.data, "4:12 4:21 1:00 1:00 4:12 4:21 1:00 1:00 4:10 4:01 ");
    assert_contains(map_failure(1, TILE_SET("<tile id='0'>" PROPERTIES(PROPERTY(
                                       "floor_left", "int", "3")) "</tile>") LAYER("", "1")),
                    "'floor_left' must be an int from 0 to 2");
}

TEST(the_background_is_tileds_colour_or_an_error)
{
    write_map("a.tmx", 1, TILE_SET("") LAYER("", "2"));
    run_ok("sed -i '1s/<map/& backgroundcolor=\"#123456\"/' a.tmx");
    const struct sheet *sheet = compile_maps("a.tmx");
    ck_assert_uint_eq(
        sheet->palette
            .entries[get_le16(sheet->levels->maps.items[0].part.data + MAP_HEADER_BACKGROUND)],
        0x123456);
    assert_contains(failure_of("a.tmx --palette tiles.png"),
                    "the background colour #123456 is not in the palette");
}

TEST(a_blob_with_any_byte_of_its_maps_changed_is_drawn_or_refused)
{
    compile_map(3, TILE_SET("") LAYER("", "1,3,0"));
    struct blob blob = *blob_read(test_job, "maps.bin", read_file("maps.bin"), NULL);
    int refused = 0;
    for (const struct blob_part *part = blob.parts.items + 2;
         part < blob.parts.items + blob.parts.count; part++) {
        for (uint8_t *at = (uint8_t *)part->data.data; at < part->data.data + part->data.size;
             at++) {
            struct job job = {.input = "maps.bin"};
            size_t next = 2;
            *at ^= 0xC1;
            struct sheet sheet = {.palette.count = PALETTE_LIMIT,
                                  .levels = levels_read(&job.arena, &blob, "maps.bin", &next)};
            refused += !sheet.levels || !level_picture(&job, &sheet, sheet.levels->maps.items);
            *at ^= 0xC1;
            job_free(&job);
        }
    }
    ck_assert_int_gt(refused, 20);
}
