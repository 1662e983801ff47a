/* Writes an AdLib log's payload (specs/formats/log.layout.yaml).
 *
 * Each write keeps its own time, and the player makes it in the next tick. A note that is
 * shorter than a tick lasts for one. The four waveforms are always on, as on the OPL3 of most
 * sound cards. */
#ifndef MIDC_ENCODE_LOG_H
#define MIDC_ENCODE_LOG_H

#include "midc/log.h"

/* The pitches are moved by `transpose` semitones, and from the log's clock to an AdLib's. The data
 * is NULL after an error. */
struct bytes log_encode(struct job *job, const struct log *log, int32_t transpose);

#endif
