"""Writes every MIDI file into the folder above this one. It needs mido.

music_notation.py explains the notation.
"""

from helpers import ASSETS
from helpers.music_notation import Piece, Player

KICK, STICK, SNARE, HI_HAT, LOW_TOM, HIGH_TOM, CRASH = 36, 37, 38, 42, 45, 48, 49
TAMBOURINE, SHAKER, HIGH_BLOCK, LOW_BLOCK, TRIANGLE = 54, 70, 76, 77, 81


def menu() -> Piece:
    """A band organ's waltz in C, with a trio in A minor. A step is a quaver."""
    piece = Piece(ticks_per_step=12, steps_per_beat=2, beats_per_bar=3)
    calliope, accordion = Player(0, 83, 104), Player(1, 22, 104, 0.95)
    bells, horn = Player(2, 10, 62), Player(3, 61, 74, 0.95)
    organ, tuba = Player(4, 21, 62, 0.55), Player(5, 59, 100, 0.75)

    def oom_pah_pah(chart: str) -> None:
        piece.section(chart)
        piece.accompany(tuba, "B-....", "F2")
        piece.accompany(organ, "..C-C-", "G3")
        piece.drum(KICK, 84, "X.....")

    opening = "G4:2 C5:2 E5:2 | G5:3 F#5 G5:2 | A5:2 G5:2 E5:2 |"
    oom_pah_pah("C | C | C | A7 | Dm | G7 | G7 | G7 | G7 | G7 | G7 | G7 | C | A7 | D7 | G7")
    piece.tune(calliope, opening + """G5:2 E5:2 C#5:2 |
        D5:3 C#5 D5:2 | F5:3 E5 D5:2 | B4 C5 D5 E5 F5:2 | A5:2 G5:2 r:2 |
        G4:2 B4:2 D5:2 | F5:3 E5 F5:2 | B5:2 A5:2 F5:2 | D5:2 E5:2 F5:2 |
        E5:3 D#5 E5:2 | A5:2 G5:2 E5:2 | F#5:2 A5 F#5 D5:2 | G5:2 F5:2 D5:2""")
    piece.drum(SNARE, 52, "..X.X. | ..X.X. | ..X.X. | ..XxX.")

    oom_pah_pah("C | C | C | C7 | F | F | Dm | F#dim | C/G | C/G | A7 | A7 | D7 | G7 | C | C")
    answer = opening + """Bb5:2 G5:2 E5:2 |
        F5:3 E5 F5:2 | A5:3 G#5 A5:2 | D6:2 C6:2 A5:2 | C6:4 A5:2 |
        G5:3 F#5 G5:2 | C6:2 G5:2 E5:2 | C#5 E5 A5:2 G5:2 | E5:4 G5:2 |
        F#5:2 A5:2 D5:2 | F5:2 D5:2 B4:2 | C5:2 E5 G5 C6:2 | C5:2 r:4"""
    piece.tune(calliope, answer)
    piece.tune(bells, answer, octaves=1)
    piece.tune(horn, """E4:6 | C4:6 | E4:4 C4:2 | Bb3:6 | A3:6 | C4:6 | D4:6 | D#4:6 |
        E4:6 | G4:4 E4:2 | C#4:6 | A3:2 B3:2 C#4:2 | C4:6 | B3:4 D4:2 | E4:6 | E4:2 r:4""")
    piece.drum(SNARE, 52, "..X.X. | ..X.X. | ..X.X. | ..XxXx")
    piece.drum(CRASH, 62, "X....." + "......" * 7)

    oom_pah_pah("Am | Am | E7 | E7 | E7 | E7 | Am | A7 | Dm | Dm | C | Am | D7 | D7 | G | G7")
    piece.tune(accordion, """E5:4 C5:2 | A4:2 B4:2 C5:2 | D5:4 B4:2 | G#4:4 r:2 |
        D5:4 B4:2 | G#4:2 B4:2 D5:2 | C5:3 B4 C5:2 | C#5:2 E5:2 G5:2 |
        F5:4 D5:2 | A5:2 G5:2 F5:2 | E5:4 C5:2 | A5:2 E5:2 C5:2 |
        D5:2 F#5:2 A5:2 | C6:2 A5:2 F#5:2 | G5:2 r:2 G5:2 | F5 E5 D5 C5 B4 A4""")
    piece.accompany(bells, "...... | ...... | ...... | ..0123", "E5")
    piece.drum(TRIANGLE, 70, "X..... | ......")
    piece.drum(HI_HAT, 84, "..X.X.")
    return piece


def pond() -> Piece:
    """A polka in F, in which ducks answer the clarinet. A step is a semiquaver."""
    piece = Piece(ticks_per_step=9, steps_per_beat=4, beats_per_bar=2)
    clarinet, trumpet = Player(0, 72, 106, 0.75), Player(1, 57, 94)
    duck, piccolo = Player(2, 60, 108, 0.8), Player(3, 73, 66, 0.75)
    accordion, tuba = Player(4, 22, 62, 0.55), Player(5, 59, 100, 0.65)

    def oom_pah(chart: str) -> None:
        piece.section(chart)
        piece.accompany(tuba, "B-..B-..", "E2")
        piece.accompany(accordion, "..C-..C-", "G3")
        piece.drum(KICK, 84, "X...x...")

    def strain_and_close(with_piccolo: bool) -> None:
        oom_pah("F | F | F7 | Bb | Bb Bdim | F/C D7 | G7 C7 | F")
        close = opening + """A5 Bb5 A5:2 F5:2 Eb5:2 | D5:2 r:6 |
            D5 E5 F5:2 G#5:2 F5:2 | A5:2 F5:2 F#5:2 A5:2 | G5 F5 D5:2 E5 D5 C5 E5 | F5:2 C5:2 F4:2 r:2"""
        piece.tune(clarinet, close)
        if with_piccolo:
            piece.tune(piccolo, close, octaves=1)
        piece.tune(duck, "r:8 | r:8 | r:8 | r:2 F4~:2 F4~:2 r:2 | r:8 | r:8 | r:8 | r:6 F4~:2")
        piece.drum(SNARE, 54, "..X...X. | ..X...Xx | ..X...X. | ........")

    opening = "C5 D5 C5:2 A4:2 C5:2 | F5:2 F5:2 A5:2 r:2 |"
    oom_pah("F | F | C7 | C7 | C7 | C7 | F | F")
    piece.tune(clarinet, opening + """G5 A5 G5:2 E5:2 C5:2 | Bb4:2 r:6 |
        Bb4 C5 Bb4:2 G4:2 Bb4:2 | E5:2 E5:2 G5:2 r:2 | F5 G5 F5:2 D5:2 C5:2 | A4:2 r:6""")
    piece.tune(duck, "r:8 | r:8 | r:8 | r:2 G4~:2 G4~:2 r:2 | r:8 | r:8 | r:8 | r:2 A4~:2 F4~:2 r:2")
    piece.drum(HI_HAT, 90, "..X...X.")
    piece.drum(HIGH_BLOCK, 80, "........ | ......Xx | ........ | ......X.")
    strain_and_close(with_piccolo=False)

    oom_pah("Bb | Bb | Eb | Bb | F7 | F7 | Bb | F7 | Bb | Bb7 | Eb | Bb | Gm | G7 | C | C7")
    piece.tune(trumpet, """F4:4 Bb4:3 C5 | D5:6 Bb4:2 | Eb5:3 D5 C5:2 Bb4:2 | D5:4 F4:4 |
        A4:4 C5:3 D5 | Eb5:6 C5:2 | D5:3 C5 Bb4:2 D5:2 | C5:4 r:4 |
        F4:4 Bb4:3 C5 | D5:6 F5:2 | G5:3 F5 Eb5:2 G5:2 | F5:4 D5:4 |
        Bb4:2 D5:2 G5:2 D5:2 | F5:3 D5 B4:2 D5:2 | E5:2 C5:2 G5:2 E5:2 | C5:2 Bb4:2 A4:2 G4:2""")
    piece.accompany(piccolo, "........ | ..23212-", "A5")
    piece.drum(TAMBOURINE, 72, "..X...X.")
    piece.drum(CRASH, 58, "X......." + "........" * 7)
    strain_and_close(with_piccolo=True)
    return piece


def canyon() -> Piece:
    """A gallop in A minor, with a bugle's strain in C. A step is a semiquaver."""
    piece = Piece(ticks_per_step=7, steps_per_beat=4, beats_per_bar=2)
    whistle, trumpet = Player(0, 79, 88, 0.95), Player(1, 57, 96, 0.85)
    horn, banjo = Player(2, 61, 76, 0.95), Player(3, 106, 70, 0.8)
    guitar, bass = Player(4, 26, 62, 0.8), Player(5, 35, 96, 0.8)

    def ride(chart: str) -> None:
        piece.section(chart)
        piece.accompany(bass, "B--.B--.", "E2")
        piece.drum(KICK, 84, "X...X...")

    def hooves() -> None:
        piece.accompany(banjo, "0-121-21", "G3")
        piece.drum(LOW_BLOCK, 88, "X...X...")
        piece.drum(HIGH_BLOCK, 88, "..xx..xx")

    trail = "Am | Am | G | G | F | F | E | E7 | Am | Am | D | D | F | E7 | Am |"
    theme = """E5:6 A4 B4 | C5:2 B4:2 A4:2 C5:2 | D5:6 G4 A4 | B4:8 |
        C5:6 F4 G4 | A4:2 C5:2 F5:2 A5:2 | G#5:6 F5:2 | E5:6 r:2 |
        A5^:6 E5 G5 | A5:2 G5:2 E5:2 C5:2 | F#5:6 D5 E5 | F#5:4 A5:4 |
        A5:3 G5 F5:2 C5:2 | B4:2 D5:2 E5:2 G#4:2 | A4:8"""
    ride(trail + "Am G7")
    hooves()
    piece.tune(whistle, theme, octaves=1)
    piece.accompany(guitar, "C-------", "C4")
    piece.tune(trumpet, "r:8 |" * 15 + "r:6 G4 G4")

    ride("C | C | F | C | Am | D7 | G | G7 | C | C7 | F | Dm | Am/E | F | E | E7")
    piece.tune(trumpet, """C5:2 G4 G4 C5:2 E5:2 | G5:6 E5:2 | F5:2 C5 C5 F5:2 A5:2 | G5:6 r:2 |
        E5:2 A4 A4 C5:2 E5:2 | D5:3 E5 F#5:2 D5:2 | G5:4 D5:2 B4:2 | G4:4 r:2 G4 G4 |
        C5:2 G4 G4 C5:2 E5:2 | G5:6 Bb5:2 | A5:2 F5 F5 A5:2 C6:2 | A5:4 F5:4 |
        E5:2 C5 C5 E5:2 A5:2 | F5:3 E5 D5:2 C5:2 | B4:2 E5 E5 G#5:2 B5:2 | E5:4 r:4""")
    piece.accompany(guitar, "..C-..C-", "G3")
    piece.drum(SNARE, 56, "X.xxX.xx")
    piece.drum(CRASH, 64, "X......." + "........" * 7)

    ride(trail + "Am E7")
    hooves()
    piece.tune(trumpet, theme)
    piece.tune(horn, """C4:8 | E4:8 | B3:8 | D4:8 | A3:8 | C4:8 | B3:8 | D4:8 |
        C4:8 | E4:8 | D4:8 | A3:8 | C4:8 | G#3:4 B3:4 | C4:8 | C4:4 B3:4""")
    piece.drum(TAMBOURINE, 70, "....X...")
    piece.drum(HIGH_TOM, 84, "........" * 15 + "X.xx....")
    piece.drum(LOW_TOM, 90, "........" * 15 + "....X.xx")
    return piece


def moon() -> Piece:
    """A theremin in D minor, over drifting chords and a twinkling arpeggio. A step is a quaver."""
    piece = Piece(ticks_per_step=21, steps_per_beat=2, beats_per_bar=4)
    theremin, stars = Player(0, 79, 98, 1.0), Player(1, 99, 62, 0.6)
    pad, bass = Player(2, 90, 58, 0.95), Player(3, 39, 88, 0.7)

    def drift(chart: str, arpeggio: str) -> None:
        piece.section(chart)
        piece.accompany(pad, "C-------", "G3")
        piece.accompany(stars, arpeggio, "D5")
        piece.accompany(bass, "R--R--R-", "D2")
        piece.drum(KICK, 80, "X..x..x.")

    drift("Dm | Dm | Bbmaj7 | Bbmaj7 | Gm7 | Ebmaj7 | Asus | A", "01230123 | 43214321")
    piece.tune(theremin, """r:2 A4:2 D5:2 E5:2 | A5^:6 F5:2 | E5:3 F5 D5:4 | A4:6 r:2 |
        r:2 Bb4:2 D5:2 F5:2 | A5^:3 G5 D5:4 | E5:4 D5:4 | C#5:6 r:2""")
    piece.drum(SHAKER, 76, "..X..x.X")

    drift("Dm | F | G | Bbmaj7 | Gm7 | Ebmaj7 | Asus | A7", "02413524")
    piece.tune(theremin, """r:2 D5:2 F5:2 A5:2 | C6^:6 A5:2 | B5:3 A5 G5:2 D5:2 | F5:2 A5:2 D6^:4 |
        C6:3 Bb5 F5:4 | G5:3 Bb5 A5:2 G5:2 | E5:6 D5:2 | C#5:4 E5~:3 r""")
    piece.drum(HI_HAT, 84, ".xX..x.X")
    piece.drum(STICK, 76, "....X...")
    return piece


def boss() -> Piece:
    """A circus galop in E minor, with a villain's chromatic sneer. A step is a semiquaver."""
    piece = Piece(ticks_per_step=7, steps_per_beat=4, beats_per_bar=2)
    trumpet, trombone = Player(0, 57, 100, 0.8), Player(1, 58, 104, 0.85)
    organ, tuba = Player(2, 21, 62, 0.55), Player(3, 59, 102, 0.65)

    def charge(chart: str) -> None:
        piece.section(chart)
        piece.accompany(tuba, "B-..B-..", "E2")
        piece.accompany(organ, "..C-..C-", "G3")
        piece.drum(KICK, 88, "X...X...")
        piece.drum(SNARE, 58, "..X...X. | ..X...X. | ..X...X. | ..X.xxXx")

    sneer = "E4:2 r:1 E4 G4:2 B4:2 | Bb4:2 A4:2 G4:2 E4:2 | C5:3 B4 C5:2 E5:2 | B4:6 r:2 |"
    stalk = "Em | Em | C | B7 | Em | Em | Am B7 | Em"
    for player, octaves in ((trombone, -1), (trumpet, 0)):
        charge(stalk)
        piece.tune(player, sneer + """E4:2 r:1 E4 G4:2 B4:2 | E5:2 D#5:2 D5:2 B4:2 |
            C5 B4 A4:2 B4 A4 F#4:2 | E4:2 B4:2 E5~:2 r:2""", octaves)

    charge("Am | Am | Em | Em | F | F | B7 | B7 | Am | Am | Em | C | F#7 | F#7 | B7 | B7")
    piece.tune(trumpet, """E5 D#5 E5:2 A5:2 E5:2 | C5 B4 C5:2 E5:4 | B4 A#4 B4:2 G5:2 E5:2 | B4:6 r:2 |
        C5 B4 C5:2 F5:2 A5:2 | A5 G#5 A5:2 F5:4 | F#5:2 F5:2 E5:2 D#5:2 | B4:6 r:2 |
        E5 D#5 E5:2 A5:2 E5:2 | C6:2 B5:2 A5:4 | G5 F#5 G5:2 B5:2 G5:2 | E5:6 G5:2 |
        F#5:2 A#4:2 C#5:2 E5:2 | F#5:2 E5:2 C#5:2 A#4:2 | B4 C5 C#5 D5 D#5 E5 F5 F#5 | B5:2 r:2 B4:2 r:2""")
    piece.drum(CRASH, 62, "X......." + "........" * 7)
    return piece


if __name__ == "__main__":
    for compose in (menu, pond, canyon, moon, boss):
        compose().save(ASSETS / f"{compose.__name__}.mid")
