# The payloads of the parts that midc writes. All are little-endian, and time is counted in ticks of
# the 72.826 Hz timer. A tick is 16,384 counts of the PC's 1,193,182 Hz clock.
align: natural
constants:
  # A song, for the OPL2: a song_header, its song_patch records, its u16 pitches, then commands.
  song_part_kind: 0x474E4F53 # SONG
  song_part_version: 1
  song_channels: 9
  # A command below song_wait is a song_command, shifted, plus a channel. Any other waits for
  # (byte - song_wait + 1) ticks.
  song_command_shift: 4
  song_wait: 0x80
  song_commands_per_tick: 128 # a song with more is damaged
  # A tune, for the PC speaker: a tune_header, then its tune_note records.
  tune_part_kind: 0x454E5554 # TUNE
  tune_part_version: 1
  tune_no_loop: 0xFFFF
enums:
  # Each command takes effect at the end of its tick.
  # end      stops
  # release  lifts the key
  # strike   presses the key afresh
  # note     u8: takes that entry of the pitches, then strikes
  # pitch    u16: block << 10 | F-number; the key stays as it is
  # level    u8: the carrier's attenuation, in steps of 0.75 dB; an additive patch's modulator
  #          keeps its distance from that
  # patch    u8: takes that patch; the level stays as it is
  # repeat   if the song is looping, lifts every key and goes on at loop_offset, in the same tick
  song_command: [end, release, strike, note, pitch, level, patch, repeat]
structs:
  song_header:
    - ticks: u32 # of one pass
    - loop_start: u32 # in ticks
    - loop_end: u32
    - loop_offset: u32 # of the first command of loop_start, from the part's start
    - patch_count: u16
    - pitch_count: u16
    - depth: u8 # register BDh: deep tremolo and deep vibrato
    - reserved: u8[3]
  song_operator:
    - character: u8 # register 20h
    - level: u8 # 40h
    - attack_decay: u8 # 60h
    - sustain_release: u8 # 80h
    - waveform: u8 # E0h
  song_patch:
    - modulator: song_operator
    - carrier: song_operator
    - connection: u8 # C0h
  tune_header:
    - note_count: u16
    - loop_note: u16 # where a repeat starts, or tune_no_loop
  tune_note:
    - divisor: u16 # for channel 2 of the timer; 0 is a rest
    - ticks: u16 # at least 1
