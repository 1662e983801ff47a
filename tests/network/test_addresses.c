/* What a host would listen on, and what it would tell its friends. Nothing here opens a socket. */
#include "support/test.h"

#include "host/network/address.h"

#include <arpa/inet.h>
#include <net/if.h>

static const char *const listened_on[][2] = {{"21300", "127.0.0.1:21300"},
                                             {"lan:21300", "0.0.0.0:21300"},
                                             {"LAN:5", "0.0.0.0:5"},
                                             {"0.0.0.0:21300", "0.0.0.0:21300"}};

TEST_EACH(a_host_listens_on_the_lan_only_when_asked, COUNT_OF(listened_on))
{
    struct sockaddr_in address;
    bool unknown;
    ck_assert_ptr_null(address_parse(&address, listened_on[_i][0], ROUTE_HOST, &unknown));
    ck_assert_str_eq(address_text(&address), listened_on[_i][1]);
}

TEST(friends_are_given_the_address_that_they_can_most_likely_reach)
{
    enum { UP = IFF_RUNNING | IFF_BROADCAST };
    /* From the worst to the best, but for the last, which is unplugged. */
    static struct {
        char name[IFNAMSIZ];
        unsigned flags;
        const char *address;
    } kinds[] = {{"lo", IFF_RUNNING, "127.0.0.1"}, {"docker0", UP, "172.17.0.1"},
                 {"eth1", UP, "169.254.3.4"},      {"tun0", IFF_RUNNING, "10.8.0.2"},
                 {"wlan0", UP, "192.168.1.5"},     {"eth0", IFF_BROADCAST, "192.168.2.5"}};
    enum { KINDS = COUNT_OF(kinds) };
    struct sockaddr_in addresses[KINDS];
    struct ifaddrs interfaces[KINDS + 1] = {[KINDS] = {.ifa_flags = UP}}; /* with no address */
    for (int i = 0; i < KINDS; i++) {
        addresses[i] = (struct sockaddr_in){AF_INET, .sin_addr = {inet_addr(kinds[i].address)}};
        interfaces[i] = (struct ifaddrs){&interfaces[KINDS], kinds[i].name, kinds[i].flags,
                                         .ifa_addr = (struct sockaddr *)&addresses[i]};
        if (i)
            interfaces[i - 1].ifa_next = &interfaces[i];
        ck_assert_str_eq(inet_ntoa(address_among(interfaces)), kinds[i - (i == KINDS - 1)].address);
    }
}
