#include "wavc/read/account.h"

#include "wavc/read/chunks.h"

#include <ctype.h>
#include <inttypes.h>
#include <ogg/ogg.h>
#include <string.h>
#include <sys/param.h>

enum { TRAILER_REACH = 65536, TRAILER_ITEMS_MOST = 1000, ID3_V1_LEN = 128 };

static int64_t after_id3_tag(const struct sound_file *file, int64_t at)
{
    enum { VERSION = 3, FLAGS = 5, SIZE = 6, HEADER_LEN = 10, HAS_FOOTER = 0x10, BITS_A_BYTE = 7 };
    uint8_t header[HEADER_LEN];
    int64_t size = 0;
    if (!file_has(file, at, "ID3") || !input_peek(file->input, at, header, sizeof header) ||
        header[VERSION] > 4)
        return at;
    for (int i = SIZE; i < HEADER_LEN; i++)
        size = size << BITS_A_BYTE | header[i];
    return at + size + (header[FLAGS] & HAS_FOOTER ? 2 * HEADER_LEN : HEADER_LEN);
}

void account_for_tags(struct sound_file *file)
{
    enum { APE_FOOTER_LEN = 32, APE_SIZE = 12 };
    /* Taggers may pad a tag with more zeros than its size counts. */
    int64_t tag_end = file->start = after_id3_tag(file, 0);
    file->end = (int64_t)file->input->size;
    while (tag_end && file->start < tag_end + TRAILER_REACH && !file_byte(file, file->start))
        file->start++;
    if (file_has(file, file->end - ID3_V1_LEN, "TAG"))
        file->end -= ID3_V1_LEN;
    if (file_has(file, file->end - APE_FOOTER_LEN, "APETAGEX"))
        file->end -= file_le32(file, file->end - APE_FOOTER_LEN + APE_SIZE);
    if (file_has(file, file->end - APE_FOOTER_LEN, "APETAGEX")) /* its header is optional */
        file->end -= APE_FOOTER_LEN;
}

/* Disks and modems pad a file with one value. */
int64_t account_padding(const struct sound_file *file, int64_t start, int64_t end)
{
    uint8_t block[BUFSIZ];
    int64_t value = file_byte(file, end - 1);
    while (end > start && (value == 0 || value == DOS_END_OF_FILE || value == UINT8_MAX)) {
        int64_t left = MIN(BUFSIZ, end - start);
        if (!input_peek(file->input, end - left, block, (size_t)left))
            break;
        for (; left > 0; end--)
            if (block[--left] != value)
                return end;
    }
    return end;
}

/* As when files are joined with `cat`. */
static bool starts_a_sound(const struct sound_file *file, int64_t at)
{
    struct chunk chunk;
    return file_le32(file, at) == file_le32(file, file->start) ||
           (file->dialect && chunk_at(file, at, &chunk) && chunk.size &&
            strcmp(chunk.name, file->dialect->data) == 0);
}

/* Where the run of chunks and tags that starts here ends. */
static int64_t after_notes(const struct sound_file *file, int64_t at)
{
    struct chunk chunk;
    for (int i = 0; i < TRAILER_ITEMS_MOST && at < file->end && !starts_a_sound(file, at); i++) {
        if (after_id3_tag(file, at) > at)
            at = after_id3_tag(file, at);
        else if (file->dialect && chunk_at(file, at, &chunk))
            at = chunk_after(file, chunk);
        else if (file_has(file, at, "TAG"))
            at += ID3_V1_LEN;
        else
            return file_has(file, at, "LYRICSBEGIN") || file_has(file, at, "LIST") ? file->end : at;
    }
    return at;
}

static bool is_harmless(const struct sound_file *file, int64_t at)
{
    at = after_notes(file, at);
    return account_padding(file, at, file->end) - at <= SLACK;
}

int64_t account_trailer(const struct sound_file *file, int64_t start)
{
    uint8_t tail[TRAILER_REACH];
    struct chunk chunk;
    int64_t from = MAX(start, file->end - TRAILER_REACH);
    if (from >= file->end || after_notes(file, start) >= file->end)
        return start;
    if (!input_peek(file->input, from, tail, (size_t)(file->end - from)))
        return file->end;
    for (int64_t at = from; at + SLACK < file->end; at++) {
        const uint8_t *here = tail + (at - from);
        bool named = memcmp(here, "ID3", strlen("ID3")) == 0 ||
                     (file->dialect && isalpha(here[0]) && isalpha(here[1]) &&
                      chunk_at(file, at, &chunk) && chunk.size);
        int64_t beyond = named ? after_notes(file, at) - file->end : -1;
        if (beyond >= 0 && beyond < SLACK)
            return at;
    }
    return file->end;
}

static bool refuse_join(const struct sound_file *file, int64_t at)
{
    return file_refuse(
        file, "a second sound starts at offset %" PRId64 "; split the two, or save them as one",
        at);
}

static bool refuse_rest(const struct sound_file *file, int64_t at, const char *if_sound)
{
    at = after_notes(file, at);
    if (starts_a_sound(file, at))
        return refuse_join(file, at);
    return file_refuse(file,
                       "%" PRId64
                       " bytes follow the sound that the header describes, from offset %" PRId64
                       ". If they are more sound, %s; if not, use --length header",
                       file->end - at, at, if_sound);
}

bool account_for_rest(const struct sound_file *file, int64_t at)
{
    return file->plan->length == LENGTH_HEADER || is_harmless(file, at) ||
           refuse_rest(file, at, "save it all as one");
}

bool account_for_shortfall(const struct sound_file *file, int64_t stated, int64_t held,
                           const char *unit)
{
    return file->plan->length == LENGTH_FILE ||
           file_refuse(file,
                       "truncated: the header promises %" PRId64 " %s, and the file holds %" PRId64
                       "; to take what is there, use --length file",
                       stated, unit, held);
}

bool account_for_joins(const struct sound_file *file)
{
    enum { OPENING_LEN = 16 };
    char opening[OPENING_LEN];
    char window[BUFSIZ];
    if (file->plan->length == LENGTH_FILE ||
        !input_peek(file->input, file->start, opening, sizeof opening))
        return true;
    for (int64_t at = file->start + 1; at < file->end; at += BUFSIZ - OPENING_LEN) {
        size_t size = (size_t)MIN(BUFSIZ, file->end - at);
        const char *found = input_peek(file->input, at, window, size)
                                ? memmem(window, size, opening, sizeof opening)
                                : NULL;
        if (found)
            return refuse_join(file, at + (found - window));
    }
    return true;
}

/* What a program that writes to a pipe puts for a size: at or just under 2 GB, 4 GB or more. */
static bool is_placeholder(int64_t size)
{
    const int64_t two_gigabytes = (int64_t)INT32_MAX + 1;
    const int64_t near = 32 * MEBIBYTE;
    return (size > two_gigabytes - near && size < two_gigabytes + BUFSIZ) ||
           size > UINT32_MAX - near;
}

bool account_for_samples(struct sound_file *file, int64_t start, int64_t *size, int64_t empty)
{
    int64_t stated = *size;
    int64_t held = file->end - start;
    if (stated <= empty || (stated > held && is_placeholder(stated))) {
        *size = account_trailer(file, start) - start;
        return account_for_joins(file);
    }
    if (stated > held) {
        *size = held;
        file->bytes_missing = stated - held;
        return stated - held <= SLACK ||
               account_for_shortfall(file, stated, held, "bytes of sound");
    }
    int64_t rest =
        file->dialect ? chunk_after(file, (struct chunk){"", start, stated}) : start + stated;
    if (file->plan->length == LENGTH_HEADER || is_harmless(file, rest) ||
        is_harmless(file, start + stated))
        return true;
    *size = account_trailer(file, start + stated) - start;
    return (file->plan->length == LENGTH_FILE && !starts_a_sound(file, after_notes(file, rest))) ||
           refuse_rest(file, rest, "use --length file");
}

bool account_for_pages(const struct sound_file *file)
{
    ogg_sync_state sync;
    ogg_page page;
    int64_t fed = file->start;
    int64_t whole = file->start; /* up to here, every page is good */
    bool ended = false;
    ogg_sync_init(&sync);
    for (long size; (size = ogg_sync_pageseek(&sync, &page)) >= 0;) {
        long more = (long)MIN(BUFSIZ, file->end - fed);
        if (size && !(ended && ogg_page_bos(&page))) {
            whole += size;
            ended = ogg_page_eos(&page);
        } else if (!size && more &&
                   input_peek(file->input, fed, must_allocate(ogg_sync_buffer(&sync, more)),
                              (size_t)more)) {
            ogg_sync_wrote(&sync, more);
            fed += more;
        } else {
            break;
        }
    }
    ogg_sync_clear(&sync);
    if (ended)
        return account_for_rest(file, whole);
    return file->plan->length == LENGTH_FILE ||
           file_refuse(file, "truncated or damaged: the Ogg stream breaks off at offset %" PRId64,
                       whole);
}
