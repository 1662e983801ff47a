# With `remap`, a picture keeps its colours but not its indices, so you can give it any palette.
palette:
  pinned:
    plate: {first: 1, colours: "#201828"}
    white: {first: 2, colours: "#ffffff"}
    gold: {first: 3, colours: "#ffd351"}
    dim: {first: 4, colours: "#a29ab6"}

maps: [meadow.tmx, wood.tmx, peak.tmx]
all_maps:
  objects: {layout: rules.layout.yaml, struct: thing}
  remap: true

sprites:
  hero:
    file: hero.png
    grid: 40x40
    hotspot: bottom
    remap: true
    frames:
      stand: {cells: [0, 1, 2, 3, 0, 1, 2, 3, 4], duration: 165}
      run: {first: 5, count: 6, duration: 55}
      rise: 11
      fall: 12
      glide: {first: 13, count: 2, duration: 110}
      hurt: 15
  # Four frames for each kind of thing, in the order of the enum.
  things: {file: things.png, grid: 32x32, hotspot: top, remap: true}
  icons:
    file: icons.png
    grid: 16x16
    remap: true
    frames: {heart: [0, 1], star: [2, 3], acorn: 4}
  status: {file: status.png, remap: true}
  logo: {file: logo.png, hotspot: centre, remap: true}

fonts:
  font: {file: font.png, grid: 8x10, proportional: true, space: 4, remap: true}
