# Where things go on the screens of Battle in the Blue, and in which colours. None of it affects
# play. The program that draws bar.pcx reads this file too.
align: natural
constants:
  # The palette: games/battle/assets/source/colours.py has the same entries.
  colour_ink: 1
  colour_panel: 2
  colour_frame: 3
  colour_dim: 4
  colour_pale: 5
  colour_white: 6
  colour_amber: 7
  colour_red: 8
  colour_green: 9
  colour_well: 10
  colour_highlight: 11
  colour_seat: 12 # the first of four
  colour_water: 24
  water_levels: 12
  water_phases: 8
  colour_grass: 166 # in a scenario's palette, as is the next; each is the darkest of eight
  colour_lagoon: 174
  colour_sand: 148
  colour_fire: 182 # the darkest of sixteen, as is the console's
  colour_foam: 210
  colour_shade: 222
  colour_phosphor: 226
  colour_console: 236

  fade_frames: 9
  frames_a_wave_phase: 6
  sea_stagger: 120
  storm_stagger: 60
  surf_width: 8
  hearing_range: 420 # where a sound has faded to nothing
  message_frames: 110
  shake_frames: 10
  naming_frame: 220 # of the result screen, at which a high score is asked for
  result_frames: 145 # before a network match lets go of its players, or autoplay starts over
  result_lock_frames: 36 # so that a held trigger does not dismiss the result

  # A wake is a ring of flecks, one laid each frame.
  wake_flecks: 66
  wake_limit: 6 # on the screen at once
  effect_limit: 20
  torpedo_bubbles: 10

  # A band of news and advice is above the sea, and the stats bar is under it.
  band_height: 11
  bar_top: 160
  bar_interval: 4 # frames from one reading of an instrument to the next
  tally_left: 5
  tally_top: 164
  tally_width: 122
  small_height: 5
  diagram_left: 6
  diagram_top: 175
  radar_left: 132
  radar_top: 163
  radar_width: 56
  radar_height: 35
  radar_sweep_steps: 32
  radar_own_colour: colour_white
  radar_storm_colour: 183
  digit_width: 6
  digit_height: 7
  full_speed_knots: 30
  readout_digits: 3
  roster_left: 193
  roster_pitch: 31
  telegraph_left: 191
  telegraph_top: 191
  telegraph_pitch: 18

  # The intro's menu.
  menu_left: 196
  menu_top: 96
  menu_width: 116
  menu_pitch: 11

  # The panel of the help and the result.
  panel_left: 8
  panel_top: 6
  panel_width: 304
  panel_height: 188
  panel_margin: 10
  headline_top: 10
  footer_top: 181
  story_width: 154 # of a briefing
  story_height: 100
enums:
  readout_kind: [speed, heading, hull, shells, torpedoes, range, lock, target_hull]
  gauge_kind: [fore_reload, aft_reload, tube_reload]
structs:
  box:
    - x: i16
    - y: i16
    - width: u8
    - height: u8
  readout:
    - label: char[8]
    - label_x: i16
    - x: i16
    - y: i16
    - colour: u8
  gauge:
    - x: i16
    - y: i16
    - width: u8
    - height: u8
    - colour: u8
    - full_colour: u8
tables:
  wells: # the console's dark windows, but for the readouts'
    type: box
    rows:
      - {x: tally_left - 2, y: tally_top - 1, width: tally_width + 3, height: 7}
      - {x: roster_left - 1, y: tally_top - 1, width: 4 * roster_pitch, height: 7}
      - {x: diagram_left - 3, y: diagram_top - 3, width: 78, height: 25}
      - {x: telegraph_left, y: telegraph_top - 1, width: 4 * telegraph_pitch + 1, height: 7}
      - {x: radar_left - 1, y: radar_top - 1, width: radar_width + 2, height: radar_height + 2}
      - {x: 236, y: 172, width: 24, height: 7}
      - {x: 236, y: 181, width: 24, height: 7}
  readouts: # in the order of the enum
    type: readout
    rows:
      - {label: KNOTS, label_x: 85, x: 110, y: 172, colour: colour_green}
      - {label: HEAD, label_x: 85, x: 110, y: 181, colour: colour_green}
      - {label: HULL %, label_x: 85, x: 110, y: 190, colour: colour_green}
      - {label: SHELL, label_x: 192, x: 215, y: 172, colour: colour_amber}
      - {label: TORP, label_x: 192, x: 215, y: 181, colour: colour_amber}
      - {label: RANGE, label_x: 269, x: 298, y: 172, colour: colour_pale}
      - {label: LOCK %, label_x: 269, x: 298, y: 181, colour: colour_green}
      - {label: FOE %, label_x: 269, x: 298, y: 190, colour: colour_red}
  gauges: # in the order of the enum
    type: gauge
    rows:
      - {x: 237, y: 172, width: 22, height: 3, colour: colour_frame, full_colour: colour_green}
      - {x: 237, y: 176, width: 22, height: 3, colour: colour_frame, full_colour: colour_green}
      - {x: 237, y: 181, width: 22, height: 7, colour: colour_frame, full_colour: colour_green}
  damage_colours: # of a compartment in the diagram, from unharmed to wrecked
    type: u8
    rows: [colour_phosphor + 6, colour_seat + 3, 191, 188, 185]
  foam_colours: # of a fleck of wake, as it ages
    type: u8
    rows: [221, 220, 218, 217, 215, 213]
