palette: {fixed: ../../games/sopwith/assets/painted/medals.pcx}
screens:
  title: ../../games/sopwith/assets/title.pcx
  day_sky: ../../games/sopwith/assets/painted/day-sky.pcx
  dawn_sky: ../../games/sopwith/assets/painted/dawn-sky.pcx
  coast_sky: ../../games/sopwith/assets/painted/coast-sky.pcx
  desert_sky: ../../games/sopwith/assets/painted/desert-sky.pcx
  alpine_sky: ../../games/sopwith/assets/painted/alpine-sky.pcx
  storm_sky: ../../games/sopwith/assets/painted/storm-sky.pcx
  dusk_sky: ../../games/sopwith/assets/painted/dusk-sky.pcx
  night_sky: ../../games/sopwith/assets/painted/night-sky.pcx
  autumn_sky: ../../games/sopwith/assets/painted/autumn-sky.pcx
sprites:
  things:
    file: ../../games/sopwith/assets/things.pcx
    grid: 16x16
    hotspot: [8, 8]
    mask: true
    frames:
      plane: {first: 0, count: 128} # by livery, then inverted or not, then heading
      missile: {first: 128, count: 16} # by heading
      bomb: {first: 144, count: 16} # by heading
      building: {first: 160, count: 16} # by team, then kind
      ruin: {first: 176, count: 2} # by team
      ox: 178
      dead_ox: 179
      flock: {first: 180, count: 2}
      bird: {first: 182, count: 2}
      debris: {first: 184, count: 8} # by team, then turn
      smoke: {first: 192, count: 4}
      flare: {first: 196, count: 2}
      bullet: 198
      flak: 199
      victor: {first: 200, count: 6}
      wreck: {first: 206, count: 2} # by team
      windsock: {first: 208, count: 2}
      gauge: {first: 210, count: 7}
      target: 217
      pointer: 218
  effects:
    file: ../../games/sopwith/assets/effects.pcx
    grid: 32x32
    hotspot: [16, 16]
    frames:
      flash: {first: 0, count: 5}
      hole: 5
      splat: 6
  clouds:
    file: ../../games/sopwith/assets/clouds.pcx
    grid: 64x16
    frames:
      cloud: {first: 0, count: 3}
  painted_things: # for the painted looks, frame for frame
    file: ../../games/sopwith/assets/painted/things.pcx
    grid: 18x18
    hotspot: [9, 9]
  painted_effects:
    file: ../../games/sopwith/assets/painted/effects.pcx
    grid: 32x32
    hotspot: [16, 16]
  enemy_bombs: # by heading
    file: ../../games/sopwith/assets/painted/enemy-bombs.pcx
    grid: 18x18
    hotspot: [9, 9]
  lightning: ../../games/sopwith/assets/painted/lightning.pcx
  signs:
    file: ../../games/sopwith/assets/painted/signs.pcx
    grid: 12x12
    hotspot: [6, 6]
    frames: {down: 0, east: 1, west: 2}
  medals: # each in the order of the flags `medal`
    file: ../../games/sopwith/assets/painted/medals.pcx
    grid: 44x52
    hotspot: top
    frames:
      medal: {first: 0, count: 4}
      no_medal: {first: 4, count: 4}
      badge: {first: 8, count: 4}
      no_badge: {first: 12, count: 4}
  postcards:
    file: ../../games/sopwith/assets/painted/postcards.pcx
    grid: 72x36
    frames:
      look: {first: 0, count: 10}
      locked: 10
  day_land: &land
    file: ../../games/sopwith/assets/painted/day-land.pcx
    frames:
      far: {rect: [0, 0, 320, 88]}
      near: {rect: [0, 88, 320, 72]}
      cloud: {rect: [0, 160, 80, 24], count: 3}
  day_ground: &ground
    file: ../../games/sopwith/assets/painted/day-ground.pcx
    encoding: linear
    frames:
      soil: {rect: [0, 0, 64, 182]}
      water: {rect: [0, 182, 64, 64]}
  dawn_land: {<<: *land, file: ../../games/sopwith/assets/painted/dawn-land.pcx}
  dawn_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/dawn-ground.pcx}
  coast_land: {<<: *land, file: ../../games/sopwith/assets/painted/coast-land.pcx}
  coast_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/coast-ground.pcx}
  desert_land: {<<: *land, file: ../../games/sopwith/assets/painted/desert-land.pcx}
  desert_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/desert-ground.pcx}
  alpine_land: {<<: *land, file: ../../games/sopwith/assets/painted/alpine-land.pcx}
  alpine_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/alpine-ground.pcx}
  storm_land: {<<: *land, file: ../../games/sopwith/assets/painted/storm-land.pcx}
  storm_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/storm-ground.pcx}
  dusk_land: {<<: *land, file: ../../games/sopwith/assets/painted/dusk-land.pcx}
  dusk_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/dusk-ground.pcx}
  night_land: {<<: *land, file: ../../games/sopwith/assets/painted/night-land.pcx}
  night_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/night-ground.pcx}
  autumn_land: {<<: *land, file: ../../games/sopwith/assets/painted/autumn-land.pcx}
  autumn_ground: {<<: *ground, file: ../../games/sopwith/assets/painted/autumn-ground.pcx}
fonts:
  font:
    file: ../../games/sopwith/assets/font.pcx
    grid: 8x10
    first: 32
    proportional: true
    spacing: 1
    space: 4
  headline:
    file: ../../games/sopwith/assets/headline.pcx
    grid: 16x18
    first: 32
    proportional: true
    spacing: 2
    space: 7
