# The rules of Battle in the Blue, and the state that they act on. A change here changes how
# replays play. Time is in frames of 1/36.4 s. Distances are in pixels, and speeds in subpixels a
# frame. An angle is 65,536ths of a turn, clockwise from north.
align: natural
constants:
  rules_revision: 4 # raise it when the C changes the rules
  second: 36
  subpixels: 256 # to a pixel
  degree: 182
  quarter_turn: 16384
  half_turn: 32768
  sine_unit: 4096
  percent: 100

  map_scale: 5 # the map is this many screens each way: 5 is 1600x1000, and 2 is 640x400
  ship_limit: 4 # in a match on the open sea, which is one for each seat
  vessel_limit: 14 # in a scenario, with its batteries and those that come later
  least_ships: 2
  afloat_limit: 8 # more wait to join, so that a slow PC keeps up
  nobody: vessel_limit
  start_unevenness: 10 * degree
  # Ships start on an oval of the screen's shape, all sailing round it the same way.
  start_across: 130
  start_down: 70

  # A scenario's map. Each corner of a tile is deep water, shoal or land, for half a tile around.
  tile_size: 16
  chart_columns: 64 # the most tiles across
  chart_rows: 48
  waypoint_limit: 8
  haven_radius: 40
  border_width: 16 # that ships keep from a scenario's edge, where the view stops, so that they show
  entrance_margin: 30 # how far outside the player's view an attacker joins the battle
  route_square: 2 * tile_size # captains find only channels with this much clear water
  route_rows: chart_rows / 2
  shoal_speed: 45 # the most that a deep hull makes over a shoal
  shoal_drag: 4
  grounding_least_speed: 55 # a slower touch is not felt
  shore_push: 90
  grounding_damage: 40 # for striking land at full speed

  # The middle of a seat's view of the sea.
  view_centre_x: 160
  view_centre_y: 85
  view_half_height: 75
  # The view leans half way to a target within `lean_reach`, and otherwise looks ahead.
  lean_reach_x: 290
  lean_reach_y: 170
  lean_most_x: 116
  lean_most_y: 48
  lean_ahead: 36
  lean_yield_percent: 55 # of the most, that is given up astern where there may be land ahead
  pick_radius: 22 # a click this near a ship is aimed at that ship
  aim_half_length: 15 # and at a part of it no further than these from its centre
  aim_half_beam: 3

  # The storm lies beyond the map's edge, then closes in until no calm water is left.
  storm_start: 120 * second
  storm_closing: 180 * second
  storm_interval: 3 # frames for each point of damage

  # In a stormy scenario the only calm is the eye, which starts round the player.
  eye_speed: 44
  eye_first_reach: 190 # from its middle to each side
  eye_last_reach: 120
  eye_narrowing: 2 * second # for each pixel
  eye_height_percent: 66

  # At night the enemy sees the player only from so far, and more for its wake or its guns' flash.
  night_sight: 40
  night_wake_sight: 45 # at a battleship's full speed
  night_flash_sight: 170
  night_lock_range: 130
  alarm_frames: 5 * second

  hull_strength: 1000
  half_length: 18
  half_beam: 6
  bow_taper: 6 # the last pixels of the bow are half as wide
  acceleration: 1
  rudder_frames: 10 # from amidships to hard over
  engine_loss_percent: 35 # of the speed, for each wrecked engine room
  steering_loss_percent: 38 # of the rate of turn, for each wrecked steering gear
  flooding_interval: 9 # frames for each point of damage, with a wrecked bow at over slow speed
  repair_interval: 9 # frames for each point mended, at slow speed or less
  sinking_frames: 4 * second
  ending_frames: sinking_frames + second

  first_reload: second
  first_tube_reload: 5 * second
  # The computer's vessels in a scenario take longer, so that the player can read the orders.
  first_salvo: 4 * second
  first_torpedo: 9 * second
  shells_carried: 160
  shells_a_turret: 2
  barrel_length: 7
  gun_range: 150
  gun_reload: 5 * second # twice that with the turret nearly wrecked
  blind_arc: 40 * degree # each side of dead astern for the fore turret, and ahead for the aft
  shell_speed: 640
  shell_least_frames: 16
  shell_low_frames: 3 # it is low enough to hit for the last of its flight, so it hits the near side
  shell_damage: 15
  torpedoes_carried: 6
  torpedo_reload: 12 * second
  torpedo_speed: 272
  torpedo_range: 260
  torpedo_arming_frames: 22
  torpedo_damage: 75
  unarmoured_torpedo_damage: 150 # to a vessel with no compartments to hold the water back
  splinter_reach: 5 # a shell that falls this near to such a vessel is a hit
  torpedo_scatter: 24 * degree # with no lock

  # Fire control's lock on the target, which narrows the scatter of shells.
  lock_full: 1000
  lock_range: 200
  lock_gain: 12
  lock_loss: 12 # while the ship turns, or the target is too far
  lock_gain_on_turning_target: 9
  lock_without_director: 300 # its limit, with the director wrecked
  # A ship that has made no way for so long wallows. It loses its lock and its shots go wild, so
  # waiting wins nothing.
  wallow_frames: 8 * second
  wallow_speed: 20
  wallow_scatter: 4 # times as far
  # The furthest that a shell strays is these parts of the range plus `scatter_base`.
  scatter_base: 70
  locked_scatter_percent: 5
  unlocked_scatter_percent: 36
  sitting_scatter_percent: 25 # of that at a stopped ship, rising to all of it at half speed, and on

  ram_damage: 140 # to the ship that is struck, at full speed
  ram_least_damage: 20 # a softer touch does none
  rammer_share_percent: 55
  bow_loss_percent: 70 # of the blow, with the bow wrecked
  ram_frames: 2 * second # before the same bow can do damage again
  ram_push: 120

  # Damage scores a point for each of the hull's. All points are scaled by the captains' skill.
  sinking_points: 500
  victory_points: 1000 # and what is left of the hull

  # The computer's captains.
  thought_interval: 8
  storm_lookahead: 70
  in_sight: 70 # how far north or south of its target a captain likes to be, at most
  sight_weight: 3 # a pixel more counts as this many beyond the fighting range
  collision_range: 52
  torpedo_danger: 24 # how near a torpedo's track is too near
  loyalty: 70 # how much nearer another ship must be to become the target
  easy_prey: 400 # and how much nearer a wallowing one seems
  prize: 170 # or an objective, to a raider
  convoy_leash: 280 # the player's convoy waits for an escort that is further off
  guard_range: 170 # an escort or a guard attacks an enemy this near to it or to what it guards

  shot_limit: 40
  event_limit: 24
enums:
  order: [stop, slow, half, full] # the engine telegraph
  # A vessel is absent until it joins the battle, and safe once it has left by the haven.
  condition: [absent, afloat, sinking, sunk, safe]
  # A map's objects are of these classes. Those before `waypoint` are the kinds of vessel.
  kind: [battleship, destroyer, freighter, battery, flagship, waypoint]
  # On the open sea each ship is a team. In a scenario, the player's is blue and the enemy's red.
  team: [blue, red, green, gold]
  duty:
    - hunt # seeks out the enemy
    - raid # the same, but goes for objectives first
    - voyage # follows the waypoints to the last, which is the haven
    - escort # stays by its team's voyagers until an enemy comes near
    - guard # sails up and down its beat until an enemy comes near
    - moored # never moves
  depth: [deep, shoal, land]
  verdict: [undecided, won, sunk, convoy_lost, convoy_escaped, too_late]
  skill: [cadet, captain, admiral]
  side: [port, starboard]
  weapon: [shell, torpedo]
  turret: [fore, aft]
  # The port side from bow to stern, then the starboard side.
  compartment:
    [fore_turret, director, port_engine, aft_turret, port_steering,
     bow, tubes, magazine, starboard_engine, starboard_steering]
  refusal: [out_of_range, no_bearing, no_shells, no_torpedoes, tubes_wrecked]
  # What a frame tells the screen and the speakers.
  event_kind:
    [ordered, targeted, fired, launched, refused, splashed, shell_hit, torpedo_hit, rammed,
     wrecked, blew_up, foundered, storm, decided,
     grounded, # `detail` is the depth that it struck
     hit_land, # a shell or a torpedo, which `detail` says
     joined, # a vessel has come into the battle
     reached_haven,
     alarm, # at night, `ship` has seen `detail`
     wallowing, # it has been still for too long to keep a lock
     homeward] # a strike's objectives are sunk, and the haven is the goal
structs:
  vessel_rule:
    - hull: i16
    - half_length: u8
    - half_beam: u8
    - speed_percent: u8 # of `order_rules`
    - turn_percent: u8
    - turrets: u8 # 1 is the fore turret alone, which then bears all round
    - shells_a_turret: u8
    - shell_damage: u8
    - gun_range: i16
    - gun_reload: i16 # twice that with the turret nearly wrecked
    - torpedo_reload: i16
    - is_shallow: u8 # shoals do not slow it
    - compartment_percent: u8 # of a blow, that the compartment takes; 0 if it has none
  station: # an object of a scenario's map; the first is the player's ship
    - x: i16
    - y: i16
    - kind: kind
    - team: {type: team, default: red}
    - heading: {type: i16, min: 0, max: 359} # in degrees
    - duty: duty
    - skill: skill
    - objective: {type: u8, max: 1}
    - hull: {type: u8, min: 1, default: 100} # per cent of its kind's
    - loading: {type: u8, min: 50, default: 100} # per cent of the time that its kind's guns take
    - torpedoes: u8
    - order: {type: order, default: half} # its speed at first, and on a voyage or a beat
    - beat: i16 # how far a guard sails along its heading before it turns back
    # It joins once `after` enemies are gone, or at `due` seconds if that is sooner and is not 0.
    - after: u8
    - due: u16
  order_rule:
    - speed: i16
    - turn: i16 # a frame, with the rudder hard over
  compartment_rule:
    - side: side
    - length: u8 # a side's add up to twice half_length
    - strength: i16
  turret_rule:
    - compartment: compartment
    - ahead: i8 # of the ship's centre
    - blind_bearing: u16
  skill_rule:
    - least_lock: i16 # holds fire below this
    - fighting_range: i16
    - course_tolerance: i16 # holds a course that is wrong by less, to keep the lock
    - steady_frames: i16 # holds its course for this long before the guns are loaded
    - wander: i16 # the most that a course is misjudged by
    - hesitation: i16 # thoughts before a ready turret fires
    - patience: i16 # thoughts before it fires with any lock
    - torpedo_range: i16
    - lookout: i16 # how far off torpedoes are seen
    - weakness_percent: i16 # how much a target's damage counts against its distance
    - shields_magazine: u8 # turns the port side to the enemy
    - stands_on: u8 # holds any course on which its guns bear, rather than circle
    - points_percent: u8

  place: # in pixels
    - x: i16
    - y: i16
  vector: # in subpixels
    - x: i32
    - y: i32
  waters: # in pixels; the right and bottom edges are outside
    - left: i16
    - top: i16
    - right: i16
    - bottom: i16
  ship:
    - at: vector
    - velocity: vector
    - place: place # `at`, rounded down
    - forward: place # the heading, as sines
    - camera: place # the top left of its seat's view, which gives the pointer its meaning
    - lean: place # of that view from the ship, in sixteenths of a pixel
    - pointer: place # on its seat's screen, and kept above the stats bar
    - heading: u16
    - speed: i16
    - rudder: i16 # up to rudder_frames either way
    - hull: i16
    - full_hull: i16
    - gun_reload: i16
    - kind: kind
    - team: team
    - is_objective: u8
    - duty: duty
    - station: u8 # its object on the chart
    - depth: depth # the worst that hinders it
    - has_fired: u8 # its guns, ever
    - has_chosen: u8 # its target, which fire control then keeps for longer
    - still_frames: i16 # up to wallow_frames
    - damage: i16[compartment_count]
    - condition: condition
    - order: order
    - target: u8
    - attacker: u8 # who did the last damage
    - lock: i16
    - shells: i16
    - torpedoes: i16
    - turret_reload: i16[turret_count]
    - tube_reload: i16
    - ram_wait: i16
    - sinking: i16 # frames so far
    - lost_at: u16 # the match's frame
    - shots: u16
    - hits: u16
    - sinkings: u16
    - score: i32
  shot:
    - at: vector
    - velocity: vector
    - age: i16
    - life: i16
    - course: u16 # of a torpedo
    - weapon: weapon
    - owner: u8
  event:
    - kind: event_kind
    - ship: u8 # that did it, or that it happened to
    - detail: u8 # the other ship, a compartment, a turret or a refusal
    - place: place
  captain:
    - generator: u32
    - course: u16
    - misjudgement: i16
    - waited: i16 # thoughts with a turret ready
    - is_turning: u8
    - turned: u8 # thoughts spent turning in a fight, since it last steadied
    - steadying: u8 # thoughts for which it will now hold its course
    - quarry: u8 # the enemy that it steers by, or nobody
    - leg: u8 # of a voyage or a beat
    - has_mark: u8
    - is_plotting: u8
    - mark: place # the next point of its route round land
    - flood: u32[route_rows] # see pilot.c
    - skill: skill
  mission: # how a scenario stands
    - is_on: u8 # or else this is a match on the open sea
    - scenario: u8
    - verdict: verdict
    - stars: u8 # once it is won
    - done: u8 # objectives sunk or, for an escort, safe
    - needed: u8
    - total: u8
    - is_alarmed: u8 # at night, the enemy has seen the player
    - alarm_frames: i16 # until it loses the player again
    - is_homeward: u8 # a strike's objectives are sunk
    - entrances_tried: u8 # for the vessel that is joining
    - eye: vector # of the storm
    - eye_leg: u8
    - waypoint_count: u8
    - waypoints: place[waypoint_limit]
    - haven: place # the last waypoint, if there are any
  battle:
    - generator: u32
    - frame: u16
    - ending: u16 # frames since it was decided
    - ship_count: u8
    - human_count: u8 # the first seats; the computer has the rest
    - skill: skill
    - winner: u8
    - map: waters
    - calm: waters
    - mission: mission
    - ships: ship[vessel_limit]
    - captains: captain[vessel_limit]
    - shots: shots
    - event_count: u16
    - events: event[event_limit]
pools:
  shots: {kind: list, type: shot, capacity: shot_limit}
tables:
  vessel_rules:
    type: vessel_rule
    rows: # in the order of `kind`
      - {hull: hull_strength, half_length: half_length, half_beam: half_beam, speed_percent: 100,
         turn_percent: 100, turrets: 2, shells_a_turret: shells_a_turret, shell_damage: shell_damage,
         gun_range: gun_range, gun_reload: gun_reload,
         torpedo_reload: torpedo_reload,
         compartment_percent: 100}
      - {hull: 240, half_length: 13, half_beam: 4, speed_percent: 125, turn_percent: 120,
         turrets: 1, shells_a_turret: 1, shell_damage: 10, gun_range: 120,
         gun_reload: 3 * second, torpedo_reload: 7 * second, is_shallow: 1}
      - {hull: 360, half_length: 16, half_beam: 6, speed_percent: 45, turn_percent: 80}
      - {hull: 240, half_length: 8, half_beam: 8, turrets: 1, shells_a_turret: 2, shell_damage: 15,
         gun_range: 150, gun_reload: 5 * second}
      - {hull: 1600, half_length: half_length, half_beam: half_beam, speed_percent: 90,
         turn_percent: 90, turrets: 2, shells_a_turret: 3, shell_damage: 15,
         gun_range: 150, gun_reload: 5 * second, torpedo_reload: 12 * second,
         compartment_percent: 25}
  order_rules:
    type: order_rule
    rows: [{speed: 0, turn: 40}, {speed: 60, turn: 130}, {speed: 120, turn: 230}, {speed: 170, turn: 190}]
  compartment_rules: # in the order of the enum
    type: compartment_rule
    rows:
      - {side: port, length: 11, strength: 200}
      - {side: port, length: 5, strength: 120}
      - {side: port, length: 8, strength: 180}
      - {side: port, length: 7, strength: 160}
      - {side: port, length: 5, strength: 100}
      - {side: starboard, length: 9, strength: 160}
      - {side: starboard, length: 7, strength: 140}
      - {side: starboard, length: 4, strength: 160}
      - {side: starboard, length: 10, strength: 180}
      - {side: starboard, length: 6, strength: 100}
  turret_rules:
    type: turret_rule
    rows:
      - {compartment: fore_turret, ahead: 9, blind_bearing: half_turn}
      - {compartment: aft_turret, ahead: -11, blind_bearing: 0}
  skill_rules:
    type: skill_rule
    rows:
      - {least_lock: 0, fighting_range: 80, course_tolerance: 25 * degree, wander: 35 * degree,
         hesitation: 10, torpedo_range: 150, lookout: 35, points_percent: 50}
      - {least_lock: 500, fighting_range: 75, course_tolerance: 25 * degree, steady_frames: 20,
         wander: 15 * degree, hesitation: 4, patience: 8, torpedo_range: 110, lookout: 70,
         weakness_percent: 4, points_percent: 100}
      - {least_lock: 450, fighting_range: 85, course_tolerance: 42 * degree, steady_frames: 130,
         patience: 2, torpedo_range: 135, lookout: 160, weakness_percent: 10,
         shields_magazine: 1, stands_on: 1, points_percent: 150}
  sines: # of a quarter turn, in 64 steps
    type: i16
    rows:
      [0, 101, 201, 301, 401, 501, 601, 700, 799, 897, 995, 1092, 1189, 1285, 1380, 1474, 1567,
       1660, 1751, 1842, 1931, 2019, 2106, 2191, 2276, 2359, 2440, 2520, 2598, 2675, 2751,
       2824, 2896, 2967, 3035, 3102, 3166, 3229, 3290, 3349, 3406, 3461, 3513, 3564, 3612,
       3659, 3703, 3745, 3784, 3822, 3857, 3889, 3920, 3948, 3973, 3996, 4017, 4036, 4052,
       4065, 4076, 4085, 4091, 4095, 4096]
