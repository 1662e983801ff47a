# A module, which midc makes of a tracker's file: a module_header, a module_lane for the tempo and
# one for each voice, the module_sample records, the lanes' commands, and the signed 8-bit
# samples. Commands are stored as passage.layout.yaml describes. All is little-endian, and offsets
# count from the part's start.
align: natural
constants:
  module_part_kind: 0x4C444F4D # MODL
  module_part_version: 1
  module_voices: 8
  module_sample_limit: 1024
  # A pitch is the logarithm of a rate: a voice plays at 2^((pitch + tuning) / module_octave) Hz.
  module_semitone: 64
  module_octave: 768
  # The tempo's lane holds a u16 count of frames and their u24 length, again and again. A count of
  # 0 ends a pass: the module stops or, if it is looping, every lane goes on at its loop.
  module_second: 0x100000 # the unit of that length
  module_frame_limit: 0x20000
  # A voice's lane. A byte up to module_volume_full is a volume, and waits for one frame.
  module_volume_full: 128
  module_wait: 0x80 # plus 1 to 63 frames
  module_choose_sample: 0xC0 # plus the number's high bits; then its low byte
  module_note: 0xC4 # u8: starts the chosen sample, at a pitch of so many semitones
  module_offset: 0xC5 # u24: moves to so many bytes into the sample
  module_bend: 0xC6 # i8: adds to the pitch
  module_leap: 0xC7 # i8: adds so many semitones to the pitch
  module_small_bend: 0xF0 # plus -16 to 15, which it adds to the pitch
  module_gain_full: 4096
structs:
  module_header:
    - ticks: u32 # of one pass, at 72.826 Hz
    - loop_start: u32 # in ticks
    - rate: u16 # of the mixer that the samples were made for; any other plays them too
    - sample_count: u16
    - voice_count: u8
    - reserved: u8[3]
  module_lane:
    - start: u32
    - loop: u32
  module_sample:
    - start: u32
    - end: u32
    - loop_length: u32 # 0 for none
    - tuning: i16 # added to the pitch
    - gain: u16
    - overrun: u16 # how much of the loop is stored again after the end
    - reserved: u16
