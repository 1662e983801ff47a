/* A saved game, under the layout of tests/saves/later. No file stops the game or reaches outside
 * its slot, and the struct can read back every line that it writes. */
#include "fuzz.h"

#include "core/base/memory.h"
#include "core/saves/fields.h"
#include "core/saves/saves.h"
#include "platform/files.h"
#include "support/runtime.h"

static struct far_block slot;

static void read_back(const char *path, const char *values)
{
    REQUIRE(fields_read(slot, path, values) == FIELD_READ);
}

static void load(void)
{
    far_start();
    slot = (struct far_block){far_mark().paragraph, fields_size()};
    saves_start(true, true);
    fields_write(slot, read_back);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses this name.
__typeof__(platform_stored_path) __wrap_platform_stored_path;

const char *__wrap_platform_stored_path(enum stored_kind kind, const char *name, uint32_t spare)
{
    (void)name, (void)spare;
    return kind == STORED_SAVE ? "stored" : "absent";
}
// NOLINTEND(bugprone-reserved-identifier)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    file_put("stored", (struct bytes){data, size});
    REQUIRE(runtime_attempt(load));
    return 0;
}
