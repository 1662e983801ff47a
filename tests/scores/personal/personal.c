/* Lets --autoplay use the player's saved games. The linker sends calls to NAME to __wrap_NAME. */
#include <stdbool.h>

void start_as_a_person(bool is_personal) __asm__("__wrap_saves_start");
void real_start(bool is_personal) __asm__("__real_saves_start");

void start_as_a_person(bool is_personal)
{
    real_start(!is_personal);
}
