#include "midc/read/midi_file.h"

#include "midc/read/midi_time.h"
#include "midc/read/midi_track.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum {
    TAG_SIZE = 4,
    CHUNK_HEADER_SIZE = 8,
    RIFF_HEADER_SIZE = 12,
    MACBINARY_HEADER_SIZE = 128,
    HEADER_FORMAT = 0,
    HEADER_TRACKS = 2,
    HEADER_DIVISION = 4,
    HEADER_SIZE = 6,
    END_OF_TRACK = 0xFF2F,
    SMPTE_FLAG = 0x80,
    DROP_FRAME_CODE = 29, /* stands for 30 frames in 1.001 seconds */
};

static bool has_tag(struct bytes file, size_t offset, const char *tag)
{
    return offset + TAG_SIZE <= file.size && memcmp(file.data + offset, tag, TAG_SIZE) == 0;
}

/* Where the MIDI data should start. A RIFF file's other chunks are cut from its end, unless they
 * hold tracks. */
static size_t unwrap(struct bytes *file)
{
    if (!has_tag(*file, 0, "RIFF") || !has_tag(*file, CHUNK_HEADER_SIZE, "RMID"))
        return !has_tag(*file, 0, "MThd") && has_tag(*file, MACBINARY_HEADER_SIZE, "MThd")
                   ? MACBINARY_HEADER_SIZE
                   : 0;
    size_t offset = RIFF_HEADER_SIZE;
    while (offset + CHUNK_HEADER_SIZE <= file->size) {
        size_t size = get_le32(file->data + offset + TAG_SIZE);
        size_t end = offset + CHUNK_HEADER_SIZE + size;
        if (has_tag(*file, offset, "data")) {
            if (end < file->size && !memmem(file->data + end, file->size - end, "MTrk", TAG_SIZE))
                file->size = end;
            return offset + CHUNK_HEADER_SIZE;
        }
        offset = end + size % 2;
    }
    return file->size;
}

static const char *read_division(struct midi *midi, const uint8_t *division)
{
    midi->pulses_per_beat = get_be16(division);
    if (division[0] & SMPTE_FLAG) {
        unsigned frames = UINT8_MAX + 1U - division[0];
        if (frames != 24 && frames != 25 && frames != DROP_FRAME_CODE && frames != 30)
            return "damaged: the header's SMPTE frame rate is not 24, 25, 29.97 or 30";
        midi->fixed_tempo = frames == DROP_FRAME_CODE ? 1.001e6 : 1e6;
        midi->pulses_per_beat = (frames + (frames == DROP_FRAME_CODE)) * division[1];
    }
    return midi->pulses_per_beat ? NULL : "damaged: the header's time division is 0";
}

/* Returns NULL, or what is wrong. */
static const char *read_header(struct midi *midi, struct bytes file, size_t offset)
{
    if (!file.size)
        return "the file is empty";
    if (offset + TAG_SIZE <= file.size && !has_tag(file, offset, "MThd"))
        return "not a MIDI file: it does not start with 'MThd'";
    if (offset + CHUNK_HEADER_SIZE + HEADER_SIZE > file.size)
        return "truncated: the file ends before a MIDI header does";
    if (get_be32(file.data + offset + TAG_SIZE) < HEADER_SIZE)
        return "damaged: the header is shorter than 6 bytes";
    const uint8_t *header = file.data + offset + CHUNK_HEADER_SIZE;
    if (get_be16(header + HEADER_FORMAT) == 2 && get_be16(header + HEADER_TRACKS) != 1)
        return "format 2 (separate patterns) is not supported; save the song as format 0 or 1";
    if (get_be16(header + HEADER_FORMAT) > 2)
        return "damaged: the header's format is not 0, 1 or 2";
    return read_division(midi, header + HEADER_DIVISION);
}

static bool ends_track(struct bytes file, size_t start, size_t end)
{
    static const uint8_t event[] = {0xFF, 0x2F, 0};
    return end <= file.size && end - start > sizeof event &&
           memcmp(file.data + end - sizeof event, event, sizeof event) == 0;
}

/* Where the tag next stands, or the file's end. */
static size_t find_tag(struct bytes file, size_t start, const char *tag)
{
    const uint8_t *found = memmem(file.data + start, file.size - start, tag, TAG_SIZE);
    return found ? (size_t)(found - file.data) : file.size;
}

/* Converters misstate a track's size, and one that writes to a pipe leaves it 0. The truth is then
 * an end-of-track event just before the next track or the file's end. A size that is too large by
 * more than the chunk's own header means that bytes were lost. */
static size_t track_size(struct job *job, const struct midi *midi, struct bytes file, size_t start,
                         size_t stated)
{
    size_t end = find_tag(file, start, "MTrk");
    if (ends_track(file, start, start + stated) || has_tag(file, start + stated, "MTrk"))
        return stated;
    if (start + stated == end + 1 && end - start > 2 &&
        get_be16(file.data + end - 2) == END_OF_TRACK)
        return end - start; /* It lacks only that event's last byte. */
    if (!ends_track(file, start, end) || stated > end - start + CHUNK_HEADER_SIZE)
        return stated;
    job_warning(job, in_file(midi->path), "track %u says that it has %zu bytes, and has %zu",
                midi->track_count + 1, stated, end - start);
    return end - start;
}

static bool is_whole_chunk(struct bytes file, size_t offset)
{
    bool named = offset + CHUNK_HEADER_SIZE <= file.size;
    for (size_t i = 0; named && i < TAG_SIZE; i++)
        named = isprint(file.data[offset + i]);
    return named &&
           get_be32(file.data + offset + TAG_SIZE) <= file.size - offset - CHUNK_HEADER_SIZE;
}

/* Finds the next track, or the file's end, past unknown chunks and stray bytes. Those are harmless
 * unless they may be the rest of a track that has not ended. Returns false after an error. */
static bool skip_to_track(struct job *job, const struct midi *midi, struct bytes file,
                          size_t *offset, bool ended)
{
    while (is_whole_chunk(file, *offset) && !has_tag(file, *offset, "MTrk") &&
           !has_tag(file, *offset, "MThd") && !has_tag(file, *offset, "RIFF"))
        *offset += CHUNK_HEADER_SIZE + get_be32(file.data + *offset + TAG_SIZE);
    size_t stray = *offset;
    *offset = find_tag(file, stray, "MTrk");
    size_t second = find_tag((struct bytes){file.data, *offset}, stray, "MThd");
    if (second < *offset) {
        job_error(job, in_file(midi->path),
                  "a second MIDI file starts at offset %zu; split the two", second);
        return false;
    }
    while (stray < *offset && (!file.data[stray] || file.data[stray] == DOS_END_OF_FILE))
        stray++;
    /* So many bytes that end as a track does are one whose header is damaged. */
    bool lost_track = *offset - stray > CHUNK_HEADER_SIZE && ends_track(file, stray, *offset);
    if ((stray < *offset && !ended) || lost_track)
        job_error(job, in_file(midi->path),
                  "damaged: the %zu bytes at offset %zu are in no track, and may be music",
                  *offset - stray, stray);
    return (stray == *offset || ended) && !lost_track;
}

/* Tracks beyond the header's count are played too. */
static bool read_tracks(struct job *job, struct midi *midi, struct bytes file, size_t offset)
{
    unsigned promised = get_be16(file.data + offset + CHUNK_HEADER_SIZE + HEADER_TRACKS);
    offset = MIN(offset + CHUNK_HEADER_SIZE + get_be32(file.data + offset + TAG_SIZE), file.size);
    for (bool ended = true; skip_to_track(job, midi, file, &offset, ended);) {
        if (offset == file.size && midi->track_count >= promised)
            return true;
        size_t start = offset + CHUNK_HEADER_SIZE;
        if (start > file.size) {
            job_error(job, in_file(midi->path), "truncated: the file ends before track %u of %u",
                      midi->track_count + 1, promised);
            break;
        }
        size_t size = track_size(job, midi, file, start, get_be32(file.data + offset + TAG_SIZE));
        if (size > file.size - start) {
            job_error(job, in_file(midi->path),
                      "truncated: the track at offset %zu should have %zu bytes, and has %zu",
                      offset, size, file.size - start);
            break;
        }
        if (!midi_read_track(job, midi, file, start, size))
            break;
        offset = start + size;
        ended = ends_track(file, start, offset);
    }
    return false;
}

bool midi_recognise(struct bytes file)
{
    size_t offset = unwrap(&file);
    return has_tag(file, offset, "MThd");
}

const struct midi *midi_read(struct job *job, const char *path, struct bytes file)
{
    struct midi *midi = ARENA_NEW(&job->arena, struct midi, 1);
    midi->path = path;
    size_t start = unwrap(&file);
    const char *fault = read_header(midi, file, start);
    if (fault)
        job_error(job, in_file(path), "%s", fault);
    return !fault && read_tracks(job, midi, file, start) && midi_merge_tracks(job, midi) ? midi
                                                                                         : NULL;
}
