# midc's default bank: an OPL2 instrument for every General MIDI program and drum key.
# To change one, keep just that entry in a copy of this file, and name the copy with --bank or in a
# music spec. `midc COPY --only NAME -o try.wav` plays it. bank.schema.json explains each setting.
deep_tremolo: false
deep_vibrato: true

instruments:
  # Pianos
  grand_piano:
    programs: [1]
    feedback: 5
    modulator: {attenuation: 30, adsr: [15, 2, 4, 6], rate_scaling: true, level_scaling: 1.5}
    carrier: {attenuation: 2, adsr: [14, 3, 15, 6], rate_scaling: true}
  bright_piano:
    programs: [2, 3]
    feedback: 6
    modulator: {attenuation: 27, adsr: [15, 2, 4, 6], rate_scaling: true, level_scaling: 1.5}
    carrier: {attenuation: 2, adsr: [15, 3, 15, 6], rate_scaling: true}
  honky_tonk:
    programs: [4]
    feedback: 5
    modulator: {multiple: 3, attenuation: 31, adsr: [15, 3, 4, 6], rate_scaling: true, vibrato: true, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [15, 3, 15, 6], rate_scaling: true}
  tine_piano:
    programs: [5]
    feedback: 2
    modulator: {attenuation: 34, adsr: [15, 3, 6, 6], rate_scaling: true, level_scaling: 1.5}
    carrier: {attenuation: 3, adsr: [13, 2, 15, 6], rate_scaling: true, tremolo: true}
  glass_piano:
    programs: [6]
    modulator: {multiple: 12, attenuation: 40, adsr: [15, 5, 9, 6], rate_scaling: true, level_scaling: 3}
    carrier: {attenuation: 5, adsr: [14, 2, 15, 6], rate_scaling: true}
  harpsichord:
    programs: [7]
    feedback: 4
    modulator: {multiple: 3, attenuation: 24, adsr: [15, 1, 3, 6], level_scaling: 1.5}
    carrier: {attenuation: 8, adsr: [15, 3, 15, 7], rate_scaling: true}
  clavinet:
    programs: [8]
    feedback: 6
    modulator: {attenuation: 17, adsr: [15, 4, 3, 7], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 1, adsr: [15, 3, 15, 8], rate_scaling: true}

  # Tuned percussion
  celesta:
    programs: [9]
    transpose: -12
    modulator: {multiple: 8, attenuation: 36, adsr: [15, 6, 15, 6]}
    carrier: {multiple: 2, attenuation: 4, adsr: [14, 4, 15, 5], rate_scaling: true}
  glockenspiel:
    programs: [10]
    transpose: -12
    modulator: {multiple: 7, attenuation: 34, adsr: [15, 5, 15, 5]}
    carrier: {multiple: 2, attenuation: 7, adsr: [15, 4, 15, 5]}
  music_box:
    programs: [11]
    feedback: 1
    modulator: {multiple: 6, attenuation: 36, adsr: [15, 5, 15, 5], rate_scaling: true}
    carrier: {attenuation: 6, adsr: [15, 4, 15, 5]}
  vibraphone:
    programs: [12]
    modulator: {multiple: 5, attenuation: 38, adsr: [15, 5, 15, 6]}
    carrier: {attenuation: 6, adsr: [13, 3, 15, 5], tremolo: true}
  marimba:
    programs: [13]
    modulator: {multiple: 5, attenuation: 30, adsr: [15, 8, 15, 8]}
    carrier: {attenuation: 4, adsr: [14, 5, 15, 6]}
  xylophone:
    programs: [14]
    modulator: {multiple: 4, attenuation: 26, adsr: [15, 8, 15, 8]}
    carrier: {attenuation: 2, adsr: [15, 6, 15, 6]}
  tubular_bell:
    programs: [15]
    transpose: -12
    modulator: {multiple: 7, attenuation: 29, adsr: [15, 3, 15, 5]}
    carrier: {multiple: 2, attenuation: 11, adsr: [15, 3, 15, 5]}
  dulcimer:
    programs: [16]
    feedback: 4
    modulator: {multiple: 2, attenuation: 26, adsr: [15, 4, 4, 5], level_scaling: 1.5}
    carrier: {attenuation: 7, adsr: [15, 3, 15, 5], rate_scaling: true}

  # Organs
  drawbar_organ:
    programs: [17]
    additive: true
    feedback: 4
    modulator: {multiple: 2, attenuation: 14, adsr: [13, 0, 0, 9]}
    carrier: {attenuation: 11, adsr: [13, 0, 0, 9], tremolo: true}
  percussive_organ:
    programs: [18]
    additive: true
    feedback: 3
    modulator: {multiple: 3, attenuation: 9, adsr: [15, 6, 4, 9]}
    carrier: {attenuation: 9, adsr: [14, 0, 0, 9], tremolo: true}
  rock_organ:
    programs: [19]
    feedback: 5
    modulator: {multiple: 2, attenuation: 32, adsr: [13, 0, 0, 9], vibrato: true}
    carrier: {attenuation: 9, adsr: [13, 0, 0, 9], tremolo: true}
  church_organ:
    programs: [20]
    additive: true
    feedback: 5
    modulator: {multiple: 4, attenuation: 15, adsr: [8, 0, 0, 6]}
    carrier: {attenuation: 11, adsr: [8, 0, 0, 6]}
  reed_organ:
    programs: [21]
    feedback: 6
    modulator: {multiple: 2, attenuation: 33, adsr: [8, 0, 0, 7]}
    carrier: {attenuation: 10, adsr: [7, 0, 0, 7]}
  accordion:
    programs: [22, 24]
    feedback: 6
    modulator: {multiple: 3, attenuation: 30, adsr: [9, 0, 0, 7], vibrato: true, level_scaling: 1.5}
    carrier: {attenuation: 10, adsr: [7, 0, 0, 8]}
  harmonica:
    programs: [23]
    feedback: 6
    modulator: {multiple: 2, attenuation: 26, adsr: [8, 0, 0, 7], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 8, adsr: [7, 0, 0, 8], tremolo: true}

  # Guitars
  nylon_guitar:
    programs: [25]
    feedback: 5
    modulator: {attenuation: 33, adsr: [15, 4, 5, 6], rate_scaling: true}
    carrier: {attenuation: 3, adsr: [14, 3, 15, 6], rate_scaling: true}
  steel_guitar:
    programs: [26]
    feedback: 5
    modulator: {multiple: 3, attenuation: 29, adsr: [15, 3, 5, 6], rate_scaling: true, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [15, 3, 15, 6], rate_scaling: true}
  jazz_guitar:
    programs: [27]
    feedback: 3
    modulator: {multiple: 2, attenuation: 36, adsr: [15, 5, 4, 7]}
    carrier: {attenuation: 6, adsr: [14, 3, 15, 7], rate_scaling: true}
  clean_guitar:
    programs: [28]
    feedback: 6
    modulator: {attenuation: 23, adsr: [15, 4, 3, 7], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 2, adsr: [15, 3, 15, 7], rate_scaling: true}
  muted_guitar:
    programs: [29]
    feedback: 5
    modulator: {attenuation: 24, adsr: [15, 8, 6, 8]}
    carrier: {adsr: [15, 6, 15, 8]}
  overdriven_guitar:
    programs: [30]
    feedback: 6
    modulator: {attenuation: 19, adsr: [14, 1, 2, 7], level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [14, 2, 15, 8]}
  distorted_guitar:
    programs: [31]
    feedback: 5
    modulator: {multiple: 2, attenuation: 16, adsr: [14, 1, 1, 7], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 10, adsr: [14, 1, 15, 8]}
  guitar_harmonics:
    programs: [32]
    feedback: 2
    modulator: {multiple: 3, attenuation: 42, adsr: [15, 4, 6, 6]}
    carrier: {attenuation: 5, adsr: [13, 4, 15, 6]}

  # Basses
  acoustic_bass:
    programs: [33]
    feedback: 4
    modulator: {attenuation: 30, adsr: [14, 6, 3, 7]}
    carrier: {attenuation: 1, adsr: [13, 4, 15, 8]}
  finger_bass:
    programs: [34]
    feedback: 6
    modulator: {attenuation: 28, adsr: [15, 5, 3, 7]}
    carrier: {attenuation: 1, adsr: [14, 3, 15, 8]}
  picked_bass:
    programs: [35]
    feedback: 6
    modulator: {attenuation: 20, adsr: [15, 7, 4, 7]}
    carrier: {attenuation: 2, adsr: [15, 3, 15, 8]}
  fretless_bass:
    programs: [36]
    feedback: 5
    modulator: {attenuation: 32, adsr: [7, 3, 2, 7]}
    carrier: {attenuation: 2, adsr: [10, 2, 15, 8]}
  slap_bass:
    programs: [37, 38]
    feedback: 5
    modulator: {multiple: 3, attenuation: 17, adsr: [15, 7, 5, 7]}
    carrier: {attenuation: 6, adsr: [15, 4, 15, 8]}
  synth_bass:
    programs: [39]
    feedback: 6
    modulator: {attenuation: 18, adsr: [15, 6, 5, 8]}
    carrier: {attenuation: 3, adsr: [15, 2, 15, 9]}
  square_bass:
    programs: [40]
    feedback: 5
    modulator: {multiple: 2, attenuation: 22, adsr: [15, 6, 4, 8]}
    carrier: {attenuation: 7, adsr: [15, 2, 15, 9]}

  # Strings
  violin:
    programs: [41, 111]
    feedback: 7
    modulator: {attenuation: 23, adsr: [9, 0, 0, 5], vibrato: true, wave: half, level_scaling: 1.5}
    carrier: {attenuation: 3, adsr: [6, 0, 0, 7], vibrato: true}
  viola:
    programs: [42]
    feedback: 7
    modulator: {attenuation: 26, adsr: [8, 0, 0, 5], vibrato: true, wave: half, level_scaling: 1.5}
    carrier: {attenuation: 5, adsr: [6, 0, 0, 7], vibrato: true}
  cello:
    programs: [43, 44]
    feedback: 7
    modulator: {attenuation: 29, adsr: [8, 0, 0, 5], vibrato: true, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [6, 0, 0, 7], vibrato: true}
  tremolo_strings:
    programs: [45]
    feedback: 7
    modulator: {attenuation: 29, adsr: [9, 0, 0, 5], tremolo: true, wave: half, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [6, 0, 0, 6], tremolo: true, vibrato: true}
  pizzicato:
    programs: [46]
    feedback: 4
    modulator: {attenuation: 28, adsr: [15, 7, 8, 7]}
    carrier: {adsr: [13, 6, 15, 6]}
  harp:
    programs: [47]
    feedback: 2
    modulator: {multiple: 2, attenuation: 37, adsr: [15, 5, 8, 5]}
    carrier: {attenuation: 7, adsr: [14, 4, 15, 5]}
  timpani:
    programs: [48]
    transpose: -12
    feedback: 3
    modulator: {multiple: 3, attenuation: 32, adsr: [15, 6, 15, 6]}
    carrier: {multiple: 2, attenuation: 3, adsr: [14, 5, 15, 5]}

  # Ensembles
  strings:
    programs: [49, 51]
    feedback: 7
    modulator: {attenuation: 25, adsr: [9, 0, 0, 4], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 5, adsr: [6, 0, 0, 6], vibrato: true}
  slow_strings:
    programs: [50, 52]
    feedback: 7
    modulator: {attenuation: 27, adsr: [6, 0, 0, 4], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [5, 0, 0, 5], vibrato: true}
  choir:
    programs: [53, 92]
    feedback: 2
    modulator: {multiple: 3, attenuation: 41, adsr: [7, 0, 0, 4], vibrato: true, level_scaling: 3}
    carrier: {attenuation: 7, adsr: [5, 0, 0, 6], vibrato: true}
  voice:
    programs: [54, 55, 86]
    modulator: {attenuation: 41, adsr: [8, 0, 0, 4]}
    carrier: {attenuation: 6, adsr: [7, 0, 0, 6], vibrato: true}
  orchestra_hit:
    programs: [56]
    feedback: 6
    modulator: {attenuation: 17, adsr: [13, 5, 8, 6], wave: half}
    carrier: {adsr: [12, 5, 15, 6]}

  # Brass
  trumpet:
    programs: [57]
    feedback: 6
    modulator: {attenuation: 23, adsr: [7, 4, 1, 6]}
    carrier: {attenuation: 7, adsr: [9, 0, 0, 8]}
  trombone:
    programs: [58]
    feedback: 6
    modulator: {attenuation: 23, adsr: [6, 3, 1, 6]}
    carrier: {attenuation: 7, adsr: [8, 0, 0, 8]}
  tuba:
    programs: [59]
    feedback: 6
    modulator: {attenuation: 29, adsr: [8, 6, 2, 7]}
    carrier: {attenuation: 3, adsr: [9, 4, 1, 8]}
  muted_trumpet:
    programs: [60]
    feedback: 5
    modulator: {attenuation: 18, adsr: [8, 4, 1, 6], wave: half}
    carrier: {multiple: 2, attenuation: 8, adsr: [8, 0, 0, 8]}
  french_horn:
    programs: [61]
    feedback: 6
    modulator: {attenuation: 34, adsr: [6, 0, 0, 5]}
    carrier: {attenuation: 5, adsr: [7, 0, 0, 7]}
  brass_section:
    programs: [62]
    feedback: 6
    modulator: {attenuation: 22, adsr: [7, 5, 1, 6], vibrato: true}
    carrier: {attenuation: 6, adsr: [9, 0, 0, 7]}
  synth_brass:
    programs: [63, 64]
    feedback: 6
    modulator: {attenuation: 20, adsr: [8, 4, 3, 6]}
    carrier: {attenuation: 8, adsr: [11, 0, 0, 7]}

  # Reeds
  high_saxophone:
    programs: [65, 66]
    feedback: 6
    modulator: {attenuation: 21, adsr: [8, 4, 1, 6], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [8, 0, 0, 8], vibrato: true}
  low_saxophone:
    programs: [67, 68]
    feedback: 6
    modulator: {attenuation: 21, adsr: [8, 4, 1, 6], wave: half, level_scaling: 1.5}
    carrier: {attenuation: 5, adsr: [8, 0, 0, 8]}
  oboe:
    programs: [69, 70]
    feedback: 2
    modulator: {attenuation: 30, adsr: [10, 0, 0, 6]}
    carrier: {multiple: 3, attenuation: 11, adsr: [8, 0, 0, 8], vibrato: true}
  bassoon:
    programs: [71]
    feedback: 3
    modulator: {attenuation: 27, adsr: [9, 0, 0, 6], level_scaling: 1.5}
    carrier: {multiple: 2, attenuation: 9, adsr: [8, 0, 0, 8]}
  clarinet:
    programs: [72]
    feedback: 4
    modulator: {multiple: 2, attenuation: 32, adsr: [9, 0, 0, 6], level_scaling: 1.5}
    carrier: {attenuation: 10, adsr: [8, 0, 0, 8]}

  # Pipes. Doubled multiples, an octave down, reach notes above the chip's highest pitch.
  piccolo:
    programs: [73]
    transpose: -12
    feedback: 3
    modulator: {multiple: 2, attenuation: 48, adsr: [9, 0, 0, 6]}
    carrier: {multiple: 2, attenuation: 6, adsr: [8, 0, 0, 8], tremolo: true}
  flute:
    programs: [74]
    transpose: -12
    feedback: 5
    modulator: {multiple: 2, attenuation: 40, adsr: [8, 5, 1, 6], tremolo: true}
    carrier: {multiple: 2, attenuation: 6, adsr: [8, 0, 0, 8]}
  recorder:
    programs: [75]
    feedback: 2
    modulator: {multiple: 2, attenuation: 44, adsr: [10, 6, 1, 6]}
    carrier: {attenuation: 8, adsr: [8, 0, 0, 8]}
  pan_flute:
    programs: [76, 77]
    feedback: 7
    modulator: {multiple: 2, attenuation: 27, adsr: [12, 8, 5, 6]}
    carrier: {attenuation: 8, adsr: [7, 0, 0, 7], tremolo: true}
  shakuhachi:
    programs: [78]
    feedback: 7
    modulator: {attenuation: 27, adsr: [10, 6, 4, 6]}
    carrier: {attenuation: 6, adsr: [6, 0, 0, 7], vibrato: true}
  whistle:
    programs: [79]
    transpose: -12
    modulator: {multiple: 2, attenuation: 60, adsr: [8, 0, 0, 6]}
    carrier: {multiple: 2, attenuation: 6, adsr: [7, 0, 0, 8], vibrato: true}
  ocarina:
    programs: [80]
    modulator: {multiple: 2, attenuation: 52, adsr: [10, 0, 0, 6]}
    carrier: {attenuation: 8, adsr: [8, 0, 0, 8]}

  # Synthesiser leads
  square_lead:
    programs: [81]
    feedback: 7
    modulator: {multiple: 2, attenuation: 31, adsr: [15, 0, 0, 7]}
    carrier: {attenuation: 10, adsr: [13, 0, 0, 9]}
  saw_lead:
    programs: [82, 88]
    feedback: 7
    modulator: {attenuation: 23, adsr: [15, 0, 0, 7], wave: half}
    carrier: {attenuation: 1, adsr: [13, 0, 0, 9]}
  calliope:
    programs: [83]
    feedback: 6
    modulator: {multiple: 2, attenuation: 32, adsr: [12, 7, 2, 6], vibrato: true}
    carrier: {attenuation: 9, adsr: [9, 0, 0, 8], tremolo: true}
  chiff_lead:
    programs: [84]
    feedback: 7
    modulator: {attenuation: 20, adsr: [15, 8, 5, 7]}
    carrier: {attenuation: 6, adsr: [11, 0, 0, 8]}
  charang:
    programs: [85]
    feedback: 5
    modulator: {multiple: 3, attenuation: 26, adsr: [14, 3, 2, 7], level_scaling: 1.5}
    carrier: {attenuation: 11, adsr: [14, 0, 0, 8], vibrato: true}
  fifths_lead:
    programs: [87]
    transpose: -12
    additive: true
    feedback: 6
    modulator: {multiple: 3, attenuation: 12, adsr: [13, 0, 0, 8]}
    carrier: {multiple: 2, attenuation: 9, adsr: [13, 0, 0, 8]}

  # Synthesiser pads
  new_age_pad:
    programs: [89]
    feedback: 1
    modulator: {multiple: 5, attenuation: 35, adsr: [14, 4, 4, 4]}
    carrier: {attenuation: 8, adsr: [9, 3, 2, 5], tremolo: true}
  warm_pad:
    programs: [90]
    feedback: 6
    modulator: {attenuation: 37, adsr: [4, 0, 0, 4], vibrato: true}
    carrier: {attenuation: 6, adsr: [5, 0, 0, 5]}
  polysynth:
    programs: [91]
    feedback: 7
    modulator: {attenuation: 23, adsr: [12, 4, 3, 5], vibrato: true, wave: half}
    carrier: {attenuation: 2, adsr: [10, 3, 1, 6]}
  bowed_glass:
    programs: [93, 95]
    feedback: 1
    modulator: {multiple: 4, attenuation: 42, adsr: [4, 0, 0, 4], tremolo: true}
    carrier: {attenuation: 8, adsr: [5, 0, 0, 5]}
  metallic_pad:
    programs: [94]
    feedback: 2
    modulator: {multiple: 7, attenuation: 36, adsr: [4, 0, 0, 4], vibrato: true, level_scaling: 1.5}
    carrier: {attenuation: 9, adsr: [5, 0, 0, 5]}
  sweep_pad:
    programs: [96]
    feedback: 6
    modulator: {attenuation: 21, adsr: [2, 2, 4, 4]}
    carrier: {attenuation: 6, adsr: [5, 0, 0, 5]}

  # Synthesiser effects
  rain:
    programs: [97]
    modulator: {multiple: 9, attenuation: 33, adsr: [15, 6, 8, 5], tremolo: true}
    carrier: {attenuation: 7, adsr: [14, 3, 15, 5], tremolo: true}
  soundtrack:
    programs: [98]
    transpose: -12
    additive: true
    feedback: 5
    modulator: {multiple: 3, attenuation: 13, adsr: [3, 0, 0, 5], vibrato: true}
    carrier: {multiple: 2, attenuation: 8, adsr: [4, 0, 0, 5]}
  crystal:
    programs: [99]
    modulator: {multiple: 7, attenuation: 35, adsr: [15, 4, 15, 5]}
    carrier: {attenuation: 8, adsr: [15, 4, 15, 5], vibrato: true}
  atmosphere:
    programs: [100, 101]
    feedback: 5
    modulator: {multiple: 2, attenuation: 29, adsr: [14, 4, 4, 4], vibrato: true}
    carrier: {attenuation: 8, adsr: [13, 3, 3, 5]}
  goblins:
    programs: [102]
    feedback: 5
    modulator: {multiple: 3, attenuation: 27, adsr: [2, 0, 0, 4], vibrato: true, tremolo: true}
    carrier: {attenuation: 7, adsr: [4, 0, 0, 5], vibrato: true}
  echoes:
    programs: [103, 104]
    feedback: 4
    modulator: {multiple: 2, attenuation: 33, adsr: [7, 3, 3, 4], tremolo: true}
    carrier: {attenuation: 7, adsr: [11, 3, 2, 5], tremolo: true, vibrato: true}

  # Folk instruments
  sitar:
    programs: [105]
    feedback: 3
    modulator: {multiple: 5, attenuation: 27, adsr: [9, 2, 4, 5], level_scaling: 1.5}
    carrier: {attenuation: 8, adsr: [15, 3, 15, 5], rate_scaling: true}
  banjo:
    programs: [106]
    feedback: 5
    modulator: {multiple: 3, attenuation: 22, adsr: [15, 5, 5, 7], level_scaling: 1.5}
    carrier: {attenuation: 6, adsr: [15, 4, 15, 7], rate_scaling: true}
  koto:
    programs: [107, 108]
    feedback: 4
    modulator: {multiple: 3, attenuation: 27, adsr: [15, 6, 6, 6]}
    carrier: {attenuation: 5, adsr: [15, 4, 15, 6], rate_scaling: true}
  kalimba:
    programs: [109]
    modulator: {multiple: 6, attenuation: 31, adsr: [15, 8, 15, 8]}
    carrier: {attenuation: 4, adsr: [14, 5, 15, 5]}
  bagpipe:
    programs: [110, 112]
    feedback: 4
    modulator: {attenuation: 22, adsr: [11, 0, 0, 7], level_scaling: 1.5}
    carrier: {multiple: 3, attenuation: 10, adsr: [9, 0, 0, 8]}

  # Percussive
  tinkle_bell:
    programs: [113]
    modulator: {multiple: 10, attenuation: 33, adsr: [15, 5, 15, 5]}
    carrier: {attenuation: 6, adsr: [15, 5, 15, 5]}
  agogo:
    programs: [114]
    transpose: -12
    modulator: {multiple: 5, attenuation: 31, adsr: [15, 6, 15, 6]}
    carrier: {multiple: 2, attenuation: 2, adsr: [15, 6, 15, 6]}
  steel_drum:
    programs: [115]
    feedback: 2
    modulator: {multiple: 2, attenuation: 31, adsr: [9, 5, 8, 5], vibrato: true}
    carrier: {attenuation: 5, adsr: [13, 5, 15, 5]}
  wood_block:
    programs: [116]
    transpose: -12
    modulator: {multiple: 5, attenuation: 26, adsr: [15, 9, 15, 9]}
    carrier: {multiple: 2, adsr: [15, 7, 15, 7]}
  taiko:
    programs: [117, 118]
    feedback: 6
    modulator: {multiple: 0.5, attenuation: 18, adsr: [15, 9, 15, 9]}
    carrier: {adsr: [15, 6, 15, 6]}
  synth_drum:
    programs: [119]
    feedback: 3
    modulator: {attenuation: 20, adsr: [15, 7, 15, 7]}
    carrier: {attenuation: 1, adsr: [15, 6, 15, 6]}
  reverse_cymbal:
    programs: [120]
    feedback: 7
    modulator: {multiple: 15, adsr: [15, 0, 0, 1]}
    carrier: {multiple: 12, adsr: [2, 0, 0, 9]}

  # Sound effects
  fret_noise:
    programs: [121]
    feedback: 7
    modulator: {multiple: 7, attenuation: 14, adsr: [15, 0, 0, 1]}
    carrier: {multiple: 4, attenuation: 1, adsr: [8, 8, 15, 8]}
  breath:
    programs: [122]
    feedback: 7
    modulator: {multiple: 5, attenuation: 4, adsr: [15, 0, 0, 1]}
    carrier: {attenuation: 8, adsr: [7, 6, 15, 7]}
  seashore:
    programs: [123, 127]
    feedback: 7
    modulator: {multiple: 15, adsr: [15, 0, 0, 1]}
    carrier: {attenuation: 12, adsr: [3, 0, 0, 5], tremolo: true}
  bird:
    programs: [124]
    modulator: {multiple: 0.5, attenuation: 36, adsr: [7, 7, 15, 7], vibrato: true}
    carrier: {multiple: 6, attenuation: 9, adsr: [8, 6, 15, 7], vibrato: true, tremolo: true}
  telephone:
    programs: [125]
    additive: true
    modulator: {multiple: 5, attenuation: 20, adsr: [15, 0, 0, 7], tremolo: true}
    carrier: {multiple: 4, attenuation: 20, adsr: [15, 0, 0, 7], tremolo: true}
  helicopter:
    programs: [126]
    transpose: -48
    feedback: 7
    modulator: {multiple: 15, adsr: [15, 0, 0, 1]}
    carrier: {multiple: 0.5, attenuation: 13, adsr: [5, 0, 0, 6], tremolo: true}
  gunshot:
    programs: [128]
    feedback: 7
    modulator: {multiple: 3, adsr: [15, 4, 15, 4]}
    carrier: {attenuation: 3, adsr: [15, 6, 15, 6]}

# Each of a drum's keys maps to the MIDI note that it sounds at.
drums:
  kick:
    keys: {35: 33, 36: 36}
    feedback: 4
    modulator: {attenuation: 14, adsr: [15, 8, 15, 8]}
    carrier: {attenuation: 1, adsr: [15, 6, 2, 8]}
  stick:
    keys: {31: 76, 37: 70, 32: 84, 33: 79, 85: 86}
    feedback: 5
    modulator: {multiple: 3, attenuation: 14, adsr: [15, 10, 15, 10]}
    carrier: {attenuation: 3, adsr: [15, 9, 15, 9]}
  snare:
    keys: {38: 54, 40: 57, 28: 62}
    feedback: 7
    modulator: {multiple: 2, adsr: [7, 5, 2, 8]}
    carrier: {adsr: [15, 7, 15, 7]}
  clap:
    keys: {39: 72}
    feedback: 7
    modulator: {multiple: 2, attenuation: 10, adsr: [15, 0, 15, 1]}
    carrier: {multiple: 2, attenuation: 4, adsr: [10, 7, 15, 7]}
  tom:
    keys: {41: 41, 43: 44, 45: 47, 47: 50, 48: 53, 50: 56}
    feedback: 5
    modulator: {attenuation: 22, adsr: [15, 8, 15, 8]}
    carrier: {adsr: [15, 6, 15, 6]}
  closed_hi_hat:
    keys: {42: 80, 44: 77}
    choke: 1
    feedback: 7
    modulator: {multiple: 7, attenuation: 13, adsr: [15, 0, 15, 1]}
    carrier: {multiple: 12, attenuation: 13, adsr: [15, 8, 15, 8]}
  open_hi_hat:
    keys: {46: 80}
    choke: 1
    feedback: 7
    modulator: {multiple: 7, attenuation: 13, adsr: [15, 0, 15, 1]}
    carrier: {multiple: 12, attenuation: 14, adsr: [14, 6, 15, 6]}
  crash:
    keys: {49: 77, 57: 75, 55: 82, 52: 70}
    feedback: 7
    modulator: {multiple: 7, attenuation: 12, adsr: [15, 1, 15, 1]}
    carrier: {multiple: 10, attenuation: 13, adsr: [13, 4, 4, 5]}
  ride:
    keys: {51: 78, 59: 76}
    feedback: 7
    modulator: {multiple: 7, attenuation: 15, adsr: [15, 1, 15, 1]}
    carrier: {multiple: 10, attenuation: 15, adsr: [15, 6, 3, 5]}
  bell:
    keys: {53: 74, 34: 84, 84: 93}
    modulator: {multiple: 7, attenuation: 28, adsr: [15, 5, 15, 5]}
    carrier: {multiple: 2, attenuation: 17, adsr: [15, 5, 15, 5]}
  tambourine:
    keys: {54: 85, 83: 88}
    feedback: 6
    modulator: {multiple: 5, attenuation: 14, adsr: [15, 0, 15, 1]}
    carrier: {multiple: 7, attenuation: 11, adsr: [11, 7, 15, 7]}
  cowbell:
    keys: {56: 61, 67: 69, 68: 64}
    modulator: {multiple: 3, attenuation: 30, adsr: [15, 6, 15, 6]}
    carrier: {multiple: 2, attenuation: 7, adsr: [15, 8, 3, 6]}
  rattle:
    keys: {58: 57, 29: 64, 30: 60}
    feedback: 7
    modulator: {multiple: 5, attenuation: 13, adsr: [15, 0, 15, 1], tremolo: true}
    carrier: {multiple: 4, attenuation: 13, adsr: [12, 6, 15, 6]}
  bongo:
    keys: {60: 67, 61: 62, 62: 63}
    feedback: 3
    modulator: {multiple: 2, attenuation: 27, adsr: [15, 10, 15, 10]}
    carrier: {attenuation: 4, adsr: [15, 8, 15, 8]}
  conga:
    keys: {63: 58, 64: 53, 86: 43, 87: 40}
    feedback: 3
    modulator: {attenuation: 26, adsr: [15, 9, 15, 9]}
    carrier: {attenuation: 5, adsr: [15, 7, 15, 7]}
  timbale:
    keys: {65: 64, 66: 58}
    feedback: 5
    modulator: {multiple: 3, attenuation: 22, adsr: [15, 7, 15, 7]}
    carrier: {attenuation: 11, adsr: [15, 7, 15, 7]}
  shaker:
    keys: {69: 81, 70: 86, 82: 83}
    feedback: 7
    modulator: {multiple: 7, attenuation: 11, adsr: [15, 0, 15, 1]}
    carrier: {multiple: 9, attenuation: 14, adsr: [8, 8, 15, 8]}
  short_whistle:
    keys: {71: 98}
    choke: 2
    modulator: {attenuation: 63, adsr: [15, 0, 15, 1]}
    carrier: {attenuation: 16, adsr: [10, 5, 2, 9], vibrato: true}
  long_whistle:
    keys: {72: 95}
    choke: 2
    modulator: {attenuation: 63, adsr: [15, 0, 15, 1]}
    carrier: {attenuation: 21, adsr: [10, 3, 2, 9], vibrato: true}
  short_guiro:
    keys: {73: 31}
    choke: 3
    feedback: 3
    modulator: {attenuation: 8, adsr: [15, 0, 15, 1], wave: quarter}
    carrier: {multiple: 15, attenuation: 15, adsr: [9, 6, 2, 9]}
  long_guiro:
    keys: {74: 27}
    choke: 3
    feedback: 3
    modulator: {attenuation: 8, adsr: [15, 0, 15, 1], wave: quarter}
    carrier: {multiple: 15, attenuation: 19, adsr: [7, 4, 2, 9]}
  wood:
    keys: {75: 99, 76: 81, 77: 76, 27: 90}
    modulator: {multiple: 3, attenuation: 34, adsr: [15, 11, 15, 11]}
    carrier: {attenuation: 6, adsr: [15, 8, 15, 8]}
  cuica:
    keys: {78: 74, 79: 62}
    choke: 4
    feedback: 2
    modulator: {attenuation: 32, adsr: [6, 7, 15, 7], vibrato: true}
    carrier: {attenuation: 9, adsr: [8, 7, 15, 7], vibrato: true}
  muted_triangle:
    keys: {80: 99}
    choke: 5
    modulator: {multiple: 7, attenuation: 36, adsr: [15, 6, 15, 6]}
    carrier: {multiple: 2, attenuation: 8, adsr: [15, 7, 15, 7]}
  open_triangle:
    keys: {81: 99}
    choke: 5
    modulator: {multiple: 7, attenuation: 36, adsr: [15, 3, 15, 3]}
    carrier: {multiple: 2, attenuation: 15, adsr: [15, 5, 15, 5]}
