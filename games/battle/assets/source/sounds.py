"""Writes every WAV file into the folder above this one."""

import wave

import numpy as np

from helpers import ASSETS, synth

Signal = synth.Signal
clock, contour, decay, gate, mix, noise, tone, wobble = (
    synth.clock, synth.contour, synth.decay, synth.gate, synth.mix, synth.noise, synth.tone, synth.wobble)


def metal(seconds: float, ring: float, *partials: float) -> Signal:
    return synth.normalised(np.sum([wobble(seconds, hertz) * decay(seconds, ring / rank ** 0.4) / rank ** 0.5
                                    for rank, hertz in enumerate(partials, 1)], axis=0))


def boom(seconds: float, body: float, seed: int) -> Signal:
    """A crack, a roar and a falling thump, driven hard so that small speakers still carry it."""
    crack = noise(seconds, 700, 3800, seed) * decay(seconds, body / 6)
    roar = noise(seconds, 90, 650, seed + 1) * decay(seconds, body)
    thump = tone(62 + 150 * np.exp(-clock(seconds) / 0.03)) * decay(seconds, body * 0.8)
    return np.tanh(2.6 * crack + 3.6 * roar + 1.3 * thump)


def gun() -> Signal:
    """Two barrels, a moment apart."""
    return mix(0.46, (0, boom(0.45, 0.12, 1)), (0.06, 0.7 * boom(0.4, 0.16, 3)))


def splash() -> Signal:
    plunge = tone(contour(0.1, 330, 170, 110)) * decay(0.1, 0.04)
    spray = noise(0.28, 700, 3600, 5) * contour(0.28, 0.3, 1, 0.7, 0.45, 0.3, 0.15, 0)
    return mix(0.3, (0, 0.5 * plunge), (0.02, spray))


def hit() -> Signal:
    return mix(0.3, (0, boom(0.3, 0.06, 7)), (0, 0.7 * metal(0.3, 0.13, 392, 611, 947, 1490, 2210)))


def blast() -> Signal:
    rumble = noise(0.95, 70, 380, 9) * contour(0.95, 0.6, 1, 0.8, 0.5, 0.25, 0) * (1 + 0.4 * wobble(0.95, 11))
    return mix(0.95, (0, boom(0.9, 0.24, 10)), (0.2, 0.6 * boom(0.75, 0.2, 12)), (0, 0.9 * rumble))


def launch() -> Signal:
    air = noise(0.22, 900, 3200, 14) * decay(0.22, 0.09)
    screw = tone(contour(0.2, 190, 300, 340), (1, 0.6, 0.5, 0.3)) * (1 + 0.6 * wobble(0.2, 32)) * contour(0.2, 0, 1, 0.6, 0)
    return mix(0.3, (0, 0.6 * metal(0.08, 0.03, 140, 233)), (0.01, air), (0.1, 0.16 * screw))


def crunch() -> Signal:
    grind = noise(0.36, 200, 1700, 15) * (1 + 0.8 * np.sign(wobble(0.36, 23))) * decay(0.36, 0.25)
    groan = tone(contour(0.36, 150, 128, 135, 96), (1, 0.8, 0.9, 0.5, 0.6)) * gate(0.36, 0.04, 0.18)
    return np.tanh(1.6 * grind + 0.35 * groan + metal(0.36, 0.12, 180, 297, 466))


def bell() -> Signal:
    """The engine telegraph."""
    return mix(0.22, *((start, metal(0.22 - start, 0.07, 1320, 1790, 2650)) for start in (0, 0.08)))


def ping() -> Signal:
    return mix(0.2, (0, wobble(0.2, 1480) * decay(0.2, 0.05)), (0.11, 0.25 * wobble(0.09, 1460) * decay(0.09, 0.04)))


def alarm() -> Signal:
    return tone(contour(0.32, 250, 400, 470, 500, 500), (1, 0.7, 0.8, 0.4, 0.3)) * gate(0.32, 0.02, 0.06)


def warning() -> Signal:
    """Two sharp pips, for a torpedo or a goal in danger."""
    return mix(0.2, *((start, tone(contour(0.08, hertz, hertz), (1, 0, 0.4)) * gate(0.08, 0.004, 0.02))
                      for start, hertz in ((0, 1180), (0.11, 880))))


def chime() -> Signal:
    """A rising third and fifth, for good news."""
    return mix(0.3, *((start, metal(0.3 - start, 0.09, hertz, 2 * hertz)) for start, hertz in ((0, 784), (0.06, 988), (0.12, 1175))))


def thunder() -> Signal:
    crack = noise(0.7, 400, 3000, 20) * decay(0.7, 0.09) * (1 + 0.7 * np.sign(wobble(0.7, 37)))
    roll = noise(0.7, 70, 320, 21) * contour(0.7, 0.4, 1, 0.6, 0.9, 0.5, 0.55, 0.25, 0)
    return np.tanh(1.1 * crack + 2.6 * roll)


def refusal() -> Signal:
    return tone(contour(0.1, 150, 140), (1, 0, 0.6, 0, 0.4, 0, 0.3)) * gate(0.1, 0.004, 0.02)


def click() -> Signal:
    return metal(0.05, 0.012, 880, 2100)


# Peaks in dBFS. Steady tones sound louder than bursts, so they get lower peaks.
PEAKS = {gun: -5, splash: -9, hit: -5, blast: -4, launch: -7, crunch: -5, bell: -9, ping: -11, alarm: -11,
         refusal: -13, click: -10, warning: -10, chime: -9, thunder: -5}

if __name__ == "__main__":
    for sound, peak in PEAKS.items():
        with wave.open(str(ASSETS / f"{sound.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, synth.RATE, 0, "NONE", ""))
            file.writeframes(np.rint(synth.master(sound(), peak) * 32767).astype("<i2").tobytes())
