#include "relay/plan.h"

#include "host/network/address.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char help[] =
    "Usage: dosbake-relay [options] [PAGE.html | FOLDER]...\n"
    "Joins players in browsers, on Linux and in DOSBox.\n"
    "\n"
    "Options:\n"
    "  --listen [ADDR:]PORT  where to listen, on UDP and TCP; the default is 127.0.0.1:21300\n"
    "  --allow SITE          let in pages from that host too: null is a disk, and * is any site\n"
    "  --help                show this text\n"
    "  --version             show the version\n"
    "\n"
    "Examples:\n"
    "  dosbake-relay battle.html                   for this computer only\n"
    "  dosbake-relay --listen lan:21300 build/web  for a LAN, with a folder's pages\n";

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("dosbake-relay: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

const struct page *plan_page(const struct plan *plan, const char *name)
{
    for (size_t i = 0; i < plan->page_count; i++)
        if (strcmp(plan->pages[i].name, name) == 0)
            return &plan->pages[i];
    return NULL;
}

static bool names_a_page(const char *name)
{
    return fnmatch("*.html", name, FNM_PERIOD | FNM_CASEFOLD) == 0;
}

/* Takes over `path`. */
static void add_page(struct plan *plan, char *path)
{
    if (!path || access(path, R_OK) != 0)
        fail(EXIT_FAILURE, "%s: %s", path ? path : "a page", strerror(errno));
    const struct page *other = plan_page(plan, basename(path));
    if (other)
        fail(EXIT_USAGE, "%s and %s would have one address", other->path, path);
    if (plan->page_count == PAGE_LIMIT)
        fail(EXIT_USAGE, "more than the limit of %d pages", PAGE_LIMIT);
    plan->pages[plan->page_count++] = (struct page){path, basename(path)};
}

/* A link in a folder is left out, since it could lead to any file. */
static void add_folder(struct plan *plan, const char *folder)
{
    struct dirent **entries;
    size_t before = plan->page_count;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        fail(EXIT_FAILURE, "%s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char *path;
        struct stat status;
        if (asprintf(&path, "%s/%s", folder, entries[i]->d_name) < 0)
            fail(EXIT_FAILURE, "out of memory");
        if (names_a_page(entries[i]->d_name) && lstat(path, &status) == 0 &&
            S_ISREG(status.st_mode))
            add_page(plan, path);
        else
            free(path);
        free(entries[i]);
    }
    free((void *)entries);
    if (plan->page_count == before)
        fail(EXIT_FAILURE, "%s holds no .html file; `make web` builds a game's page", folder);
}

static void add_pages(struct plan *plan, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        fail(EXIT_FAILURE, "%s: %s%s", path, strerror(errno),
             path[strspn(path, "0123456789.:")] ? "" : "; an address goes after --listen");
    if (S_ISDIR(status.st_mode))
        add_folder(plan, path);
    else if (S_ISREG(status.st_mode) && names_a_page(basename(path)))
        add_page(plan, strdup(path));
    else
        fail(EXIT_USAGE, "%s is not a page: only .html files are served", path);
}

void plan_read(struct plan *plan, int count, char **arguments)
{
    static const struct option options[] = {{"listen", required_argument, NULL, 'l'},
                                            {"allow", required_argument, NULL, 'a'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    const char *address = "21300";
    for (int option; (option = getopt_long(count, arguments, ":h", options, NULL)) != -1;) {
        if (option == 'l')
            address = optarg;
        else if (option == 'a' && plan->site_count < SITE_LIMIT)
            plan->sites[plan->site_count++] = optarg;
        else if (option == 'a')
            fail(EXIT_USAGE, "more than the limit of %d sites", SITE_LIMIT);
        else if (option == 'h' || option == 'v')
            exit(fputs(option == 'h' ? help : "dosbake-relay (dosbake) " DOSBAKE_VERSION "\n",
                       stdout) < 0);
        else if (option == ':')
            fail(EXIT_USAGE, "%s needs a value", arguments[optind - 1]);
        else
            fail(EXIT_USAGE, "unknown option '%s'; --help lists them", arguments[optind - 1]);
    }
    bool unknown;
    const char *fault = address_parse(&plan->address, address, ROUTE_HOST, &unknown);
    if (fault)
        fail(unknown ? EXIT_FAILURE : EXIT_USAGE, "--listen %s: %s", address, fault);
    for (int i = optind; i < count; i++)
        add_pages(plan, arguments[i]);
}
