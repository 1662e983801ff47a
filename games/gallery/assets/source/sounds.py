"""Writes every WAV file into the folder above this one."""

import wave

import numpy as np

from helpers import ASSETS
from helpers.synth import RATE, Signal, clock, contour, decay, gate, master, mix, noise, normalised, tone, voice, wobble

HIT_SECONDS = 0.55
G3, C4, E4, G4, A4, C5, D5, E5, F5, G5, C6 = (
    440 * 2 ** (step / 12) for step in (-14, -9, -5, -2, 0, 3, 5, 7, 8, 10, 15))


def struck(seconds: float, ring: float, *partials: float) -> Signal:
    """Metal or wood: the higher partials are weaker and die sooner."""
    return normalised(np.sum([wobble(seconds, hertz) * decay(seconds, ring / rank ** 0.6) / rank ** 0.7
                              for rank, hertz in enumerate(partials, 1)], axis=0))


def bang(seconds: float, body: float) -> Signal:
    crack = noise(seconds, 900, 4200, 1) * decay(seconds, body / 3)
    roar = noise(seconds, 140, 1300, 2) * decay(seconds, body)
    thump = tone(75 + 260 * np.exp(-clock(seconds) / 0.018)) * decay(seconds, body * 0.7)
    return np.tanh(3.4 * crack + 2.8 * roar + 1.1 * thump)


def shot() -> Signal:
    return mix(0.3, (0, bang(0.3, 0.085)), (0.11, 0.2 * noise(0.19, 250, 1600, 3) * decay(0.19, 0.08)))


def ricochet() -> Signal:
    pitch = (850 + 2700 * np.exp(-clock(0.37) / 0.16)) * (1 + 0.025 * wobble(0.37, 55))
    whine = (tone(pitch) + 0.35 * tone(pitch * 1.07)) * contour(0.37, 1, 0.9, 0.6, 0.3) * gate(0.37, 0.015, 0.06)
    return mix(0.4, (0, bang(0.14, 0.028)), (0.03, 0.42 * whine))


def empty() -> Signal:
    latch = struck(0.03, 0.005, 1900, 3100, 820) + noise(0.03, 1200, 4000, 4) * decay(0.03, 0.003)
    return mix(0.06, (0.002, 0.55 * latch), (0.024, 1.4 * struck(0.035, 0.007, 1250, 2700, 480)))


def appear() -> Signal:
    pitch = contour(0.2, 170, 380, 500, 590) * (1 + 0.16 * wobble(0.2, 27))
    return tone(pitch, (1, 0.55, 0.3, 0.12)) * contour(0.2, 1, 0.9, 0.6, 0.3) * gate(0.2, 0.004, 0.03)


def escape() -> Signal:
    pitch = contour(0.45, 1450, 1500, 1230, 930, 690, 510, 390) * (1 + 0.022 * wobble(0.45, 13))
    return (tone(pitch, (1, 0.1, 0.14)) + 0.14 * noise(0.45, 900, 2600, 5)) * gate(0.45, 0.02, 0.07)


def bullseye() -> Signal:
    bell = struck(0.4, 0.2, 1568, 3140, 2355, 3950, 1574)
    return mix(0.4, (0, 0.6 * bell), (0.07, 0.8 * struck(0.33, 0.18, 2093, 3136, 4180, 1046)))


def move() -> Signal:
    return struck(0.05, 0.013, 980, 2250)


def choose() -> Signal:
    return mix(0.2, (0, struck(0.08, 0.05, G5, G5 * 2, G5 * 3)), (0.06, struck(0.14, 0.08, C6, C6 * 2, C6 * 3)))


def hit(cry: Signal, *debris: float) -> Signal:
    """A burst, then the target's cry over falling pieces."""
    pieces = [(0.05 + number * 0.1, 0.3 * 0.8 ** number * struck(0.09, 0.025, hertz, hertz * 1.53))
              for number, hertz in enumerate(debris)]
    return mix(HIT_SECONDS, (0, 0.9 * bang(0.22, 0.04)), (0.07, 0.7 * cry), *pieces)


def quack() -> Signal:
    def syllable(seconds: float, pitch: float) -> Signal:
        buzz = voice(pitch * contour(seconds, 0.85, 1.1, 1, 0.9, 0.72), contour(seconds, 550, 1150, 1150, 1000, 750),
                     contour(seconds, 1100, 1900, 2000, 1900, 1700), contour(seconds, 2700, 2900))
        return np.tanh(2 * buzz * (1 + 0.35 * wobble(seconds, 85))) * gate(seconds, 0.015, 0.04)

    return hit(mix(0.48, (0, syllable(0.16, 330)), (0.2, syllable(0.27, 285))), 1250, 1720, 1430)


def yelp() -> Signal:
    seconds = 0.47
    pitch = contour(seconds, 220, 410, 520, 530, 470, 360, 230) * (1 + 0.035 * wobble(seconds, 15))
    yeow = voice(pitch, contour(seconds, 320, 600, 900, 880, 700, 480, 360),
                 contour(seconds, 2400, 2000, 1500, 1300, 1050, 850, 750))
    return hit(np.tanh(1.3 * yeow) * gate(seconds, 0.03, 0.08), 620, 840, 540)


def zap() -> Signal:
    seconds = 0.47
    sweep = 1 + 0.9 * (1 - clock(seconds) * 15 % 1) ** 2
    pitch = contour(seconds, 1300, 900, 580, 360, 200) * sweep
    ray = tone(pitch, (1, 0, 0.33, 0, 0.2)) * (0.75 + 0.25 * wobble(seconds, 110))
    return hit(0.66 * ray * gate(seconds, 0.01, 0.09), 2500, 2100, 2750, 2300)


def brass(seconds: float, *chord: float) -> Signal:
    """Scoops up to pitch and brightens, as a blown horn does."""
    time = clock(seconds)
    bend = 1 - 0.04 * np.exp(-time / 0.015) + 0.008 * wobble(seconds, 6.5) * np.minimum(time / 0.3, 1)
    brightness = 0.78 - 0.5 * np.exp(-time / 0.02) - 0.2 * time
    notes = [tone(hertz * bend, [brightness ** number for number in range(9)]) * 0.75 ** rank
             for rank, hertz in enumerate(chord)]
    return normalised(np.sum(notes, axis=0)) * gate(seconds, 0.008, min(0.12, seconds / 4))


def ready() -> Signal:
    return mix(0.6, (0, brass(0.085, G4)), (0.095, brass(0.085, C5)), (0.19, brass(0.085, E5)),
               (0.285, 1.25 * brass(0.315, G5, E5, C5)))


def fanfare() -> Signal:
    phrase = ((0, 0.08, (G4, E4)), (0.1, 0.08, (G4, E4)), (0.2, 0.08, (G4, E4)), (0.3, 0.18, (C5, G4, E4)),
              (0.5, 0.09, (D5, A4)), (0.6, 0.16, (F5, D5, G3)), (0.8, 0.6, (E5, G5, C5, C4)))
    snare = 0.5 * noise(0.09, 500, 3500, 6) * decay(0.09, 0.025)
    cymbal = 0.5 * noise(0.6, 2400, 4300, 7) * decay(0.6, 0.22)
    return mix(1.4, *((start, brass(seconds, *chord) * (0.6 + 0.15 * len(chord))) for start, seconds, chord in phrase),
               *((start, snare) for start, _, _ in phrase), (0.8, cymbal), (0.8, 0.4 * struck(0.3, 0.1, 131, 196)))


def load() -> Signal:
    return struck(0.045, 0.009, 1500, 2600, 700)


def snap() -> Signal:
    """The cylinder closes."""
    return mix(0.12, (0, 0.6 * struck(0.04, 0.008, 1700, 2900)), (0.05, struck(0.07, 0.016, 820, 1900, 3100)))


def alarm() -> Signal:
    return tone(contour(0.08, 1175, 1245), (1, 0, 0.3)) * gate(0.08, 0.003, 0.02)


def whoosh() -> Signal:
    air = noise(0.17, 500, 2200, 8) + 0.5 * tone(contour(0.17, 300, 520, 900))
    return air * contour(0.17, 0.1, 1, 0.7, 0)


def splat() -> Signal:
    squelch = noise(0.36, 250, 1800, 9) * (1 + 0.7 * wobble(0.36, 31)) * decay(0.36, 0.11)
    return np.tanh(2.6 * squelch + 1.6 * tone(contour(0.36, 260, 120, 80, 65), (1, 0.6, 0.4)) * decay(0.36, 0.16))


def sob() -> Signal:
    """A friend's "uh-oh"."""
    def syllable(seconds: float, pitch: float, first: float, second: float) -> Signal:
        return voice(pitch * contour(seconds, 1, 1.03, 0.9), contour(seconds, first, first * 0.8),
                     contour(seconds, second, second * 0.8)) * gate(seconds, 0.01, 0.04)

    return mix(0.42, (0, bang(0.08, 0.018)), (0.05, syllable(0.11, 520, 720, 1250)), (0.2, syllable(0.22, 400, 520, 900)))


def clang() -> Signal:
    return mix(0.22, (0, 0.8 * bang(0.07, 0.015)), (0.004, struck(0.21, 0.075, 640, 1490, 2310, 3370, 1010)))


def smash() -> Signal:
    pieces = [(0.02 + number * 0.035, 0.7 * 0.82 ** number * struck(0.06, 0.02, hertz, hertz * 1.31))
              for number, hertz in enumerate((2900, 2250, 3150, 2550, 1950))]
    return mix(0.22, (0, bang(0.12, 0.026)), *pieces)


def thud() -> Signal:
    return mix(0.15, (0, bang(0.1, 0.022)), (0.01, tone(contour(0.14, 330, 170, 120), (1, 0.7, 0.4)) * decay(0.14, 0.07)))


def boom() -> Signal:
    rumble = noise(0.5, 70, 520, 10) * decay(0.5, 0.2)
    return np.tanh(bang(0.5, 0.05) + 3.2 * rumble)


def boing() -> Signal:
    pitch = contour(0.24, 190, 330, 380, 400) * (1 + 0.3 * wobble(0.24, 21) * decay(0.24, 0.14))
    return mix(0.26, (0, 0.8 * bang(0.07, 0.015)), (0.02, tone(pitch, (1, 0.7, 0.5, 0.3)) * decay(0.24, 0.14)))


def moo() -> Signal:
    low = voice(contour(0.34, 150, 185, 190, 175, 140), contour(0.34, 260, 480, 520, 330), contour(0.34, 700, 950, 760))
    return mix(0.36, (0, 0.8 * bang(0.07, 0.015)), (0.02, low * gate(0.34, 0.05, 0.08)))


def prize() -> Signal:
    return mix(0.26, *((number * 0.045, struck(0.12, 0.06, hertz, hertz * 2))
                       for number, hertz in enumerate((C6, E5 * 2, G5 * 2, C6 * 2))))


def climb() -> Signal:
    return mix(0.2, (0, brass(0.06, G5)), (0.07, brass(0.13, C6, G5)))


def droop() -> Signal:
    return tone(contour(0.18, 520, 440, 300, 190), (1, 0.5, 0.35, 0.2)) * gate(0.18, 0.005, 0.05)


def laugh(pitch: float, first: float, second: float, rasp: float) -> Signal:
    """Three falling syllables."""
    def syllable(fall: float) -> Signal:
        buzz = voice(pitch * fall * contour(0.11, 1.1, 1, 0.85), contour(0.11, first, first * 0.9),
                     contour(0.11, second, second * 0.9))
        return np.tanh(2 * buzz * (1 + 0.4 * wobble(0.11, rasp))) * gate(0.11, 0.012, 0.03)

    return mix(0.42, *((number * 0.15, syllable(0.9 ** number)) for number in range(3)))


def admiral() -> Signal:
    return laugh(210, 1000, 1750, 80)


def bart() -> Signal:
    return laugh(125, 680, 1100, 42)


def queen() -> Signal:
    return laugh(640, 420, 2500, 28)


# Peaks in dBFS. Steady tones sound louder than bursts, so they get lower peaks.
PEAKS = {shot: -3, ricochet: -3.5, empty: -7, appear: -9, escape: -13, bullseye: -4, move: -10, choose: -7,
         quack: -3, yelp: -3, zap: -3, ready: -4.5, fanfare: -3, load: -9, snap: -6, alarm: -12, whoosh: -9,
         splat: -3, sob: -3, clang: -4, smash: -3, thud: -3, boom: -3, boing: -4, moo: -4, prize: -5, climb: -8,
         droop: -10, admiral: -5, bart: -4, queen: -6}


def main() -> None:
    for sound, peak in PEAKS.items():
        with wave.open(str(ASSETS / f"{sound.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.rint(master(sound(), peak) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
