# Where things go on the gallery's screens, and in which colours. None of it affects play.
align: natural
constants:
  # The palette's fixed entries.
  colour_plate: 1
  colour_white: 2
  colour_gold: 3
  colour_dim: 4
  colour_red: 5
  colour_green: 6
  colour_shadow: 7
  colour_blue: 8

  fade_frames: 18
  menu_top: 108
  menu_height: 71
  footer_y: 190

  # The counter's four plates.
  plate_top: 183
  plate_height: 13
  score_left: 6
  score_width: 76
  markers_left: 88
  markers_width: 76
  timer_left: 170
  timer_width: 86
  bullets_left: 262
  bullets_width: 52

  # The booth's panel, for help and the score.
  panel_left: 60
  panel_top: 24
  panel_headline_y: 28

  banner_y: 70
  recoil_frames: 6
  frames_a_puff: 5
  frames_a_flap: 8
  points_frames: 56
  frames_a_score_line: 14
