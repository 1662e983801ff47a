screens:
  title: ../../games/sopwith/assets/title.pcx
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
