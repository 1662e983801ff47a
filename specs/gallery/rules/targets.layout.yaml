# How a target moves, in every mode.
# Time is in frames of 1/72.8 s. Places are in pixels unless they say subpixels.
align: natural
constants:
  second: 73
  subpixels: 256 # to a pixel

  # The 320x200 picture fills a 4:3 screen, so a pixel is taller than it is wide. A radius counts
  # pixels across, and a circle has fewer down.
  pixel_width: 5
  pixel_height: 6

  # Where a target's centre may go, and where the counter starts.
  range_left: 36
  range_right: 284
  range_top: 44
  range_bottom: 148
  counter_top: 178

  target_radius: 24 # and so 20 down. The art stays inside 21, so a graze counts.
  bullseye_radius: 6
  target_sizes: 7 # the last is full size
  frames_a_size: 3

  # Paths, in subpixels and frames.
  spring_softness: 300 # the larger, the slower a bob
  bob_height: 22
  hop_gravity: 14
  hop_least_speed: 520
  hop_most_speed: 800
  dart_frames: 36 # moving
  dart_rest_frames: 26
  zigzag_least_frames: 28
  zigzag_most_frames: 60
  toss_gravity: 5
  toss_speed: 500 # upwards
  toss_frames: 2 * toss_speed / toss_gravity
  circle_radius: 96 # across, where a target has its stated speed; it is half as far down
enums:
  path: [glide, bob, bounce, hop, dart, zigzag, toss, circle]
structs:
  place:
    - x: i16
    - y: i16
  vector: # in subpixels
    - x: i32
    - y: i32
  target:
    - at: vector
    - velocity: vector
    - rest_y: i32 # what a bob swings about
    - turn_in: i32 # frames until a dart or a zigzag changes
    - speed: u16 # subpixels a frame
    - path: path
    - size: u8 # 0 to target_sizes
