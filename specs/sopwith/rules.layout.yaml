# Sopwith's rules, and the state that they act on. A change here changes how replays play.
# Time is in moves, 12.14 to a second. Places are in pixels, and speeds in pixels a move.
#
# The modes of 1984 follow the Author's Edition, except in these ways:
# - A roll takes a fresh press, and only a fresh press cancels the way home: held keys did harm.
# - From the runway a plane flies itself until it is steered, and one press recovers from a stall,
#   so that no advice depends on timing. For the same reason a novice has an instructor for the
#   lessons, is not harmed by their own bombs, and never hovers.
# - Computer pilots and the autopilot fly a copy of the plane ten moves ahead, and never slide, so
#   they keep off the ground at every level. The autopilot flies a wounded plane as well as a whole
#   one, since a repair is the reason to go home.
# - Enemy pilots give way, take a moment to aim, and leave a moment between two hits, so that a
#   dogfight ends by gunfire and a player has time to break.
# - Bombs don't drop while parked, runways and footings take no craters, and a parked plane can't be
#   rammed, so nothing blocks an airfield.
# - Flak scatters, and fires at both teams, to be fair in a network match.
# - The birds of a burst flock leave after a while, or they would fill the pool.
# When the pool runs short, smoke, debris, flak and birds are dropped first, and then new shots, which
# cost no ammunition. A plane always has its slot.
include: terrain.layout.yaml
align: natural
constants:
  rules_revision: 2 # raise it when the C or a sprite's outline changes the rules
  ticks_a_move: 6 # of the 72.8 Hz timer
  second: 12
  object_limit: 100
  weapon_reserve: 14 # slots that smoke, debris and birds leave free
  half_size: 8 # of a plane, a building, an ox or a flock

  # Flight
  headings: 16 # from east, anticlockwise
  heading_up: headings / 4
  heading_west: headings / 2
  heading_down: 3 * headings / 4
  full_throttle: 4
  first_least_speed: 4 # and one more for each level
  fastest_level: 5 # after this, a loop would no longer fit the sky
  speed_period: 4
  novice_least_speed: 3
  ceiling: world_height - half_size
  stall_pitch: -2
  spin_period: 6
  parked_height: 6
  home_reach: 16
  wreck_moves: 10
  wreck_near_home: 32 # a wreck this close lasts twice as long
  solo_planes: 5
  versus_planes: 10

  # Help for a player. From the runway, and after a stall, a plane flies itself until it is steered.
  take_off_run: 72 # then it lifts off
  take_off_run_a_level: 10 # sooner, as it is faster
  hands_off_height: 120 # with room for a loop either way
  recovery_moves: 3 * second # after a stall, in which pushing down again does not take over
  take_off_mercy: 5 * second # in which the computer and the birds leave a player alone
  lesson_gap: 5 * second / 2
  lesson_trial: 2 * second / 3 # of a first climb or dive, before the instructor levels off
  lesson_moves: 6 * second # after which a lesson is dropped, learnt or not

  # Whatever falls
  fall_period: 5
  debris_fall_period: 3
  top_sink: 10

  # Supplies and weapons
  full_fuel: 9000
  fuel_refill: 90
  spare_fuel: 1100 # on top of the way home, when a pilot is told to turn back
  full_bullets: 200
  bullet_refill: 2
  full_rack: 5 # bombs, missiles or flares
  rack_refill_period: 20
  bullet_speed: 10 # and the plane's, and one more for each level
  bullet_moves: 10
  bullet_samples: 4 # points tested along each move, so that it can't jump a target
  cockpit_reach: 3 # a shot this near to a plane's centre hits, even between the struts
  bomb_interval: 10
  # The 1984 bomb travels 200 from a safe height, and so must go before its target is on the screen.
  # A mission's travels about 110.
  mission_bomb_percent: 75 # of the plane's forward speed
  mission_fall_period: 4
  bomb_drop: 9 # from the plane's centre
  arming_moves: 8 # before a bomb or a missile can hit the plane that it left
  missile_moves: 50
  missile_interval: 10
  flare_moves: 24
  flare_speed: 3

  # Blasts
  blast_fragments: 8
  plane_fragments: 3
  fragment_speed: 4
  flash_moves: 5
  smoke_moves: 12
  smoulder_moves: 64
  smoulder_period: 4
  crater_depth_limit: 20
  crater_floor: 20

  # Buildings
  bullet_damage: 10
  flak_range: 60
  flak_range_a_level: 15
  flak_range_limit: 150
  flak_lead: 4
  flak_scatter: 14
  shell_speed: 7 # a battery's: slow enough to be seen and dodged
  shell_moves: 22
  shell_mercy: 2 * second # after its hit, or a collision, in which no other does more harm
  burst_gap: 4 # a pause that starts a new burst of the gun, as the tally counts them
  burst_limit: second # and so does firing for longer than this

  # Animals
  flock_count: 4
  flock_height: 190
  flock_speed: 2
  flock_margin: 370
  flock_birds: 8
  bird_speed: 2
  bird_turn_period: 16
  scatter_moves: 6 # while the birds of a burst flock harm nothing
  scattered_bird_moves: 150 # then they leave
  gored_moves: 8

  # Computer pilots
  strip_width: 8 # they see the ground in strips
  strip_count: world_width / strip_width
  ground_margin: half_size + 2
  cruising_height: 150
  chase_range: 160
  tail_distance: 32
  enemy_missile_interval: 60
  under_the_birds: 170
  bombing_range: 460

  # Scores and endings
  plane_points: 50
  bird_points: 25
  ox_points: 200
  plane_bonus: 25 # for the first plane left, and that much more for each after it
  bonus_period: 10
  winning_moves: 72
  ending_moves: 5 * second
  versus_moves: 10 * 60 * second
  award_limit: 6 # the latest, which are kept to be shown
enums:
  game_mode: [novice, expert, computer, versus, campaign] # in the order of --mode
  phase: [playing, won, ending, over]
  team: [cyan, magenta]
  # Those before `plane` hit things, and those from it to `flare` can be hit.
  kind: [bullet, flak, bomb, debris, missile, plane, building, ox, flock, bird, flare, ruin, smoke, flash]
  status: [parked, flying, falling, wrecked, gone] # a computer pilot with no plane is gone
  lesson: [climb, dive, bomb, gun, turn, roll, home, done]
  outcome: [undecided, won, no_planes, base_lost, escaped, too_late] # of a mission
flags:
  # For a win; for one with no plane lost; within the map's par; and with marksman_percents of hits.
  medal: [victory, survivor, swift, marksman]
structs:
  motion:
    - x: fix16.16
    - y: fix16.16
    - dx: fix8.8
    - dy: fix8.8
  object:
    - motion: motion
    - age: u16
    - frame: u16 # of the sprites and their masks
    - damage: u16 # of a building
    - kind: kind
    - seat: u8 # who flies it, or who is to blame for it
    - team: team
    - variant: u8 # a building's kind, a missile's heading, whether a bird will leave, or flak is a shell
    - site: u8 # a building's place in the map's list
    - mark: u8 # whether a building is a target, or which burst a bullet is of
  flight:
    - motion: motion
    - heading: u8
    - inverted: u8 # pulling up turns clockwise, as it does when upright and flying west
    - speed: u8
    - least_speed: u8
    - throttle: u8
    - clock: u8
    - stalled: u8 # 0, or moves until the spin mirrors the plane
    - wounded: u8
    - novice: u8
    - wind: i8
  pilot:
    - flight: flight
    - score: i32
    - plane: u16 # its link in the pool
    - actions: u16 # the last that arrived
    - status_moves: u16 # since it parked or took off
    - fuel: i16
    - bullets: i16
    - bombs: u8
    - missiles: u8
    - flares: u8
    - planes: u8 # with none, a ghost
    - status: status
    - team: team
    - human: u8
    - homing: u8
    - hands_off: u8
    - recovering: u8 # moves left
    - mercy: u8 # moves left
    - aim: u8 # how long a computer pilot has had its prey in its sights
    - wounded_moves: u8 # since it was
    - bombed_moves: u8 # since its last bomb
    - lesson: lesson
    - lesson_moves: u8
    - instructed: u8 # moves left of a notice that the instructor has taken the controls
    - turn: i8 # in the last move
    - wait: u8 # moves until a wreck is replaced, or a falling plane sinks faster
    - bomb_wait: u8
    - missile_wait: u8
    - flare_wait: u8
    - firing: u8
    - sortie: u8 # counts the times that it has been parked
    - holes: u8
    - splats: u8
    - gored: u8 # moves left
  temper: # of a computer pilot
    - speed: i8 # in a mission, beside the player's
    - sprint: u8 # more, while it closes in
    - agility: u8 # moves in every four in which it may turn hard after its prey
    - aim: u8 # moves with the prey in its sights before it fires
    - gun_period: u8
    - mercy: u8 # moves that a player gets after being hit
  make: # of a building
    - bullets: u8 # in quick succession, to destroy it in a mission; with 0, none do in any mode
    - fragments: {type: u8, default: blast_fragments}
    - fragment_speed: {type: u8, default: fragment_speed}
  gunnery: # of a battery or a ship
    - range: u8
    - reload: u8
    - scatter: u8
  setup:
    - mode: game_mode
    - humans: u8
    - map: u8
    - level: u8
    - missiles: u8
  award: # points won or lost, and where
    - clock: u32 # the world's, at the time
    - x: i16
    - y: i16
    - points: i16 # 0 for no award
    - seat: u8 # whose score changed
  tally: # what the player has done, in a mission or over all the levels of a solo game
    - moves: u32 # until it was decided
    - attacks: u16 # bombs, missiles and bursts of the gun
    - hits: u16 # attacks that struck the enemy
    - burst: u8 # counts them
    - burst_moves: u8 # since it began
    - quiet_moves: u8 # since the last bullet
    - burst_that_hit: u8
    - buildings: u8 # the enemy's, destroyed
    - planes: u8 # the enemy's, downed
    - planes_lost: u8
    - outcome: outcome
    - medals: medal # once it is won
  world:
    - generator: u32
    - clock: u32 # moves in this level
    - setup: setup
    - level: u8
    - phase: phase
    - phase_moves: u8
    - pilot_count: u8
    - standing: u8[team_count] # buildings
    - targets: u8 # enemy buildings that must still be destroyed
    - site_count: u8 # the pool's first items are the buildings, or their ruins
    - next_award: u8
    - awards: award[award_limit]
    - tally: tally
    - map: map
    - pilots: pilot[seat_count]
    - objects: objects
    - ground: u8[world_width]
    - dug: u8[world_width] # crater_depth_limit where nothing may dig
    - safe_heights: u8[strip_count] # the lowest that a computer pilot will fly
pools:
  objects: {kind: list, type: object, capacity: object_limit}
tables:
  tempers: # by skill
    type: temper
    rows:
      - {speed: 0, sprint: 2, agility: 3, aim: 4, gun_period: 3, mercy: 2 * second} # regular
      - {speed: -1, sprint: 2, agility: 2, aim: 8, gun_period: 4, mercy: 3 * second} # rookie
      - {speed: 0, sprint: 2, agility: 4, aim: 2, gun_period: 2, mercy: 3 * second / 2} # veteran
      - {speed: 0, sprint: 3, agility: 4, aim: 0, gun_period: 1, mercy: second} # ace
      - {gun_period: 1} # nobody
  skill_by_level: {type: skill, rows: [regular, veteran, veteran, ace, ace, ace]} # outside missions
  gunneries: # by a map's flak, from 1
    type: gunnery
    rows:
      - {range: 120, reload: 30, scatter: 22}
      - {range: 135, reload: 20, scatter: 16}
      - {range: 150, reload: 14, scatter: 12}
  sines: # of each heading
    type: fix8.8
    rows: [0, 0.383, 0.707, 0.924, 1, 0.924, 0.707, 0.383, 0, -0.383, -0.707, -0.924, -1, -0.924, -0.707, -0.383]
  crater_depths: {type: u8, rows: [1, 2, 2, 3, 3, 2, 2, 1]}
  building_points: {type: u8, rows: [100, 100, 200, 100, 150, 250, 150, 100]} # by building_kind
  marksman_percents: {type: u8, rows: [60, 35, 55]} # by goal, as planes are harder to hit
  makes: # by building_kind
    type: make
    rows:
      - {bullets: 4} # hangar
      - {bullets: 7} # factory
      - {bullets: 2, fragments: 15, fragment_speed: 6} # fuel
      - {bullets: 7} # tank
      - {bullets: 5} # battery
      - {bullets: 0} # ship
      - {bullets: 3, fragments: 0} # balloon
      - {bullets: 2} # lorry
  bumps: # roughen every slope
    type: i8
    rows: [0, 0, 1, 1, 1, 2, 2, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, -1, -1, -1, -2, -2, -1, -1, -1, 0, 0, 0, 0, -1, -1, 0,
           0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 2, 2, 2, 1, 1, 0, 0, 0, -1, -1, -1, 0, 0, -1, -2, -2, -2, -1, -1, -1, 0]
