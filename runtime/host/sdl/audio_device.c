/* Plays the model sound card through SDL. */
#include "host/sdl/devices.h"
#include "host/sdl/watched.h"
#include "model/sound_card.h"
#include "platform/sound.h"

enum { BUFFER_FRAMES = 512, CHANNELS = 2 };

static SDL_AudioDeviceID device;

static void fill(void *context, uint8_t *stream, int size)
{
    int16_t *samples = (void *)stream;
    size_t frames = (size_t)size / (CHANNELS * sizeof *samples);
    (void)context;
    sound_card_render(samples, frames);
    while (frames--)
        samples[frames * CHANNELS] = samples[frames * CHANNELS + 1] = samples[frames];
}

/* A program that shows nothing is silent too. */
void platform_start_sound(void (*tick)(void))
{
    SDL_AudioSpec wanted = {.freq = SOUND_CARD_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill};
    if ((SDL_WasInit(SDL_INIT_VIDEO) || is_watched) && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device)
        return;
    sound_card_start(tick);
    SDL_PauseAudioDevice(device, 0);
}

void audio_device_stop(void)
{
    if (device)
        SDL_CloseAudioDevice(device);
    device = 0;
}

void platform_audio_lock(void)
{
    if (device)
        SDL_LockAudioDevice(device);
}

void platform_audio_unlock(void)
{
    if (device)
        SDL_UnlockAudioDevice(device);
}
