/* The transport over the simulated network. A machine's node is its number, from 1. */
#include "platform/transport.h"
#include "simulator.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_DUPLICATE_DELAY = 2000 };

static struct node node_of(const struct machine *machine)
{
    return (struct node){{1, 0, 0, 0, 0, (uint8_t)(machine - simulator->machines + 1)}};
}

static bool happens(uint32_t chance)
{
    return simulator_random(100) < chance;
}

static uint64_t hop_time(void)
{
    const struct weather *weather = &simulator->weather;
    uint64_t milliseconds =
        weather->delay - weather->jitter + simulator_random(2 * weather->jitter + 1);
    return milliseconds * MILLISECOND;
}

static void add_flight(struct machine *to, const struct flight *flight)
{
    if (to->flight_count < FLIGHT_LIMIT && to->wakes != NEVER)
        to->flights[to->flight_count++] = *flight;
}

static void spoil(struct flight *flight)
{
    uint32_t way = simulator_random(3);
    if (way == 0)
        ((uint8_t *)&flight->packet)[simulator_random(flight->size)] ^= 1 << simulator_random(8);
    else if (way == 1)
        flight->size = (uint16_t)(1 + simulator_random(flight->size - 1U));
    else
        flight->from.bytes[0]++;
}

static void send_from_relay(struct machine *to, struct flight flight)
{
    flight.arrival += hop_time();
    if (!happens(simulator->weather.loss))
        add_flight(to, &flight);
    if (happens(simulator->weather.duplicates)) {
        struct flight copy = flight;
        copy.arrival += (uint64_t)simulator_random(LONGEST_DUPLICATE_DELAY) * MILLISECOND;
        add_flight(to, &copy);
    }
    /* A search from a stranger is no junk, and neither is an answer to one. */
    if (happens(simulator->weather.junk) && flight.packet.header.kind != PACKET_KIND_SEARCH &&
        flight.packet.header.kind != PACKET_KIND_RSVP) {
        spoil(&flight);
        add_flight(to, &flight);
    }
}

void transport_send(const struct node *to, const void *packet, uint16_t size)
{
    struct flight flight = {
        .arrival = simulator->now + hop_time(), .from = node_of(this_machine), .size = size};
    memcpy(&flight.packet, packet, size);
    if (happens(simulator->weather.loss) || flight.arrival >= simulator->relay_goes)
        return;
    for (uint32_t i = 0; i < simulator->machine_count; i++) {
        struct machine *machine = &simulator->machines[i];
        struct node node = node_of(machine);
        if (node_compare(to, &broadcast_node) ? !node_compare(to, &node) : machine != this_machine)
            send_from_relay(machine, flight);
    }
}

uint16_t transport_receive(struct node *from, struct packet *packet)
{
    struct machine *machine = this_machine;
    struct flight *first = machine->flights;
    for (uint32_t i = 1; i < machine->flight_count; i++)
        if (machine->flights[i].arrival < first->arrival)
            first = &machine->flights[i];
    if (!machine->flight_count || first->arrival > simulator->now)
        return 0;
    uint16_t size = first->size;
    *from = first->from;
    memcpy(packet, &first->packet, size);
    *first = machine->flights[--machine->flight_count];
    return size;
}

static bool is_hosting;

static const char *choose(enum route route, const char *address, bool *well_formed)
{
    char line[128];
    is_hosting = route == ROUTE_HOST;
    snprintf(line, sizeof line, "[%s %s]", is_hosting ? "listen on" : "join", address);
    person_sees(line);
    *well_formed = true;
    return NULL;
}

const struct relay_access *const transport_relays = &(const struct relay_access){.choose = choose};

/* What came before the socket was open is lost. */
const char *transport_open(void)
{
    this_machine->flight_count = 0;
    return NULL;
}

void transport_close(void)
{
}

bool transport_is_ready(struct node *own)
{
    *own = node_of(this_machine);
    return true;
}

bool transport_is_hosting(void)
{
    return is_hosting;
}

const char *transport_describe(void)
{
    return "";
}
