# Only the palette is used: it is that of coast.sheet.yaml, by night.
sprites:
  swatches: {file: ../../games/battle/assets/night-palette.pcx, encoding: linear, transparent: none}
