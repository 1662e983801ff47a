/* The server announces each target, and each machine runs it on its own screen. Each then sends one
 * update: how many frames after the target appeared it was hit, if it was. Both work out the winner
 * from the same two updates, so neither the network's delay nor being the server counts. */
#include "simulation.h"

#include "dosbake/random.h"

enum { SERVER = 0 };

static void post(struct versus *versus, uint8_t kind, const struct versus_message *contents)
{
    struct versus_message *message = &versus->outbox[versus->outbox_count++];
    *message = *contents;
    message->kind = kind;
}

static void say_goodbye(struct versus *versus, uint8_t ending)
{
    const uint8_t *hits = versus->standing.hits;
    versus->ending = ending;
    post(versus, VERSUS_KIND_GOODBYE,
         &(struct versus_message){.hits = {hits[0], hits[1]}, .ending = ending});
}

void versus_start(struct gallery *gallery, const struct match *match)
{
    new_game(gallery, GAME_MODE_VERSUS);
    gallery->versus.seat = match->seat;
    gallery->versus.generator = random_seed(match->seed, RANDOM_SIMULATION);
    gallery->versus.frames_left = match->frames;
    jump_to(gallery, SCENE_RANGE);
}

void versus_leave(struct gallery *gallery)
{
    if (!gallery->versus.ending)
        say_goodbye(&gallery->versus, ENDING_LEFT);
    announce(gallery, EVENT_MATCH_OVER);
    leave_for(gallery, SCENE_TITLE);
}

/* The sender's count stands, since the other may have decided a round more or less. */
static void take_goodbye(struct versus *versus, const struct versus_message *message)
{
    bool from_server = versus->seat != SERVER;
    bool servers_own =
        message->ending == ENDING_FINISHED || message->ending == ENDING_OUT_OF_FRAMES;
    if (message->hits[0] + message->hits[1] > ROUND_COUNT ||
        !(message->ending == ENDING_LEFT || (servers_own && from_server)))
        return;
    versus->standing.hits[0] = message->hits[0];
    versus->standing.hits[1] = message->hits[1];
    versus->ending = servers_own ? message->ending : ENDING_RIVAL_LEFT;
}

void versus_receive(struct gallery *gallery, const void *bytes, uint8_t size)
{
    struct versus *versus = &gallery->versus;
    struct standing *standing = &versus->standing;
    uint8_t rival = !versus->seat;
    struct versus_message message;
    if (!size && !versus->ending)
        versus->ending = ENDING_RIVAL_LEFT;
    if (size != sizeof message || versus->ending)
        return;
    __builtin_memcpy(&message, bytes, sizeof message);
    if (message.kind == VERSUS_KIND_GOODBYE) {
        take_goodbye(versus, &message);
    } else if (message.kind == VERSUS_KIND_UPDATE && message.round == versus->claimed[rival] &&
               message.round < standing->announced) {
        versus->claims[rival][versus->claimed[rival]++] = message.claim;
    } else if (message.kind == VERSUS_KIND_SERVER && rival == SERVER &&
               message.round == standing->announced && message.round == versus->begun &&
               message.round < ROUND_COUNT) {
        standing->seed = message.seed;
        standing->announced++;
    }
}

bool versus_round_has_begun(struct gallery *gallery)
{
    struct versus *versus = &gallery->versus;
    if (versus->begun == gallery->round && versus->standing.announced > gallery->round) {
        versus->begun++;
        gallery->generator = versus->standing.seed;
        gallery->wait_frames = (uint16_t)random_between(&gallery->generator, LEAST_WAIT, MOST_WAIT);
    }
    return versus->begun > gallery->round;
}

/* The client plays until the server says goodbye. */
bool versus_round_is_over(const struct gallery *gallery)
{
    const struct versus *versus = &gallery->versus;
    return gallery->round == ROUND_COUNT - 1 ? versus->ending != ENDING_NONE
                                             : versus->standing.decided > gallery->round;
}

static void make_claim(struct gallery *gallery, struct claim claim)
{
    struct versus *versus = &gallery->versus;
    versus->claims[versus->seat][versus->claimed[versus->seat]++] = claim;
    post(versus, VERSUS_KIND_UPDATE,
         &(struct versus_message){.round = gallery->round, .claim = claim});
}

/* Once the rival's time has passed here too, the round can't be won, and the target bursts. */
static void watch_target(struct gallery *gallery)
{
    struct versus *versus = &gallery->versus;
    uint8_t rival = !versus->seat;
    struct place centre = place_of(gallery->target.at);
    int32_t across = gallery->shot.at.x - centre.x;
    int32_t down = gallery->shot.at.y - centre.y;
    versus->clock = happened(gallery, EVENT_APPEARED) ? 0 : (uint16_t)(versus->clock + 1);
    if (happened(gallery, EVENT_HIT)) {
        make_claim(gallery,
                   (struct claim){versus->clock, (uint16_t)(across * across + down * down)});
    } else if (happened(gallery, EVENT_ESCAPED)) {
        make_claim(gallery, (struct claim){NO_HIT, 0});
    } else if (target_is_up(gallery) && versus->claimed[rival] > gallery->round &&
               versus->claims[rival][gallery->round].frame <= versus->clock) {
        make_claim(gallery, (struct claim){NO_HIT, 0});
        burst_target(gallery);
        announce(gallery, EVENT_BEATEN);
    }
}

/* The quicker hit; of two in one frame, the truer; and of two alike, each seat's in turn. */
static uint8_t winner_of(const struct versus *versus, uint8_t round)
{
    const struct claim *first = &versus->claims[0][round];
    const struct claim *second = &versus->claims[1][round];
    if (first->frame != second->frame)
        return second->frame < first->frame;
    if (first->distance != second->distance)
        return second->distance < first->distance;
    return round % 2;
}

static void decide(struct gallery *gallery)
{
    struct versus *versus = &gallery->versus;
    uint8_t round = versus->standing.decided;
    if (versus->claimed[0] <= round || versus->claimed[1] <= round)
        return;
    uint8_t winner = winner_of(versus, round);
    bool hit = versus->claims[winner][round].frame != NO_HIT;
    versus->standing.decided++;
    if (!versus->ending) /* A goodbye has brought the final count. */
        versus->standing.hits[winner] += hit;
    gallery->tally.outcomes[round] = !hit                     ? OUTCOME_ESCAPED
                                     : winner == versus->seat ? OUTCOME_HIT
                                                              : OUTCOME_LOST;
    announce(gallery, EVENT_DECIDED);
}

static void serve(struct versus *versus)
{
    struct standing *standing = &versus->standing;
    if (standing->decided == ROUND_COUNT) {
        say_goodbye(versus, ENDING_FINISHED);
    } else if (--versus->frames_left == 0) {
        say_goodbye(versus, ENDING_OUT_OF_FRAMES);
    } else if (standing->announced == standing->decided) {
        random_between(&versus->generator, 0, 1);
        standing->seed = random_seed(versus->generator, RANDOM_SIMULATION);
        post(versus, VERSUS_KIND_SERVER,
             &(struct versus_message){.round = standing->announced++, .seed = standing->seed});
    }
}

void versus_step(struct gallery *gallery)
{
    struct versus *versus = &gallery->versus;
    if (gallery->scene == SCENE_VERDICT) {
        if (gallery->scene_frames == VERDICT_FRAMES || gallery->leaving == LEAVE_FRAMES)
            announce(gallery,
                     versus->ending == ENDING_FINISHED ? EVENT_MATCH_PLAYED : EVENT_MATCH_OVER);
        return;
    }
    if (!versus->ending)
        watch_target(gallery);
    decide(gallery);
    if (!versus->ending && versus->seat == SERVER)
        serve(versus);
    if (versus->ending == ENDING_OUT_OF_FRAMES)
        announce(gallery, EVENT_MATCH_OVER);
    /* A match that ran its course shows its last round out first. */
    bool plays_on = !versus->ending ||
                    (versus->ending == ENDING_FINISHED && versus->standing.decided == ROUND_COUNT);
    if (!plays_on && !gallery->leaving)
        leave_for(gallery, SCENE_VERDICT);
}
