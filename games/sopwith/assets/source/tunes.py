"""Writes every MIDI file into the folder above this one. Each has one voice, for the PC speaker."""

from helpers import ASSETS
from helpers.music_notation import Piece, Player

SQUARE_WAVE = 81

# A quick march in 6/8, in F. A step is a quaver.
PHRASES = (
    "C5:2 F5 A5:2 F5 | C6:3 A5:2 F5 | G5:2 A5 Bb5:2 D5 | E5:2 D5 C5:3",
    "C5:2 E5 G5:2 E5 | Bb5:3 G5:2 E5 | F5:2 G5 A5:2 B5 | C6:3 r:2 C5",
    "D5:2 F5 Bb5:2 D6 | C6:2 A5 F5:3 | G5 A5 Bb5 A5:2 G5 | A5:2 F#5 D5:3",
    "G5:2 Bb5 D6:2 Bb5 | A5:2 C6 F6:2 C6 | Bb5 A5 G5 C5:2 E5 | F5:3 F4:2 r",
)
TRIO = """A4:2 D5 F5:3 | E5 F5 E5 D5:2 A4 | Bb4:2 D5 G5:3 | F5 G5 F5 E5:3 |
    A4:2 C#5 E5:2 G5 | F5:2 E5 D5:2 F5 | G5:2 F5 D5:2 B4 | C5 r C5 C5 D5 E5"""
# The march's tune, broadened into a waltz for the flight home.
FINALE = """C5:2 F5 A5:3 | G5:2 F5 C6:3 | D6:2 C6 Bb5:2 A5 | G5:5 r |
    Bb4:2 E5 G5:3 | F5:2 E5 Bb5:3 | A5:2 G5 F5:2 G5 | A5:5 r |
    C5:2 F5 A5:3 | G5:2 A5 Eb6:3 | D6:2 Bb5 G5:2 D6 | C#6:5 r |
    C6:2 F6 C6:2 A5 | Bb5:2 D6 G5:3 | A5:2 C6 G5:2 E5 | F5:6 | r:6"""


def save(name: str, text: str, ticks_per_step: int, legato: float = 0.85) -> None:
    piece = Piece(ticks_per_step, steps_per_beat=6, beats_per_bar=1)
    piece.section("|".join("F" for _ in text.split("|")))
    piece.tune(Player(0, SQUARE_WAVE, 100, legato), text)
    piece.save(ASSETS / f"{name}.mid")


def main() -> None:
    save("theme", "|".join((*PHRASES, TRIO, *PHRASES, "r:6 | r:6")), 11)
    for number, phrase in enumerate(PHRASES, 1):
        save(f"phrase-{number}", phrase, 7)
    save("victory", "C5 C5 C5 F5:2 C5 | F5 F5 F5 A5:2 F5 | A5 A5 A5 C6:2 A5 | Bb5:2 D6 C6:2 E6 | F6:6", 12)
    save("bugle", "C5 r C5 F5:2 C5 | A5:2 F5 C6:3", 7)
    save("medal", "F5 A5 C6 F6:3", 4)
    save("alarm", "B5:2 F5:2 B5:2 | F5:2 B5:2 F5:2", 4)
    save("finale", FINALE, 15, 0.92)
    save("lament", "C5:2 Ab4 F4:3 | G4:2 E4 F4:3", 16, 0.92)


if __name__ == "__main__":
    main()
