# An AdLib log, which midc makes of a VGM or IMF file: a log_header, then commands, stored as
# passage.layout.yaml describes. All is little-endian.
align: natural
constants:
  log_part_kind: 0x4C4C504F # OPLL
  log_part_version: 1
  log_tick_time: 0x400000 # a tick, in the unit of wait_time
  log_wait_limit: 0x40000000
  # A command from log_common_wait is one of the header's waits. One from log_first_register is a
  # register, and its value follows.
  log_common_wait: 0x10
  log_common_waits: 16
  log_first_register: 0x20
enums:
  # end    stops or, if the log is looping, goes on at loop_offset
  # wait   u16: times wait_time, it is at most log_wait_limit
  # split  u8: the value of register 08h
  log_command: [end, wait, split]
structs:
  log_header:
    - ticks: u32 # of one pass, at 72.826 Hz
    - loop_start: u32 # in ticks
    - loop_offset: u32 # from the part's start
    - wait_time: u32 # how long a wait of 1 lasts
    - waits: u16[log_common_waits]
