/* dosbake-relay: the runtime's relay on UDP and on WebSockets, with the games' pages, in one
 * thread. The two listening sockets are our own, so they are bound exactly as asked or not at all.
 */
#include "host/network/address.h"
#include "host/network/relay_udp.h"
#include "relay/pages.h"
#include "relay/plan.h"
#include "relay/sites.h"
#include "relay/websocket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CONNECTION_LIMIT = 4 * RELAY_SLOTS, /* a browser opens a few to fetch a page */
    PATIENCE_SECONDS = 15,              /* with a request that has stalled */
    TICK_MICROSECONDS = LWS_US_PER_SEC / 4,
};

static struct plan plan;
static struct relay relay;
static struct lws_context *context;
static int udp, listener;
static int connection_count;
static volatile sig_atomic_t interrupted;

static void send_to(const struct relay_link *to, const void *datagram, size_t size)
{
    if (to->connection)
        websocket_send(to->connection, datagram, size);
    else
        relay_udp_send(udp, to, datagram, size);
}

/* A connection that counts is marked, for the callback that destroys it. */
static void accept_connection(struct lws_vhost *server)
{
    int tcp = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (tcp < 0)
        return;
    if (connection_count == CONNECTION_LIMIT) {
        close(tcp);
        return;
    }
    struct lws *connection = lws_adopt_socket_vhost(server, tcp);
    if (connection) {
        lws_set_opaque_user_data(connection, &connection_count);
        connection_count++;
    }
}

static int on_event(struct lws *connection, enum lws_callback_reasons reason, void *websocket,
                    void *data, size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_RAW_RX_FILE:
        if (lws_get_socket_fd(connection) == udp)
            relay_udp_take(udp, &relay);
        else
            accept_connection(lws_get_vhost(connection));
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        connection_count -= lws_get_opaque_user_data(connection) != NULL;
        return 0;
    case LWS_CALLBACK_HTTP:
        return pages_answer(&plan, connection, data);
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return strcasecmp(data, "websocket") == 0 && sites_admit(&plan, connection) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED:
        return websocket_open(websocket, connection);
    case LWS_CALLBACK_RECEIVE:
        return websocket_receive(websocket, &relay, data, size);
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return websocket_flush(websocket);
    case LWS_CALLBACK_CLOSED:
        websocket_close(websocket, &relay);
        return 0;
    default:
        return 0;
    }
}

static void on_tick(lws_sorted_usec_list_t *timer)
{
    relay_tick(&relay, (uint32_t)(lws_now_usecs() / LWS_US_PER_SEC));
    lws_sul_schedule(context, 0, timer, on_tick, TICK_MICROSECONDS);
}

static void on_signal(int number)
{
    interrupted = number;
}

static void open_sockets(void)
{
    const struct sockaddr_in *address = &plan.address;
    udp = relay_udp_open(address);
    if (udp < 0)
        fail(EXIT_FAILURE, "cannot listen on %s (UDP): %s", address_text(address), strerror(errno));
    listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, (const struct sockaddr *)address, sizeof *address) != 0 ||
        listen(listener, CONNECTION_LIMIT) != 0)
        fail(EXIT_FAILURE, "cannot listen on %s (TCP): %s", address_text(address), strerror(errno));
}

static bool watch(struct lws_vhost *server, int descriptor)
{
    return lws_adopt_descriptor_vhost(server, LWS_ADOPT_RAW_FILE_DESC,
                                      (lws_sock_file_fd_type){.filefd = descriptor}, "tunnel",
                                      NULL);
}

static void start_server(void)
{
    static const struct lws_protocols protocols[] = {
        {.name = "tunnel", .callback = on_event, .per_session_data_size = sizeof(struct websocket)},
        {0}};
    const struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .fd_limit_per_thread = 2 * CONNECTION_LIMIT,
        .max_http_header_data = 16 * 1024, /* other programs on localhost leave their cookies */
        .timeout_secs = PATIENCE_SECONDS,
        .timeout_secs_ah_idle = PATIENCE_SECONDS,
        .gid = -1,
        .uid = -1,
    };
    lws_set_log_level(0, NULL); /* or any stranger could fill the terminal */
    context = lws_create_context(&settings);
    struct lws_vhost *server = context ? lws_create_vhost(context, &settings) : NULL;
    if (!server || !watch(server, udp) || !watch(server, listener))
        fail(EXIT_FAILURE, "libwebsockets could not start");
}

static void say_how_to_join(void)
{
    struct sockaddr_in address = address_for_others(plan.address);
    const char *text = address_text(&address);
    int port = ntohs(address.sin_port);
    printf("Relaying on UDP and TCP port %d. To join:\n", port);
    if (plan.page_count)
        printf("  in a browser  http://%s/\n", text);
    printf("  on Linux      GAME --join %s\n", text);
    printf("  in DOSBox     ipxnet connect %s %d\n", inet_ntoa(address.sin_addr), port);
    if (!plan.page_count)
        puts("For browsers, name a game's page or a folder of pages on the command line.");
    if (address_is_loopback(&plan.address))
        printf("This is for this computer only. For a LAN, add --listen " LAN_NAME ":%d\n", port);
    fflush(stdout);
}

int main(int count, char **arguments)
{
    static lws_sorted_usec_list_t timer;
    plan_read(&plan, count, arguments);
    relay.send = send_to;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_signal}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal}, NULL);
    open_sockets();
    start_server();
    say_how_to_join();
    on_tick(&timer);
    while (!interrupted)
        if (lws_service(context, 0) < 0 && !interrupted)
            fail(EXIT_FAILURE, "libwebsockets has stopped");
    lws_context_destroy(context);
    return EXIT_SUCCESS;
}
