# The campaign of Battle in the Blue. A scenario is a row of `scenarios` and a Tiled map, in the same
# order. The map has the land, and an object for each vessel and waypoint: see `station` in
# rules.layout.yaml.
align: natural
constants:
  scenario_limit: 16 # that a saved game has room for
enums:
  # What is to be done about the vessels that the map marks with `objective`.
  goal:
    - sink # sink them all
    - escort # see `needed` of them into the haven
    - raid # sink `needed` of them before they reach the haven
    - strike # sink them all, and then reach the haven yourself
  weather: [fair, night, storm]
flags:
  # A victory is rated with one to three stars.
  stars:
    - victory
    - hull # with `par_hull` left
    - feat # within `par_seconds`; or, if that is 0, with the whole convoy saved or sunk
structs:
  scenario:
    - title: char[20]
    - briefing: char[240]
    - orders: char[40] # the goal in a line
    - goal: goal
    - weather: weather
    - needed: u8
    - par_hull: {type: u8, max: 100} # per cent
    - par_seconds: u16
    - seconds: {type: u16, min: 1, max: 1500, default: 600} # after which it is lost
  progress:
    saved: true
    fields:
      - stars: stars[scenario_limit] # of the best victory; a scenario opens once the last is won
      - best_scores: i32[scenario_limit]
tables:
  scenarios:
    type: scenario
    rows:
      duel:
        title: First Blood
        briefing: >-
          A raider is lying in wait off Gannet Rock. Keep moving, turn your side to her so that both
          turrets bear, and hold a steady course until the brackets turn green.
        orders: SINK THE RAIDER
        goal: sink
        par_hull: 60
        par_seconds: 120
