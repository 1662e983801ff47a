# What a map is made of: the game's own, and a player's. Places are in pixels from the west end,
# with heights upward, and name an object's centre. A field that is left out is 0, or its default.
align: natural
constants:
  world_width: 3000
  world_height: 200
  lowest_ground: 26
  seat_count: 4
  corner_limit: 96
  building_limit: 24
  ox_limit: 2
  water_limit: 4
  runway_behind: 24 # levelled, from the parking place
  runway_ahead: 104
  edge_margin: 160 # nothing stands nearer to either end
  highest_balloon: 140 # so that a plane can pass between it and the birds
  top_level: 6
  top_flak: 3
  top_wind: 2
  top_pace: 16
  most_planes: 10
  longest_mission: 3600 # in seconds
enums:
  # A battery fires flak. So does a ship, which only a bomb or a missile sinks. A balloon's cable
  # wounds a plane that flies through it.
  building_kind: [hangar, factory, fuel, tank, battery, ship, balloon, lorry]
  facing: [east, west]
  look: [classic, day, dawn, coast, desert, alpine, storm, dusk, night, autumn]
  goal: [raze, sweep, conquer] # destroy the targets, down every enemy plane, or do both
  skill: [regular, rookie, veteran, ace, nobody]
  duty: [guard, raid, escort] # defend some sky, bomb the player's buildings, or fly for the player
structs:
  corner:
    - x: {type: u16, max: world_width - 1}
    - height: {type: u8, min: lowest_ground, max: world_height - 1, default: lowest_ground}
  water: # level, at the height of the ground at its west end
    - from: {type: u16, max: world_width - 1}
    - to: {type: u16, max: world_width - 1} # 0 for no water
  site:
    - x: {type: u16, max: world_width - edge_margin} # 0 for no building
    - kind: building_kind
    - ours: {type: u8, max: 1} # in a solo game
    - target: {type: u8, max: 1} # if a mission marks none, every enemy building is one
    - height: {type: u8, max: highest_balloon} # of a balloon
    - to: {type: u16, max: world_width - edge_margin} # a tank, ship or lorry goes there and back
    - pace: {type: u8, min: 1, max: top_pace, default: 4} # in pixels a second
    - escapes: {type: u8, max: 1} # the mission is lost if it gets there
  airfield:
    - x: {type: u16, max: world_width - edge_margin} # 0 for no airfield
    - facing: facing
    - guards_from: {type: u16, max: world_width} # the sky that a computer pilot defends
    - guards_to: {type: u16, max: world_width}
    # The rest is for a mission. The first airfield is the player's, and only its `planes` count.
    - pilot: skill
    - duty: duty
    - planes: {type: u8, min: 1, max: most_planes, default: 5}
    - delay: {type: u8, default: 10} # seconds on the ground before each of a pilot's planes starts
  map:
    - name: char[12]
    - look: look
    - corners: corner[corner_limit]
    - waters: water[water_limit]
    - airfields: airfield[seat_count]
    - buildings: site[building_limit]
    - oxen: {type: "u16[ox_limit]", max: world_width - edge_margin} # 0 for no ox
    - flak: {type: u8, max: top_flak, default: 1} # how well batteries and ships shoot; 0 is never
    - wind: {type: i8, min: -top_wind, max: top_wind} # to the east, in pixels a move
    # The rest is for a mission: the map as the campaign flies it.
    - briefing: char[160]
    - goal: goal
    - keep: {type: u8, max: building_limit} # it is lost when fewer of our buildings stand
    - level: {type: u8, min: 1, max: top_level, default: 1} # faster planes, stronger buildings
    - missiles: {type: u8, max: 1}
    - training: {type: u8, max: 1} # as for a novice: lessons, no stalls, and no animals
    - par: {type: u16, min: 1, max: longest_mission, default: 300} # seconds, for the swift medal
    - time_limit: {type: u16, max: longest_mission} # in seconds; 0 for none
