# Only the palette is used: it is that of coast.sheet.yaml, in a storm.
sprites:
  swatches: {file: ../../games/battle/assets/storm-palette.pcx, encoding: linear, transparent: none}
