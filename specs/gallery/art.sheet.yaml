screens:
  title: ../../games/gallery/assets/title.pcx
  pond: ../../games/gallery/assets/pond.pcx
  canyon: ../../games/gallery/assets/canyon.pcx
  moon: ../../games/gallery/assets/moon.pcx
  booth: ../../games/gallery/assets/score.pcx
sprites:
  # Every target has the duck's frames, so the game uses the duck's frame ids for all.
  duck: &target
    file: ../../games/gallery/assets/duck.pcx
    grid: 48x48
    hotspot: [24, 24]
    frames:
      grow: {first: 0, count: 6}
      idle: {first: 6, count: 4}
      burst: {first: 12, count: 6}
  duck_left: {<<: *target, file: ../../games/gallery/assets/duck-left.pcx, frames: {idle: {first: 6, count: 4}}}
  bandit: {<<: *target, file: ../../games/gallery/assets/bandit.pcx}
  saucer: {<<: *target, file: ../../games/gallery/assets/saucer.pcx}
  blast:
    file: ../../games/gallery/assets/blast.pcx
    grid: 64x64
    hotspot: [32, 32]
  icons:
    file: ../../games/gallery/assets/interface.pcx
    grid: 24x24
    hotspot: [12, 12]
    frames:
      crosshair: 0
      recoil: 1
      puff: {first: 2, count: 4}
      hole: 6
      hand: 7
      bullet: 8
      spent: 9
      waiting: 10
      current: 11
      hit: 12
      escaped: 13
      star: 14
      no_star: 15
      lost: 16
  medals:
    file: ../../games/gallery/assets/medals.pcx
    grid: 40x48
    hotspot: [20, 24]

  # Endless. A cast and the trinkets have a row for each target: 2 frames growing in, 3 idle and
  # 3 struck.
  pond_cast: &cast
    file: ../../games/gallery/assets/pond-cast.pcx
    grid: 48x48
    hotspot: [24, 24]
    frames:
      runt: {first: 0, count: 8}
      missile: {first: 8, count: 8}
      friend: {first: 16, count: 8}
  canyon_cast: {<<: *cast, file: ../../games/gallery/assets/canyon-cast.pcx}
  moon_cast: {<<: *cast, file: ../../games/gallery/assets/moon-cast.pcx}
  trinkets:
    file: ../../games/gallery/assets/trinkets.pcx
    grid: 48x48
    hotspot: [24, 24]
    frames:
      plate: {first: 0, count: 8}
      keg: {first: 8, count: 8}
      coin: {first: 16, count: 8}
      heart: {first: 24, count: 8}
      clock: {first: 32, count: 8}
      belt: {first: 40, count: 8}
      armour: {first: 48, count: 8}
  # Two poses for each prop of the stage's scenery, drawn over the backdrop.
  pond_stirs: &stirs {file: ../../games/gallery/assets/pond-stirs.pcx, grid: 72x80, hotspot: [36, 40]}
  canyon_stirs: {<<: *stirs, file: ../../games/gallery/assets/canyon-stirs.pcx}
  moon_stirs: {<<: *stirs, file: ../../games/gallery/assets/moon-stirs.pcx}
  # `throwing` and `hurt` go over `open`.
  admiral: &boss
    file: ../../games/gallery/assets/admiral.pcx
    grid: 112x96
    hotspot: [56, 52]
    frames: {open: 0, throwing: 1, hurt: 2, guarded: 3}
  bart: {<<: *boss, file: ../../games/gallery/assets/bart.pcx}
  queen: {<<: *boss, file: ../../games/gallery/assets/queen.pcx}
  pond_splat: &splat {file: ../../games/gallery/assets/splats.pcx, grid: 80x80, hotspot: [40, 40], frames: {whole: 0}}
  canyon_splat: {<<: *splat, frames: {whole: 1}}
  moon_splat: {<<: *splat, frames: {whole: 2}}
  signals:
    file: ../../games/gallery/assets/signals.pcx
    grid: 60x60
    hotspot: [30, 30]
    frames:
      fuse: {first: 0, count: 6}
      small_fuse: {first: 6, count: 6}
      pips: {first: 12, count: 7}
      twinkle: {first: 19, count: 3}
      life: 22
      no_life: 23
      reload: 24
      temper: 25
      extra_life: 26
      slow: 27
      rapid: 28
      jammed: 29
      lost_life: 30
fonts:
  font:
    file: ../../games/gallery/assets/font.pcx
    grid: 8x10
    first: 32
    proportional: true
    spacing: 1
    space: 4
  headline:
    file: ../../games/gallery/assets/headline.pcx
    grid: 16x18
    first: 32
    proportional: true
    spacing: 0
    space: 7
  points:
    file: ../../games/gallery/assets/points.pcx
    grid: 10x9
    characters: "0123456789x"
    proportional: true
    spacing: 0
