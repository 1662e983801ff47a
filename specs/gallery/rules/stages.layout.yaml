# Endless's stages: one for each backdrop, played round and round at a rising pace.
# endless.layout.yaml says what each field means. Half of the waves are played mirrored.
# The first lap brings in one new thing at a time, and later laps mix them.
include: endless.layout.yaml
align: natural
tables:
  stages:
    type: stage
    rows:
      pond:
        waves:
          - name: SITTING DUCKS
            tip: Shoot each before its fuse burns down
            shows: grunt
            groups:
              - {kind: grunt, count: 2, volley: 2, path: glide, speed: 60}
              - {kind: grunt, count: 6, volley: 3, path: glide, speed: 110, start: 300, gap: 330}
              - {kind: runt, count: 6, volley: 2, path: bob, speed: 170, start: 60, gap: 270, lap: 1}
              - {kind: friend, count: 2, path: glide, speed: 100, start: 100, gap: 300, lap: 1}
              - {kind: armoured, count: 3, path: bounce, speed: 150, start: 200, gap: 240, lap: 2}
          - name: ALL IN A ROW
            tip: "To reload, right click or press "
            names_reload: 1
            shows: grunt
            groups:
              - {kind: grunt, count: 4, volley: 4, path: glide, speed: 130, origin: place, place: [36, 60], step: [0, 29]}
              - {kind: grunt, count: 6, volley: 3, path: glide, speed: 170, start: 370, gap: 300, origin: place, place: [284, 136], step: [-50, 0]}
              - {kind: plate, count: 5, volley: 5, path: toss, speed: 60, start: 960, origin: place, place: [60, 148], step: [50, 0]}
              - {kind: runt, count: 6, volley: 2, path: glide, speed: 220, start: 170, gap: 300, origin: place, place: [36, 54], step: [40, 0], lap: 1}
              - {kind: friend, count: 2, path: glide, speed: 150, start: 330, gap: 300, origin: place, place: [36, 100], lap: 1}
          - name: MIND THE CAT
            tip: Never shoot a friend!
            shows: friend
            hides: clock
            groups:
              - {kind: friend, count: 4, volley: 2, path: glide, speed: 90, gap: 440}
              - {kind: grunt, count: 9, volley: 3, path: bob, speed: 140, start: 70, gap: 310}
              - {kind: plate, count: 4, volley: 2, path: toss, speed: 200, start: 260, gap: 420, origin: place, place: [40, 148], step: [240, 0]}
              - {kind: armoured, count: 4, volley: 2, path: glide, speed: 170, start: 220, gap: 380, lap: 1}
              - {kind: runt, count: 4, path: dart, speed: 400, start: 90, gap: 200, lap: 2}
          - name: DUCKLINGS
            tip: Scenery that twinkles hides a prize
            shows: coin
            hides: belt
            groups:
              - {kind: grunt, count: 3, path: bob, speed: 110, gap: 410, origin: place, place: [156, 120]}
              - {kind: runt, count: 9, volley: 3, path: bob, speed: 110, start: 6, gap: 410, origin: place, place: [114, 120], step: [-38, 0]}
              - {kind: friend, count: 2, path: bob, speed: 100, start: 200, gap: 400}
              - {kind: armoured, count: 4, volley: 2, path: hop, speed: 150, start: 190, gap: 370, lap: 1}
          - name: ROUNDABOUT
            tip: Hits in a row multiply your points
            shows: plate
            hides: heart
            groups:
              - {kind: grunt, count: 12, volley: 4, path: circle, speed: 210, gap: 370, origin: ring}
              - {kind: friend, count: 3, path: glide, start: 60, gap: 330, origin: place, place: [160, 96]}
              - {kind: plate, count: 6, volley: 6, path: circle, speed: 260, start: 1100, origin: ring}
              - {kind: runt, count: 6, volley: 2, path: circle, speed: 300, start: 190, gap: 370, origin: ring, lap: 1}
              - {kind: keg, count: 1, path: bounce, speed: 100, start: 420, lap: 1}
        # He patrols the pond, stops to lob eggs, and sinks into his tub while the ducklings fight.
        boss:
          name: ADMIRAL QUACK
          tip: Shoot his eggs, and his medal
          health: 21
          health_a_lap: 7
          radius: 50
          bullseye: 8
          heart: [0, 10]
          points: 2000
          hides: belt
          patterns:
            - - {stance: open, to: [70, 128], frames: 130}
              - {stance: throwing, to: [70, 128], frames: 80, group: {kind: missile, count: 1, path: toss, speed: 110, start: 36, origin: boss, place: [30, 10]}}
              - {stance: open, to: [250, 128], frames: 230}
              - {stance: throwing, to: [250, 128], frames: 190, group: {kind: missile, count: 2, path: toss, speed: 130, start: 36, gap: 110, origin: boss, place: [-30, 10]}}
              - {stance: guarded, to: [160, 134], frames: 220, waits: 1, group: {kind: runt, count: 2, volley: 2, path: bob, speed: 110, start: 60}}
            - - {stance: guarded, to: [160, 134], frames: 260, waits: 1, group: {kind: runt, count: 3, volley: 3, path: circle, speed: 150, start: 40, origin: ring}}
              - {stance: open, to: [64, 120], frames: 110}
              - {stance: throwing, to: [256, 120], frames: 340, group: {kind: missile, count: 3, path: toss, speed: 90, start: 36, gap: 130, origin: boss, place: [0, 10]}}
              - {stance: open, to: [200, 70], frames: 130}
        props:
          - {at: [268, 56], reach: [17, 15]} # the sun
          - {at: [224, 80], reach: [14, 20]} # the windmill
          - {at: [84, 94], reach: [16, 11]} # the barn
          - {at: [136, 124], reach: [14, 14]} # the boat
          - {at: [178, 157], reach: [13, 9]} # the fish
          - {at: [250, 160], reach: [25, 8]} # the sign
          - {at: [78, 156], reach: [18, 13]} # the frog

      canyon:
        waves:
          - name: HIGH NOON
            tip: A bullseye pays double
            shows: grunt
            groups:
              - {kind: grunt, count: 5, volley: 5, path: glide, origin: place, place: [52, 120], step: [54, 0]}
              - {kind: grunt, count: 9, volley: 3, path: dart, speed: 380, start: 440, gap: 280}
              - {kind: friend, count: 2, path: glide, speed: 90, start: 400, gap: 300}
              - {kind: armoured, count: 4, volley: 2, path: glide, start: 230, gap: 420, origin: place, place: [106, 60], step: [108, 0], lap: 1}
              - {kind: runt, count: 4, path: hop, speed: 200, start: 300, gap: 190, lap: 2}
          - name: IRONCLADS
            tip: Armour takes two hits, or one bullseye
            shows: armoured
            hides: belt
            groups:
              - {kind: armoured, count: 6, volley: 2, path: glide, speed: 130, gap: 380}
              - {kind: grunt, count: 4, volley: 2, path: bounce, speed: 190, start: 230, gap: 380}
              - {kind: plate, count: 4, volley: 4, path: toss, speed: 140, start: 1050, origin: place, place: [40, 148], step: [36, 0]}
              - {kind: friend, count: 3, path: bounce, speed: 120, start: 100, gap: 300, lap: 1}
              - {kind: runt, count: 6, volley: 2, path: dart, speed: 420, start: 110, gap: 350, lap: 1}
          - name: POWDER KEG
            tip: A keg blows up every foe near it
            shows: keg
            groups:
              - {kind: armoured, count: 4, volley: 4, path: circle, speed: 170, origin: ring}
              - {kind: keg, count: 2, path: glide, start: 40, gap: 460, origin: place, place: [160, 96]}
              - {kind: grunt, count: 5, volley: 5, path: circle, speed: 200, start: 450, origin: ring}
              - {kind: grunt, count: 4, volley: 4, path: bounce, speed: 170, start: 850}
              - {kind: runt, count: 6, volley: 2, path: zigzag, speed: 240, start: 220, gap: 380, lap: 1}
          - name: JUMPING BEANS
            hides: clock
            groups:
              - {kind: grunt, count: 6, volley: 2, path: hop, speed: 170, gap: 360, origin: place, place: [40, 148], step: [60, 0]}
              - {kind: runt, count: 6, volley: 2, path: hop, speed: 150, start: 130, gap: 360, origin: place, place: [280, 148], step: [-50, 0]}
              - {kind: friend, count: 2, path: glide, speed: 110, start: 180, gap: 400}
              - {kind: plate, count: 5, volley: 5, path: toss, start: 1100, origin: place, place: [60, 148], step: [50, 0]}
              - {kind: armoured, count: 4, path: dart, speed: 380, start: 220, gap: 230, lap: 1}
          - name: HOSTAGES
            hides: heart
            groups:
              - {kind: friend, count: 6, volley: 2, path: glide, speed: 110, gap: 390, origin: place, place: [90, 100], step: [140, 0]}
              - {kind: grunt, count: 9, volley: 3, path: glide, speed: 110, start: 12, gap: 390, origin: place, place: [40, 100], step: [110, 0]}
              - {kind: armoured, count: 3, path: dart, speed: 360, start: 210, gap: 390}
              - {kind: runt, count: 6, volley: 2, path: glide, speed: 240, start: 140, gap: 390, origin: place, place: [284, 52], step: [-44, 0], lap: 1}
              - {kind: keg, count: 1, path: bounce, speed: 120, start: 500, lap: 1}
        # He dashes from side to side behind a safe's door, and only shows himself to throw.
        boss:
          name: BIG BAD BART
          tip: Fire when he drops the door
          health: 35
          health_a_lap: 7
          radius: 50
          bullseye: 8
          heart: [0, 0]
          points: 3000
          hides: clock
          patterns:
            - - {stance: guarded, to: [70, 80], frames: 60}
              - {stance: throwing, to: [70, 80], frames: 170, group: {kind: missile, count: 2, path: bounce, speed: 150, start: 36, gap: 80, origin: boss, place: [44, 0]}}
              - {stance: guarded, to: [250, 120], frames: 80}
              - {stance: throwing, to: [250, 120], frames: 170, group: {kind: missile, count: 2, path: bounce, speed: 150, start: 36, gap: 80, origin: boss, place: [-44, 0]}}
              - {stance: guarded, to: [160, 90], frames: 160, waits: 1, group: {kind: armoured, count: 2, volley: 2, path: hop, speed: 120, start: 40, origin: place, place: [44, 148], step: [232, 0]}}
              - {stance: open, to: [160, 100], frames: 190, group: {kind: friend, count: 2, volley: 2, path: glide, origin: boss, place: [-72, 10], step: [144, 0]}}
            - - {stance: guarded, to: [250, 70], frames: 50}
              - {stance: throwing, to: [250, 70], frames: 130, group: {kind: missile, count: 2, path: hop, speed: 170, start: 30, gap: 60, origin: boss, place: [-44, 20]}}
              - {stance: guarded, to: [70, 124], frames: 60}
              - {stance: throwing, to: [70, 124], frames: 130, group: {kind: missile, count: 2, path: hop, speed: 170, start: 30, gap: 60, origin: boss, place: [44, 0]}}
              - {stance: guarded, to: [160, 80], frames: 190, waits: 1, group: {kind: grunt, count: 3, volley: 3, path: dart, speed: 380, start: 50}}
              - {stance: open, to: [160, 116], frames: 150, group: {kind: friend, count: 2, volley: 2, path: glide, origin: boss, place: [-72, -10], step: [144, 0]}}
        props:
          - {at: [33, 47], reach: [12, 12]} # the vulture
          - {at: [33, 80], reach: [25, 8]} # the saloon's sign
          - {at: [297, 62], reach: [15, 15]} # the water tank
          - {at: [82, 158], reach: [12, 18]} # the cactus
          - {at: [204, 165], reach: [12, 9]} # the skull
          - {at: [276, 165], reach: [15, 12]} # the dynamite
          - {at: [146, 164], reach: [11, 10]} # the tumbleweed

      moon:
        waves:
          - name: FIRST CONTACT
            hides: belt
            groups:
              - {kind: grunt, count: 9, volley: 3, path: zigzag, speed: 240, gap: 330}
              - {kind: runt, count: 4, volley: 2, path: bob, speed: 220, start: 190, gap: 330}
              - {kind: friend, count: 2, path: bounce, speed: 110, start: 150, gap: 380}
              - {kind: armoured, count: 4, volley: 2, path: bounce, speed: 200, start: 150, gap: 400, lap: 1}
          - name: IN ORBIT
            groups:
              - {kind: grunt, count: 8, volley: 4, path: circle, speed: 280, gap: 500, origin: ring}
              - {kind: runt, count: 6, volley: 3, path: circle, speed: 340, start: 270, gap: 500, origin: ring}
              - {kind: friend, count: 2, path: circle, speed: 280, start: 300, gap: 440, origin: place, place: [160, 120]}
              - {kind: plate, count: 6, volley: 6, path: circle, speed: 320, start: 1050, origin: ring}
              - {kind: armoured, count: 4, volley: 2, path: glide, start: 140, gap: 500, origin: place, place: [44, 50], step: [232, 0], lap: 1}
          - name: METEOR SHOWER
            hides: clock
            groups:
              - {kind: missile, count: 6, volley: 3, path: bounce, speed: 170, gap: 520, origin: place, place: [50, 44], step: [44, 0]}
              - {kind: missile, count: 6, volley: 3, path: bounce, speed: 200, start: 260, gap: 520, origin: place, place: [270, 44], step: [-44, 0]}
              - {kind: armoured, count: 3, path: glide, speed: 150, start: 120, gap: 330, origin: place, place: [36, 140]}
              - {kind: keg, count: 1, path: glide, speed: 60, start: 760}
              - {kind: grunt, count: 4, volley: 2, path: dart, speed: 480, start: 390, gap: 270, lap: 1}
          - name: THE SWARM
            hides: belt
            groups:
              - {kind: runt, count: 5, volley: 5, path: bob, speed: 220, origin: place, place: [150, 70], step: [-28, 14]}
              - {kind: runt, count: 10, volley: 5, path: zigzag, speed: 200, start: 400, gap: 400}
              - {kind: keg, count: 2, path: bounce, speed: 110, start: 60, gap: 740}
              - {kind: friend, count: 2, path: bob, speed: 130, start: 300, gap: 350}
              - {kind: armoured, count: 4, path: zigzag, speed: 220, start: 200, gap: 240, lap: 1}
          - name: INVASION
            hides: heart
            groups:
              - {kind: armoured, count: 6, volley: 3, path: glide, speed: 100, gap: 620, origin: place, place: [44, 52], step: [52, 0]}
              - {kind: grunt, count: 8, volley: 2, path: dart, speed: 480, start: 190, gap: 280}
              - {kind: runt, count: 3, path: hop, speed: 200, start: 340, gap: 300}
              - {kind: friend, count: 3, path: zigzag, speed: 130, start: 120, gap: 340}
              - {kind: missile, count: 4, volley: 2, path: bounce, speed: 200, start: 420, gap: 480, lap: 1}
        # She blinks from place to place, and her shield holds for as long as her escort flies.
        boss:
          name: QUEEN ZORP
          tip: Her escort holds her shield
          health: 42
          health_a_lap: 7
          radius: 50
          bullseye: 8
          heart: [0, 14]
          points: 5000
          hides: belt
          patterns:
            - - {stance: guarded, to: [160, 96], frames: 220, waits: 1, group: {kind: runt, count: 4, volley: 4, path: circle, speed: 260, start: 20, origin: ring}}
              - {stance: open, to: [160, 70], frames: 170}
              - {stance: throwing, to: [70, 66], leaps: 1, frames: 150, group: {kind: missile, count: 2, path: zigzag, speed: 170, start: 36, gap: 70, origin: boss, place: [20, 40]}}
              - {stance: throwing, to: [250, 66], leaps: 1, frames: 150, group: {kind: missile, count: 2, path: zigzag, speed: 170, start: 36, gap: 70, origin: boss, place: [-20, 40]}}
              - {stance: open, to: [90, 110], frames: 170}
            - - {stance: guarded, to: [160, 96], leaps: 1, frames: 240, waits: 1, group: {kind: armoured, count: 3, volley: 3, path: circle, speed: 280, start: 20, origin: ring}}
              - {stance: open, to: [160, 120], frames: 130, group: {kind: friend, count: 1, path: circle, speed: 260, origin: place, place: [160, 46]}}
              - {stance: throwing, to: [256, 120], leaps: 1, frames: 100, group: {kind: missile, count: 1, path: circle, speed: 260, start: 30, origin: boss, place: [-20, -30]}}
              - {stance: throwing, to: [64, 66], leaps: 1, frames: 100, group: {kind: missile, count: 1, path: circle, speed: 260, start: 30, origin: boss, place: [20, 40]}}
              - {stance: throwing, to: [256, 66], leaps: 1, frames: 100, group: {kind: missile, count: 1, path: circle, speed: 260, start: 30, origin: boss, place: [-20, 40]}}
              - {stance: throwing, to: [64, 120], leaps: 1, frames: 160, group: {kind: missile, count: 3, volley: 3, path: zigzag, speed: 190, start: 30, origin: boss, place: [30, -30]}}
        props:
          - {at: [50, 42], reach: [13, 11]} # the Earth
          - {at: [134, 33], reach: [15, 10]} # the cow
          - {at: [56, 129], reach: [25, 11]} # the base
          - {at: [290, 130], reach: [12, 26]} # the rocket
          - {at: [76, 160], reach: [15, 15]} # the cheese
          - {at: [160, 160], reach: [14, 11]} # what lives in the crater
          - {at: [236, 58], reach: [28, 24]} # the planet
