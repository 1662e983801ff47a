# Where things go on Sopwith's screens, and how long they stay. None of it affects play.
align: natural
constants:
  # The menu, beside the poster's biplane.
  menu_x: 196
  menu_top: 53
  menu_pitch: 10
  menu_gap: 4 # between groups of items
  footer_y: 190
  idle_moves: 300 # before the demonstration
  demo_moves: 900
  confirm_moves: 30 # for a second Esc

  # The status strip.
  strip_top: 182
  strip_row: 8 # between its two lines of text
  gauges_left: 61
  gauge_pitch: 14
  gauge_height: 14
  minimap_left: 161
  minimap_across: 19 # pixels of the world to one of the minimap
  minimap_up: 13

  orders_height: 11 # of the bar over a mission
  banner_y: 58
  advice_y: 15 # under the runtime's notices
  level_banner_moves: 30
  points_moves: 20
  mark_limit: 6 # bullet holes, and splats
  earshot: 320

  # A painted look. assets/source/scenery.py and inks.py draw to these figures.
  far_top: 56 # of the two ranges of distant land, on the screen
  near_top: 88
  far_slowness: 10 # pixels of the world that pass for each of theirs
  near_slowness: 4
  first_look_ink: 40 # each look has a range of the palette, after the shared colours
  look_inks: 24
enums:
  colour: [black, cyan, magenta, white, ink, panel, slate, {dark_grey: 13}, grey, silver, pale,
           {bronze: 19}, {gold: 21}, {red: 25}, {flame: 35}]
  shade: [{soil: 15}, {under_turf: 17}, turf, deep, water] # in a look's range
structs:
  cloud:
    - x: u16 # they scroll at half speed
    - y: u8
  rank:
    - name: char[12]
    - score: i32
tables:
  clouds:
    type: cloud
    rows: [{x: 150, y: 40}, {x: 400, y: 2}, {x: 580, y: 46}, {x: 800, y: 1}, {x: 1130, y: 38},
           {x: 1400, y: 44}]
  grain_depths: # of the dot under each of 64 columns of ground
    type: u8
    rows: [2, 0, 5, 0, 3, 0, 8, 2, 0, 4, 0, 2, 6, 0, 3, 0, 2, 9, 0, 4, 0, 2, 0, 6, 3, 0, 2, 0, 5, 0, 2, 7,
           0, 3, 0, 2, 0, 4, 9, 0, 2, 0, 5, 3, 0, 2, 7, 0, 4, 0, 2, 0, 6, 0, 3, 2, 0, 8, 0, 4, 2, 0, 6, 0]
  turf_depths: # the same, for the ragged lower edge of painted turf
    type: u8
    rows: [1, 1, 0, 1, 2, 1, 0, 0, 1, 1, 1, 3, 0, 1, 0, 1, 1, 2, 1, 0, 0, 1, 0, 1, 1, 1, 3, 1, 0, 1, 2, 0,
           0, 1, 1, 0, 1, 2, 1, 1, 0, 3, 1, 0, 1, 1, 0, 0, 2, 1, 1, 1, 0, 1, 3, 1, 0, 1, 1, 2, 0, 1, 0, 1]
  ranks: # for the score at the end of a game
    type: rank
    rows: [[Cadet, 0], [Pilot, 500], [Lieutenant, 1500], [Captain, 3000], [Major, 6000],
           [Colonel, 10000], [Ace of aces, 16000]]
