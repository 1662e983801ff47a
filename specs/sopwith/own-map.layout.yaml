# A map of your own for Sopwith. Copy this file and terrain.layout.yaml to one folder, edit, and run:
#
#     rsc own-map.layout.yaml -o POLDER.BIN
#     sopwith --map POLDER.BIN
#
# The world is 3,000 pixels from west to east and 200 high. terrain.layout.yaml lists every field
# and its limits. Leave that file as it is, and add no other table or type to this one.
include: terrain.layout.yaml
tables:
  own_map: # the game looks for this name
    type: map
    rows:
      - name: Polder # up to 11 characters
        look: day # or classic, dawn, coast, desert, alpine, storm, dusk, night or autumn

        # The ground, as [x, height] from west to east. Heights go from 26 to 199.
        corners: [[0, 199], [50, 70], [130, 40], [1000, 40], [1050, 52], [1090, 52], [1130, 30],
                  [1500, 30], [1540, 52], [1580, 52], [1640, 36], [2860, 36], [2950, 70],
                  [2999, 199]]
        waters: [{from: 1130, to: 1500}]

        # The first is yours. Each runway needs 104 clear pixels ahead, and no steep hill after it.
        # A network match needs all four; for the other modes, one will do.
        airfields:
          - {x: 600, facing: east}
          - {x: 2100, facing: west, guards_from: 1500, guards_to: 2400, pilot: rookie, planes: 2}
          - {x: 300, facing: east, guards_from: 0, guards_to: 400, pilot: nobody}
          - {x: 2700, facing: west, guards_from: 2400, guards_to: 3000, pilot: nobody}

        # Up to 24: hangar, factory, fuel, tank, battery, ship, balloon or lorry.
        buildings:
          - {x: 520, kind: fuel, ours: 1}
          - {x: 556, kind: hangar, ours: 1}
          - {x: 1070, kind: tank}
          - {x: 1220, kind: ship, to: 1420} # it sails there and back
          - {x: 1560, kind: battery}
          - {x: 1760, kind: balloon, height: 100}
          - {x: 1860, kind: factory}
          - {x: 2144, kind: hangar}
          - {x: 2300, kind: fuel}
        oxen: [900]
        wind: 0 # from -2 to 2, towards the east

        # The rest is for Mission in the menu, or --mode campaign.
        briefing: The enemy holds the far side of the dyke. Sink the gunboat, and clear the polder.
        goal: raze # the buildings; or sweep, for the planes; or conquer, for both
        par: 180 # seconds, for the medal for speed
