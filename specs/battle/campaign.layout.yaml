# The campaign of Battle in the Blue. A scenario is a row of `scenarios` and a Tiled map, in the same
# order. The map has the land, and an object for each vessel and waypoint: see `station` in
# rules.layout.yaml. The pars are about what the good player of `make bench ONLY=battle` achieves.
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
    - briefing: char[200] # as much as a paragraph of the pause menu's help
    - orders: char[40] # the goal in a line
    - goal: goal
    - weather: weather
    - needed: u8 # 0 for all
    - shells: {type: i16, max: 999, default: 300} # for each vessel with guns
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
          A scout is off Gannet Rock, and a raider follows her. Keep moving, turn side on so that
          both turrets can fire, and hold your course until the brackets turn green. Then shoot.
        orders: Sink the scout and the raider
        goal: sink
        par_hull: 75
        par_seconds: 100
      convoy:
        title: The Grain Ships
        briefing: >-
          Three freighters must reach Saltmouth, and destroyers lie in wait among the islands. The
          convoy will not sail on without you. Stay close, and meet each attack as it comes.
        orders: Bring two freighters home
        goal: escort
        needed: 2
        par_hull: 70
      raid:
        title: Wolf at the Door
        briefing: >-
          Four ore ships are making for port under escort. Torpedoes do double harm to a hull with
          no armour. Cut the corners to catch them, but mind the pale shoals, where you will crawl.
        orders: Sink three of the four ore ships
        goal: raid
        needed: 3
        par_hull: 50
      harbour:
        title: The Guns of Karsk
        briefing: >-
          Five batteries guard Karsk, and they seldom miss a slow ship. Take them one at a time, at
          speed. Torpedoes cannot reach them, so keep those for whatever comes out of the harbour.
        orders: Silence the five batteries
        goal: sink
        par_hull: 40
        par_seconds: 220
      night:
        title: No Moon
        briefing: >-
          Tonight you have a destroyer, which can cross shoals. Torpedo the tankers at anchor, and
          come home. The slower you go, the nearer you can pass unseen. Gunfire gives you away.
        orders: Torpedo the tankers, and return
        goal: strike
        weather: night
        par_hull: 60
        par_seconds: 130
      strait:
        title: Hold the Narrows
        briefing: >-
          A squadron means to force the Narrows, and will not stop to fight. Two of our batteries
          cover the channel. Run alongside each ship, and let no more than one get through.
        orders: Stop five of the six warships
        goal: raid
        needed: 5
        par_hull: 25
      storm:
        title: Eye of the Storm
        briefing: >-
          The only calm water is the storm's eye, which is drifting through the Teeth and growing
          smaller. The enemy wants it too. Stay inside it, stay off the rocks, and sink them all.
        orders: Stay in the eye, and sink them all
        goal: sink
        weather: storm
        par_hull: 30
        par_seconds: 200
      flagship:
        title: Leviathan
        briefing: >-
          Their flagship lies in her atoll, with six great guns and an admiral who knows how to use
          them. One ship of ours sails with you. Strip away the escorts, and then end this war.
        orders: Sink the flagship
        goal: sink
        par_hull: 30
        par_seconds: 270
