# The gallery's rules, and the state that they act on. A change here changes how replays play.
# Time is in frames of 1/72.8 s. Places are in pixels unless they say subpixels.
# The folder `rules` has how targets move, and all of Endless.
include: rules/stages.layout.yaml
align: natural
constants:
  rules_revision: 2 # raise it when the C changes the rules

  level_count: 3
  rounds_a_level: 5
  round_count: level_count * rounds_a_level
  bullets_a_round: 3

  burst_frames: 36
  least_start_distance: 50 # across, from the aim, so that a target never starts under it

  banner_frames: 3 * second / 2
  least_wait: second / 2
  most_wait: 5 * second / 4
  after_round_frames: second / 2
  leave_frames: 39
  score_lock_frames: second # a late shot must not dismiss the score screen

  # The keys move the aim slowly at first, for fine work. Subpixels a frame.
  aim_first_speed: 160
  aim_acceleration: 40
  aim_top_speed: 900

  speed_bonus: 100 # for a hit at once, falling to nothing as time runs out
  first_shot_bonus: 50

  verdict_frames: 3 * second # that its result is shown before a rematch is offered
  no_hit: 0xFFFF

  menu_left: 100
  menu_right: 220
  menu_middle: 144
  menu_pitch: 12
enums:
  game_mode: [arcade, practice, versus, endless] # in the order of the menu and of --mode
  # On two pages.
  menu_item: [arcade, practice, versus, endless, more, quit, help, controls, scores, back]
  scene: [title, help, range, score, waiting, verdict, endless]
  phase: [banner, waiting, growing, roaming, shrinking, bursting, over]
  outcome: [none, hit, escaped, lost] # lost: to the rival
  versus_kind: [server, update, goodbye] # the lobby has the other four messages
  ending: [none, finished, out_of_frames, rival_left, left]
  # What a frame tells the presentation, as bit numbers. `asked` is for the menu item in hand.
  event: [entered, moved, chose, asked, round, appeared, fired, dry, missed, hit, bullseye, escaped,
          beaten, decided, match_over, match_played]
structs:
  round_rule:
    - path: path
    - speed: u16 # subpixels a frame
    - frames: u16 # the time limit
  level_rule:
    - points: u16 # for a hit; a bullseye doubles it
  medal_rule:
    - least_score: u32
    - least_bullseyes: u8

  aim:
    - at: vector
    - pointer: place # where the mouse was
    - speed: i32
  shot:
    - at: place
    - age: u16
    - points: u16
    - missed: u8
    - bullseye: u8
  tally:
    - score: i32
    - hits: u16
    - misses: u16 # shots that went wide
    - escapes: u16
    - bullseyes: u16
    - outcomes: outcome[round_count]

  claim: # how a round went for one player
    - frame: u16 # of the hit, from when the target appeared on that player's screen; or no_hit
    - distance: u16 # squared, from the target's centre
  versus_message: # little-endian
    - kind: versus_kind
    - round: u8 # server, update
    - hits: u8[2] # goodbye: each seat's
    - seed: u32 # server: gives the wait, and the target's place and path
    - claim: claim # update
    - ending: ending # goodbye: finished, out_of_frames or left
  standing: # what both machines come to agree on
    - seed: u32 # of the last round to be announced
    - announced: u8 # rounds
    - decided: u8
    - hits: u8[2]
  versus:
    - standing: standing
    - generator: u32 # the server's
    - frames_left: u32 # the server's
    - claims: claim[2][round_count]
    - claimed: u8[2] # rounds
    - seat: u8 # 0 is the server
    - begun: u8 # rounds
    - clock: u16 # frames since the target appeared
    - ending: ending
    - outbox_count: u8
    - outbox: versus_message[3] # to send after this frame

  gallery:
    - generator: u32
    - events: u32
    - scene: scene
    - next_scene: scene
    - leaving: u16 # frames until next_scene, or 0
    - scene_frames: u32
    - menu_item: menu_item
    - mode: game_mode
    - round: u8 # counted through all the levels
    - phase: phase
    - phase_frames: u16
    - wait_frames: u16
    - time_left: u16
    - bullets: u8
    - rule: u8 # the target's row of round_rules
    - aim: aim
    - target: target
    - shot: shot
    - tally: tally
    - versus: versus
    - endless: endless
tables:
  level_rules:
    type: level_rule
    rows: [{points: 100}, {points: 150}, {points: 200}]
  round_rules:
    type: round_rule
    rows:
      - {path: glide, speed: 110, frames: 5 * second}
      - {path: glide, speed: 170, frames: 5 * second}
      - {path: bob, speed: 170, frames: 9 * second / 2}
      - {path: bounce, speed: 210, frames: 4 * second}
      - {path: bob, speed: 260, frames: 4 * second}

      - {path: bounce, speed: 260, frames: 4 * second}
      - {path: dart, speed: 480, frames: 4 * second}
      - {path: hop, speed: 220, frames: 7 * second / 2}
      - {path: dart, speed: 620, frames: 7 * second / 2}
      - {path: hop, speed: 320, frames: 3 * second}

      - {path: bob, speed: 400, frames: 3 * second}
      - {path: zigzag, speed: 360, frames: 3 * second}
      - {path: dart, speed: 860, frames: 3 * second}
      - {path: bounce, speed: 500, frames: 5 * second / 2}
      - {path: zigzag, speed: 500, frames: 5 * second / 2}
  medal_rules: # in the order of the medals' pictures
    type: medal_rule
    rows:
      - {least_score: 0}
      - {least_score: 1800}
      - {least_score: 3000}
      - {least_score: 4200, least_bullseyes: 5} # speed alone can reach the score
  endless_medal_rules: # about what the benchmark's novice, regular and good players score
    type: medal_rule
    rows: [{least_score: 0}, {least_score: 30000}, {least_score: 150000}, {least_score: 750000}]
