# A module takes an eighth of a slow PC's time, so the levels have a tune for the AdLib.
songs:
  theme: {file: theme.mod, rate: 11111}  # which halves its memory
  level: {file: level.mid, gain: -3}
  fanfare: {file: fanfare.mid, gain: -3}
