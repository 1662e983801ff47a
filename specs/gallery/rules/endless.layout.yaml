# Endless: its rules, what its tables mean, and its state. stages.layout.yaml has the waves.
include: targets.layout.yaml
align: natural
constants:
  most_lives: 3
  # Added to every fuse when a life is lost: time to look up, reload and clear a volley, so that one
  # lapse costs one life.
  mercy_frames: 3 * second
  warning_frames: 7 * second / 4 # a fuse shows for this long, and none is ever shorter

  # The revolver loads a bullet at a time, and can fire between them.
  chambers: 6
  opening_frames: 12 # until the first bullet
  fumble_frames: 26 # the same, if it was fired empty: to reload in time is quicker
  frames_a_bullet: 5
  # Spraying jams it. A miss is hasty if it comes sooner after a shot than anyone could aim.
  hasty_frames: second / 4
  hasty_misses_a_jam: 2 # since it was last full
  jam_frames: 5 * second / 4 # until the first bullet

  # A run is the hits since the last miss or lost life. A bullseye counts as two.
  hits_a_step: 5
  top_multiplier: 8
  perfect_points: 1000 # for a wave with no miss, no lost life and no plate left whole
  prop_points: 50 # for the first hit on each piece of scenery in a stage
  explorer_points: 2500 # for finding them all
  boss_hit_points: 50 # for each point of its health
  boss_bullseye_damage: 3
  # He guards for the rest of a move, and hurries it, once it has cost him this share of his health.
  # So the best shot still meets all of his pattern.
  boss_shares: 7
  boss_hurry: 2

  # The pace is a percentage. Fuses and the gaps between targets shrink by it, and speeds grow by
  # half as much, since a crowd is more fun than a blur.
  first_pace: 72
  pace_a_wave: 4
  pace_a_pattern: 8 # each time that a boss starts its moves again, so no fight can be spun out
  top_pace: 600
  volley_frames: 6 # from one of a volley to the next
  hurry: 4 # with nothing to shoot, the next target comes this many times as soon

  gift_frames: 7 * second # that the clock and the belt last
  prize_speed: 120
  keg_reach: 110
  frames_a_link: 5 # between the targets that a keg takes with it
  stir_frames: 54 # that a piece of scenery moves for

  # With keys or a stick, the sight rides on a target that it is let go near.
  assist_margin: 8
  assist_pull: 200 # subpixels a frame

  # More than this many at once could not be read, nor drawn on a slow PC. The rest wait.
  most_standing: 6
  figure_slots: 8 # those, and the ones that are bursting
  elbow_room: 52 # that a target looks for, when it may start anywhere
  struck_frames: 40
  forgiving_frames: 14 # a shot at what has only just burst is no miss

  wave_banner_frames: 3 * second / 2
  tip_banner_frames: 4 * second
  least_tip_frames: 2 * second # if its example has been shot
  example_x: 160
  example_y: 106
  cleared_frames: second
  boss_fall_frames: 3 * second
  lost_frames: 5 * second / 2
  flinch_frames: 10
  arrival_frames: 24
  boss_first_x: 160 # under his banner
  boss_first_y: 124

  waves_a_stage: 5 # and then the boss
  groups_a_wave: 5
  props_a_stage: 7
  moves_a_pattern: 8
  nobody: 0xFF
enums:
  # A foe takes a life when its fuse burns down. A friend takes one if it is shot. A wave waits for
  # its foes and trinkets, and a prize stays on after it.
  role: [foe, trinket, prize, friend]
  kind: [grunt, armoured, runt, missile, plate, keg, coin, heart, clock, belt, friend]
  # On the ring, a volley is spaced round the range. From a boss, its place is from his middle.
  origin: [anywhere, place, ring, boss]
  stance: [open, throwing, guarded]
  figure_state: [absent, growing, standing, shrinking, struck]
  endless_phase: [banner, fight, cleared, lost]
  # What a frame tells the presentation, as bit numbers, and the most important first.
  cue: [hurt, wronged, exploded, boss_angered, jammed, hit, smashed, gifted, clanged, boss_hit, stirred, missed,
        multiplied, bullseye, fired, dry, loaded, closed, warned, thrown, appeared, revealed,
        run_broken, banner, cleared]
structs:
  kind_rule:
    - role: role
    - radius: u8
    - bullseye: u8 # its radius, or 0. A bullseye pays double, and goes through armour.
    - armour: u8 # hits that it shrugs off
    - points: u16
    - frames: u16 # a foe's fuse, or how long anything else stays
    - cue: cue # when it is hit
  group: # targets of one kind, in volleys that each come nearly at once
    - kind: kind
    - count: u8 # in all
    - volley: {type: u8, min: 1, max: most_standing, default: 1}
    - path: path
    - origin: origin
    - lap: u8 # it joins the wave after this many trips through all the stages
    - speed: u16 # subpixels a frame
    - start: u16 # frames into the wave or the move
    - gap: u16 # frames from one volley to the next
    - place: place # of each volley's first
    - step: place # from one's place to the next
  wave:
    - name: char[16]
    - tip: char[40] # shown on the first lap, with one of `shows` to try a shot at
    - names_reload: u8 # 1: the tip ends with the player's key for that
    - shows: kind
    - hides: {type: kind, default: coin} # in one piece of the scenery, which twinkles
    - groups: group[groups_a_wave]
  move: # of a boss
    - stance: stance
    - leaps: u8 # 1: it is there at once, and does not travel
    - waits: u8 # 1: the move lasts until its foes are gone
    - frames: u16 # 0 ends the pattern
    - to: place
    - group: group
  boss_rule:
    - name: char[16]
    - tip: char[40]
    - health: u8
    - health_a_lap: u8
    - radius: u8
    - bullseye: u8
    - heart: place # where its bullseye is, from its middle
    - points: u16
    - hides: kind
    - patterns: move[2][moves_a_pattern] # calm; and angry, from half health
  prop: # a piece of scenery: its middle, and how far a hit may be from that
    - at: place
    - reach: place
  stage:
    - waves: wave[waves_a_stage]
    - boss: boss_rule
    - props: prop[props_a_stage]

  figure: # anything on the range that can be shot, but the boss and the scenery
    - target: target
    - frames_left: u16 # of its fuse or its stay
    - age: u16 # frames in this state
    - points: u16 # that it paid
    - kind: kind
    - state: figure_state
    - armour: u8
    - doom: u8 # frames until a keg's blast reaches it, or 0
    - bullseye: u8
    - is_free: u8 # a boss's: it pays nothing, or a long fight would pay
  boss:
    - at: vector
    - from: vector # where this move began
    - health: u8
    - full_health: u8
    - wounds: u8 # in this move
    - is_angry: u8
    - move: u8
    - flinch: u8 # frames
    - arrival: u8 # frames that a leap still shows for
    - left: place # where he leapt from
  gun:
    - bullets: u8
    - loading: u8 # frames until the next bullet, or 0
    - hasty_misses: u8
    - by_keys: u8 # the keys or the stick moved the aim last
  scenery:
    - found: u8 # a bit for each prop
    - hiding: u8 # the prop with the prize, or nobody
    - stirred: u8 # the prop that moves, or nobody
    - age: u8 # frames since it was hit
  endless:
    - cues: u32
    - clock: i32 # in hundredths of a frame of the wave or the move, so it runs at the pace
    - bonus: u32 # that the wave's end paid
    - wave: u16 # counted from 0 through all the laps, and the bosses too
    - pace: u16
    - phase_frames: u16
    - run: u16
    - best_run: u16
    - slow_frames: u16 # left of the clock
    - belt_frames: u16 # left of the belt
    - hurt_age: u16 # frames since a life was lost; nothing new comes until mercy_frames
    - hurt_at: place
    - hurt_by: kind
    - phase: endless_phase
    - lives: u8
    - is_mirrored: u8
    - is_perfect: u8
    - made: u8[groups_a_wave] # of each group
    - gun: gun
    - scenery: scenery
    - boss: boss
    - figures: figure[figure_slots]
tables:
  kind_rules: # in the order of `kind`
    type: kind_rule
    rows:
      grunt: {role: foe, radius: target_radius, bullseye: bullseye_radius, points: 100, frames: 5 * second, cue: hit}
      armoured: {role: foe, radius: target_radius, bullseye: bullseye_radius, armour: 1, points: 200, frames: 6 * second, cue: hit}
      runt: {role: foe, radius: 17, bullseye: 5, points: 150, frames: 11 * second / 2, cue: hit}
      missile: {role: foe, radius: 18, frames: 4 * second, cue: smashed}
      plate: {role: trinket, radius: 14, bullseye: 5, points: 100, frames: toss_frames, cue: smashed}
      keg: {role: trinket, radius: 16, points: 100, frames: 4 * second, cue: exploded}
      coin: {role: prize, radius: 14, points: 500, frames: 4 * second, cue: gifted}
      heart: {role: prize, radius: 14, points: 250, frames: 5 * second, cue: gifted} # a life
      clock: {role: prize, radius: 14, points: 100, frames: 5 * second, cue: gifted} # half speed
      belt: {role: prize, radius: 14, points: 100, frames: 5 * second, cue: gifted} # no reloading
      # Smaller than its picture, so that a graze is forgiven.
      friend: {role: friend, radius: 16, frames: 5 * second, cue: wronged}
  ring_places: # clockwise, on the circle that passes through the range's top and bottom
    type: place
    rows: [[160, 48], [208, 54], [243, 72], [256, 96], [243, 120], [208, 138],
           [160, 144], [112, 138], [77, 120], [64, 96], [77, 72], [112, 54]]
