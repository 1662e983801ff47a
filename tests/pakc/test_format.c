#include "support/test.h"

#include "formats/sound.h"
#include "pakc/blobs.h"
#include "pakc/pak_read.h"
#include "pakc/pak_write.h"

#include <lz4.h>
#include <zlib.h>

static struct bytes pack(const struct blob *blob)
{
    struct contents contents = contents_from_blobs(test_job, &(struct named_blob){"a", blob}, 1);
    return pak_write(&test_job->arena, &contents);
}

/* Written from pak.layout.yaml, with its numbers, as a user's loader would be. */
static struct bytes unpack(struct bytes file, size_t index)
{
    const uint8_t *entry = file.data + 32 + index * 16;
    const uint8_t *at = file.data + get_le32(entry + 8);
    int size = (int)get_le32(entry + 12);
    char *data = ARENA_NEW(&test_job->arena, char, (size_t)size);
    for (int done = 0; done < size; done += 65520) {
        int wanted = size - done < 65520 ? size - done : 65520;
        int count = get_le16(at);
        if (count == wanted)
            memcpy(data + done, at + 2, (size_t)count);
        else
            ck_assert_int_eq(LZ4_decompress_safe((const char *)at + 2, data + done, count, wanted),
                             wanted);
        at += 2 + count;
    }
    return (struct bytes){(uint8_t *)data, (size_t)size};
}

static const uint32_t varieties[] = {1, 16, 256};

TEST_EACH(parts_of_every_size_come_back, COUNT_OF(varieties))
{
    static const size_t sizes[] = {0, 1, 12, 13, 14, 20, 300, 65519, 65520, 65521, 131040, 0};
    struct blob blob = {0};
    test_seed((uint32_t)_i);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        add_part(&blob, arena_printf(&test_job->arena, "p%zu", i),
                 random_bytes(sizes[i], varieties[_i]));
    struct bytes file = pack(&blob);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct bytes part = unpack(file, i);
        ck_assert_uint_eq(part.size, sizes[i]);
        ck_assert_int_eq(memcmp(part.data, blob.parts.items[i].data.data, part.size), 0);
    }
    ck_assert(pak_read_contents(test_job, "a.pak", file, &(struct contents){0}));
}

TEST(the_header_is_as_documented)
{
    struct blob blob = {0};
    add_part(&blob, "", test_bytes("hello"));
    add_id(&blob, "X", -2);
    struct bytes file = pack(&blob);
    static const uint8_t ids[] = "pak_a\0\0\0\0\0a_x\0\xFE\xFF\xFF\xFF";
    static const uint8_t rest[] = "\1\0\0\0TEST\7\0\0\0\x36\0\0\0\5\0\0\0pak_a\0\5\0hello";
    ck_assert_mem_eq(file.data, "DPAK\1\0\0\0", 8);
    ck_assert_uint_eq(get_le32(file.data + 8), crc32_z(0, file.data + 12, file.size - 12));
    ck_assert_uint_eq(get_le32(file.data + 12), 28 + sizeof rest - 1);
    ck_assert_uint_eq(get_le32(file.data + 16), crc32_z(0, ids, sizeof ids - 1));
    ck_assert_uint_eq(get_le32(file.data + 20), crc32_z(0, rest + 4, 8));
    ck_assert_uint_eq(get_le32(file.data + 24), crc32_z(0, (const uint8_t *)"\5\0\0\0hello", 9));
    ck_assert_mem_eq(file.data + 28, rest, sizeof rest - 1);
}

static uint32_t content_hash_of(uint32_t kind, const char *data)
{
    struct blob blob = {0};
    add_part(&blob, "", test_bytes(data));
    blob.parts.items[0].kind = kind;
    return get_le32(pack(&blob).data + 24);
}

TEST(the_content_hash_covers_all_but_the_samples_of_a_sound)
{
    ck_assert_uint_ne(content_hash_of(1, "abc"), content_hash_of(1, "abd"));
    ck_assert_uint_eq(content_hash_of(SOUND_PART_KIND, "abc"),
                      content_hash_of(SOUND_PART_KIND, "abd"));
    ck_assert_uint_ne(content_hash_of(SOUND_PART_KIND, "abc"),
                      content_hash_of(SOUND_PART_KIND, "ab"));
}

TEST(runs_shrink_and_noise_costs_two_bytes_a_chunk)
{
    struct blob flat = {0};
    struct blob noise = {0};
    add_part(&flat, "", random_bytes(100000, 1));
    add_part(&noise, "", random_bytes(100000, 256));
    ck_assert_uint_lt(pack(&flat).size, 500);
    ck_assert_uint_eq(pack(&noise).size, 32 + 16 + sizeof "pak_a" + 100000 + 2 * 2);
}

enum { NAMES = 32 + 2 * 16, FIRST_COUNT = NAMES + sizeof "pak_a_flat" + sizeof "pak_a_plain" };

static struct buffer small_pak(void)
{
    struct blob blob = {0};
    struct buffer copy = {.arena = &test_job->arena};
    add_part(&blob, "flat", random_bytes(200, 1));
    add_part(&blob, "plain", test_bytes("hello"));
    struct bytes file = pack(&blob);
    buffer_append(&copy, file.data, file.size);
    return copy;
}

static bool is_accepted(const struct buffer *file, size_t size)
{
    const char *exact = arena_text(&test_job->arena, (const char *)file->data, size);
    return pak_read_contents(test_job, "a.pak", (struct bytes){(const uint8_t *)exact, size},
                             &(struct contents){0});
}

TEST(every_truncation_and_every_changed_byte_is_refused)
{
    struct buffer file = small_pak();
    for (size_t at = 0; at < file.size; at++) {
        ck_assert(!is_accepted(&file, at));
        file.data[at] ^= 0x10;
        ck_assert(!is_accepted(&file, file.size));
        file.data[at] ^= 0x10;
    }
    assert_contains(test_messages(), "a.pak: error: truncated: the pak should have");
    assert_contains(test_messages(), "a.pak: error: damaged: the pak's checksum does not match");
    assert_contains(test_messages(), "the pak has format version 17");
}

TEST(a_bad_table_under_a_good_checksum_is_refused)
{
    enum { LAYOUTS_HASH = 20, CONTENT_HASH = 24 };
    for (size_t at = LAYOUTS_HASH; at < FIRST_COUNT + 2; at++) {
        if (at / 4 == CONTENT_HASH / 4)
            continue; /* only ever compared with another pak's */
        struct buffer file = small_pak();
        file.data[at] ^= at >= NAMES && at < FIRST_COUNT ? 0x80 : 0x10;
        file_header_fill(&pak_format, &file, NULL, 0);
        ck_assert_msg(!is_accepted(&file, file.size), "offset %zu", at);
    }
    struct buffer longer = small_pak();
    buffer_byte(&longer, 0);
    file_header_fill(&pak_format, &longer, NULL, 0);
    ck_assert(!is_accepted(&longer, longer.size));
}

TEST(a_match_at_distance_zero_is_refused_as_a_game_refuses_it)
{
    enum { DISTANCE = FIRST_COUNT + 2 + 2 }; /* after the count, a token and one literal */
    struct buffer file = small_pak();
    ck_assert_uint_eq(get_le16(file.data + DISTANCE), 1);
    file.data[DISTANCE] = 0;
    file_header_fill(&pak_format, &file, NULL, 0);
    ck_assert(!is_accepted(&file, file.size));
    assert_contains(test_messages(), "damaged: entry 0 has bad data at offset 87");
}

TEST(an_entry_names_its_codec_above_its_size)
{
    enum { CODEC_BYTE = 32 + 15 };
    struct blob blob = {0};
    struct buffer file = {.arena = &test_job->arena};
    add_part(&blob, "", random_bytes(70000, 1));
    blob.parts.items[0].is_streamed = true;
    struct bytes packed = pack(&blob);
    buffer_append(&file, packed.data, packed.size);
    ck_assert_uint_eq(get_le32(file.data + 32 + 12), 1U << 30 | 70000);
    ck_assert_uint_eq(file.size - get_le32(file.data + 32 + 8), (70000 / 508 + 1) * 512);
    ck_assert(is_accepted(&file, file.size));
    for (int flips = 1; flips <= 2; flips++) {
        file.data[file.size / 2] ^= 1;
        file_header_fill(&pak_format, &file, NULL, 0);
        ck_assert_int_eq(is_accepted(&file, file.size), flips == 2);
    }
    file.data[CODEC_BYTE] = 2 << 6;
    file_header_fill(&pak_format, &file, NULL, 0);
    ck_assert(!is_accepted(&file, file.size));
    assert_contains(test_messages(), "entry 0 has codec 2, which only a later dosbake knows");
}

TEST(entries_past_the_limit_are_refused)
{
    struct blob blob = {0};
    for (size_t i = 0; i <= PAK_MOST_ENTRIES; i++)
        add_part(&blob, "", (struct bytes){0});
    contents_from_blobs(test_job, &(struct named_blob){"a.bin", &blob}, 1);
    assert_contains(test_messages(), "a.bin: error: with this file, the pak passes its limit");
}
