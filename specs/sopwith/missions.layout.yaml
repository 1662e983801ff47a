# The campaign, in order. terrain.layout.yaml explains each field.
include: terrain.layout.yaml
tables:
  missions:
    type: map
    rows:
      - name: First Light
        look: dawn
        briefing: A supply dump lies east of the field, and nobody guards it. Flatten it.
        corners: [[0, 199], [60, 60], [200, 36], [2800, 36], [2940, 60], [2999, 199]]
        airfields:
          - {x: 500, facing: east}
          - {x: 2500, facing: west, pilot: nobody}
          - {x: 250, facing: east, pilot: nobody}
          - {x: 2750, facing: west, pilot: nobody}
        buildings:
          - {x: 456, kind: hangar, ours: 1}
          - {x: 1200, kind: factory}
          - {x: 1500, kind: fuel}
