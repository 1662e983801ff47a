/* The transport on DOS: Novell's IPX API, polled. */
#include "core/protocol/packet.h"
#include "dos/devices.h"
#include "dos/far_static.h"
#include "dos/machine.h"
#include "platform/system.h"
#include "platform/transport.h"

enum { MULTIPLEX_FIND_IPX = 0x7A00, IPX_PRESENT = 0xFF };
enum { OPEN_SOCKET = 0, CLOSE_SOCKET = 1, SEND = 3, LISTEN = 4, GET_ADDRESS = 9, RELINQUISH = 10 };
enum { LISTENERS = 6, SEND_PATIENCE = 2, CLOSING_TICKS = 3 };
enum { SOCKET = (IPX_GAME_SOCKET & 0xFF) << 8 | IPX_GAME_SOCKET >> 8 }; /* high byte first */

/* An event control block, and the one fragment that it describes. */
struct block {
    uint32_t link;
    uint32_t callback;
    uint8_t in_use;
    uint8_t result;
    uint16_t socket;
    uint8_t workspace[16];
    struct node next_hop;
    uint16_t fragment_count;
    uint16_t offset;
    uint16_t segment;
    uint16_t length;
    struct ipx_header header;
    struct packet packet;
};
_Static_assert(__builtin_offsetof(struct block, packet) == 42 + IPX_HEADER_LEN, "as IPX has it");

static uint32_t entry;      /* 0 until the driver is found */
static uint32_t quiet_from; /* a tick */
static struct ipx_address own_address;
static struct block sender FAR_STATIC(sender);
static struct block listeners[LISTENERS] FAR_STATIC(listeners);

/* `far` goes in ES:SI. Returns AL. A driver may change any register. */
static uint8_t call_ipx(uint16_t function, const void *far)
{
    uint32_t result = 0;
    uint32_t socket = SOCKET;
    uint32_t number = function;
    uint32_t segment = segment_of(far);
    __asm__ volatile("pushl %%ebp\n pushw %%ds\n movw %%cx, %%es\n lcallw *%5\n popw %%ds\n"
                     "pushw %%ds\n popw %%es\n popl %%ebp\n cld\n sti"
                     : "+a"(result), "+b"(number), "+c"(segment), "+d"(socket), "+S"(far)
                     : "m"(entry)
                     : "edi", "memory", "cc");
    return (uint8_t)result;
}

static bool find_driver(void)
{
    uint32_t result = MULTIPLEX_FIND_IPX;
    uint16_t segment;
    uint16_t offset;
    __asm__ volatile("int $0x2f\n movw %%es, %1\n pushw %%ds\n popw %%es"
                     : "+a"(result), "=d"(segment), "=D"(offset)
                     :
                     : "ebx", "ecx", "memory", "cc");
    if ((uint8_t)result != IPX_PRESENT)
        return false;
    entry = (uint32_t)segment << 16 | offset;
    return true;
}

/* Hands the driver a far block, which gets the content of `copy` and a packet of `size` bytes. */
static void submit(struct block *far, struct block *copy, uint16_t function, uint16_t size)
{
    copy->socket = SOCKET;
    copy->fragment_count = 1;
    copy->offset = near_offset(&far->header);
    copy->segment = segment_of(far);
    copy->length = (uint16_t)(IPX_HEADER_LEN + size);
    far_static_write(far, copy, sizeof *copy);
    call_ipx(function, far);
}

static void listen_on(struct block *far)
{
    submit(far, &(struct block){0}, LISTEN, PACKET_LEN);
}

static bool is_in_use(const struct block *far)
{
    uint8_t in_use;
    far_static_read(&in_use, &far->in_use, sizeof in_use);
    return in_use;
}

/* Closing cancels every block, so the driver never writes into a program that has ended. The last
 * packets need a moment first: this DOSBox may be the relay, and about to exit. */
static void stop(void)
{
    timer_sleep_until(quiet_from);
    call_ipx(CLOSE_SOCKET, 0);
}

const struct relay_access *const transport_relays = 0; /* Under DOSBox, ipxnet chooses one. */

const char *transport_open(void)
{
    if (!entry && find_driver())
        stop_at_end(stop);
    if (!entry)
        return "No IPX driver is loaded. In\nDOSBox, set ipx=true under [ipx].";
    static struct ipx_address answer FAR_STATIC(answer);
    call_ipx(GET_ADDRESS, &answer);
    far_static_read(&own_address, &answer, sizeof own_address);
    if (!node_compare(&own_address.node, &(struct node){0}))
        return "IPX is not connected. In DOSBox,\nrun ipxnet connect HOST PORT.";
    call_ipx(CLOSE_SOCKET, 0); /* from the last match, or from a program that crashed */
    if (call_ipx(OPEN_SOCKET, 0))
        return "IPX cannot open the socket.";
    for (int32_t i = 0; i < LISTENERS; i++)
        listen_on(&listeners[i]);
    return 0;
}

/* The socket stays open for the packets that are still to go. */
void transport_close(void)
{
    quiet_from = platform_ticks() + CLOSING_TICKS;
}

bool transport_is_ready(struct node *own)
{
    *own = own_address.node;
    return true;
}

bool transport_is_hosting(void)
{
    return false;
}

const char *transport_describe(void)
{
    return "Others on this IPX network join\nfrom their own game's menu.";
}

void transport_send(const struct node *to, const void *packet, uint16_t size)
{
    for (uint32_t began = platform_ticks(); is_in_use(&sender); call_ipx(RELINQUISH, 0))
        if (platform_ticks() - began > SEND_PATIENCE)
            return;
    struct block block = {.header.to = own_address};
    block.header.to.node = block.next_hop = *to;
    block.header.to.socket[0] = IPX_GAME_SOCKET >> 8;
    block.header.to.socket[1] = IPX_GAME_SOCKET & 0xFF;
    /* DOSBox keeps a packet for its own address at home, unless the network's number differs. */
    if (!node_compare(to, &own_address.node))
        block.header.to.network[0] ^= 1;
    __builtin_memcpy(&block.packet, packet, size);
    submit(&sender, &block, SEND, size);
}

uint16_t transport_receive(struct node *from, struct packet *packet)
{
    static uint32_t next; /* in turn, which is nearest to the order of arrival */
    for (int32_t i = 0; i < LISTENERS; i++) {
        struct block *far = &listeners[next++ % LISTENERS];
        if (is_in_use(far))
            continue;
        struct block block;
        far_static_read(&block, far, sizeof block);
        const uint8_t *length = block.header.length;
        uint16_t size = (uint16_t)((length[0] << 8 | length[1]) - IPX_HEADER_LEN);
        if (block.result || size > PACKET_LEN)
            size = 0;
        *from = block.header.from.node;
        __builtin_memcpy(packet, &block.packet, size);
        listen_on(far);
        if (size)
            return size;
    }
    return 0;
}
