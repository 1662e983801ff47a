#include "dos/far_messages.h"

#include "dos/far_static.h"

const char *far_message_fetch(const char *far)
{
    static char texts[2][FAR_MESSAGE_SIZE];
    static uint8_t turn;
    turn ^= 1;
    far_static_read(texts[turn], far, FAR_MESSAGE_SIZE);
    return texts[turn];
}
