# Everything that is drawn over the sea. The fonts and the pointer use only the first 24 colours,
# which the intro's and the waiting screen's palettes share.
sprites:
  sea: &pattern
    file: ../../games/battle/assets/images.pcx
    encoding: linear
    transparent: none
    frames:
      strip: {rect: [0, 0, 320, 40]}
  storm:
    <<: *pattern
    file: ../../games/battle/assets/storm.pcx
    frames:
      water: {rect: [0, 0, 160, 32]}
      # The surf on each side of the calm water, clockwise.
      surf: {rect: [0, 32, 80, 8], turn: [0, 90, 180, 270]}
  bar:
    <<: *pattern
    file: ../../games/battle/assets/bar.pcx
    frames:
      plate: {rect: [0, 0, 16, 40]}
  # The blue battleship at 16 headings, and at the 16 between them. Each other team's colours are
  # drawn over it, which takes half the memory of four whole ships. A match loads only the banks of
  # the teams and the vessels that are in it.
  ship: &vessel
    file: ../../games/battle/assets/images.pcx
    grid: 40x40
    hotspot: [20, 21]
    frames:
      heading: {first: 8, count: 16}
  ship_between: {file: ../../games/battle/assets/headings.pcx, grid: 40x40, hotspot: [20, 21]}
  ship_red: &livery
    <<: *vessel
    file: ../../games/battle/assets/liveries.pcx
    frames: {heading: {first: 0, count: 32}}
  ship_green: {<<: *livery, frames: {heading: {first: 32, count: 32}}}
  ship_gold: {<<: *livery, frames: {heading: {first: 64, count: 32}}}
  flagship: {file: ../../games/battle/assets/flagship.pcx, grid: 40x40, hotspot: [20, 21]}
  # A row for each stage of sinking, with headings from north round by east to south.
  ship_wreck: {file: ../../games/battle/assets/wrecks.pcx, grid: 40x40, hotspot: [20, 21]}
  # Most scenarios have the other vessels in one team only, so each team's is whole.
  destroyer: &destroyer
    <<: *vessel
    file: ../../games/battle/assets/destroyer.pcx
    frames: {heading: {first: 0, count: 32}}
  destroyer_red: {<<: *destroyer, frames: {heading: {first: 32, count: 32}}}
  destroyer_wreck: {<<: *destroyer, frames: {awash: {first: 64, count: 5}, going: {first: 72, count: 5}}}
  freighter: &freighter
    <<: *vessel
    file: ../../games/battle/assets/freighter.pcx
    frames: {heading: {first: 0, count: 16}}
  freighter_red: {<<: *freighter, frames: {heading: {first: 16, count: 16}}}
  freighter_wreck: {<<: *freighter, frames: {awash: {first: 32, count: 5}, going: {first: 40, count: 5}}}
  battery: &battery
    <<: *vessel
    file: ../../games/battle/assets/battery.pcx
    frames: {heading: {first: 0, count: 16}}
  battery_red: {<<: *battery, frames: {heading: {first: 16, count: 16}}}
  battery_wreck: {<<: *battery, frames: {ruin: {first: 32, count: 1}}}
  mark:
    file: ../../games/battle/assets/marks.pcx
    hotspot: [8, 8]
    frames:
      arrow: {rect: [0, 0, 16, 16], count: 8}
      arrow_2: {from: arrow, recolour: {12: 13}}
      arrow_3: {from: arrow, recolour: {12: 14}}
      arrow_4: {from: arrow, recolour: {12: 15}}
      bracket: {rect: [0, 16, 16, 16], count: 4} # top left, top right, and then the bottom's
      bracket_locked: {from: bracket, recolour: {7: 9}}
      danger: {rect: [64, 16, 16, 16], count: 2}
      buoy: {rect: [96, 16, 16, 16], count: 2}
      star: {rect: [0, 32, 16, 16], count: 2} # not won, and won
      own: {rect: [32, 32, 16, 16]}
      prey: {rect: [48, 32, 16, 16]}
      ward: {rect: [64, 32, 16, 16]}
      flagship: {rect: [80, 32, 16, 16]}
      given: {rect: [0, 48, 16, 16], count: 10} # the digits of a hit's damage
      taken: {from: given, recolour: {6: 13}}
  bolt:
    file: ../../games/battle/assets/marks.pcx
    hotspot: [20, 92]
    frames:
      fork: {rect: [0, 64, 40, 96], count: 2}
  blast: {file: ../../games/battle/assets/blast.pcx, grid: 48x48, hotspot: [24, 34]}
  burst:
    file: ../../games/battle/assets/images.pcx
    hotspot: [12, 18]
    frames:
      explosion: {rect: [0, 120, 24, 24], count: 8}
      splash: {rect: [0, 144, 24, 24], count: 8}
  small:
    file: ../../games/battle/assets/images.pcx
    hotspot: [8, 8]
    frames:
      smoke: {rect: [0, 168, 16, 16], count: 6}
      flash: {rect: [96, 168, 16, 16], count: 6}
      flame: {rect: [192, 168, 16, 16], count: 4}
      torpedo: {rect: [0, 184, 16, 16], count: 8}
      cursor: {rect: [256, 184, 16, 16]}
      cursor_on_ship: {rect: [272, 184, 16, 16]}
      cursor_too_far: {rect: [288, 184, 16, 16]}
  pointer:
    file: ../../games/battle/assets/images.pcx
    frames:
      arrow: {rect: [304, 184, 16, 16]}
  # Each compartment's shape, in its place in the damage diagram.
  diagram: {file: ../../games/battle/assets/diagram.pcx, grid: 72x20}
  # The digits, then the telegraph's lamps.
  digit:
    file: ../../games/battle/assets/bar.pcx
    frames:
      zero: {rect: [0, 40, 6, 7], count: 10}
      lamp: {rect: [60, 40, 18, 7], count: 4}
fonts:
  font:
    file: ../../games/battle/assets/font.pcx
    grid: 8x10
    proportional: true
    space: 4
  small_font:
    file: ../../games/battle/assets/small-font.pcx
    grid: 6x5
    proportional: true
    space: 2
  headline:
    file: ../../games/battle/assets/headline.pcx
    grid: 16x18
    characters: " ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    proportional: true
    spacing: 0
    space: 7
