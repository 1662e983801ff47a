# The campaign, in order. terrain.layout.yaml explains each field. Every map has four airfields, so
# that the other modes can fly it too. `make bench ONLY=sopwith` shows how hard each one is, and a
# par is about the time that its good player takes, with time for the lessons in the first.
include: terrain.layout.yaml
tables:
  missions:
    type: map
    rows:
      # Open country, with nothing that shoots back.
      - name: First Light
        look: dawn
        training: 1
        par: 100
        briefing: >-
          A supply dump lies east of the field, and its guards are asleep. Flatten every magenta
          building. Your instructor will see you off.
        corners: [
          [0, 199], [14, 199], [30, 150], [60, 96], [110, 56], [170, 40], [640, 40], [720, 46],
          [800, 56], [860, 52], [940, 38], [1040, 32], [1330, 32], [1400, 42], [1460, 50],
          [1540, 50], [1610, 38], [1680, 30], [2080, 30], [2150, 40], [2220, 54], [2290, 54],
          [2360, 42], [2420, 36], [2830, 36], [2890, 54], [2940, 96], [2970, 150], [2986, 199],
          [2999, 199]]
        airfields:
          - {x: 320, facing: east}
          - {x: 2700, facing: west, pilot: nobody, guards_from: 2200, guards_to: 3000}
          - {x: 1100, facing: east, pilot: nobody, guards_from: 900, guards_to: 1600}
          - {x: 1960, facing: west, pilot: nobody, guards_from: 1600, guards_to: 2200}
        buildings:
          - {x: 240, kind: fuel, ours: 1}
          - {x: 276, kind: hangar, ours: 1}
          - {x: 1056, kind: hangar}
          - {x: 1290, kind: lorry}
          - {x: 1490, kind: factory}
          - {x: 1512, kind: factory}
          - {x: 1740, kind: fuel}
          - {x: 2004, kind: hangar}
          - {x: 2254, kind: tank}
          - {x: 2480, kind: lorry, to: 2570}

      # Gunnery: balloons at many heights, whose cables bar the low way. The first enemy pilot.
      - name: Gasbags
        look: day
        par: 140
        briefing: >-
          Their balloons watch our every move. Shoot each one down from afar, and mind the cables.
          Burn the gasworks too. A novice pilot is on guard.
        corners: [
          [0, 199], [14, 199], [32, 146], [64, 98], [120, 62], [180, 50], [300, 50], [350, 60],
          [400, 64], [460, 52], [520, 38], [760, 38], [820, 50], [880, 62], [940, 58], [1010, 42],
          [1080, 34], [1560, 34], [1620, 44], [1660, 48], [1720, 36], [1750, 28], [1800, 28],
          [1840, 40], [1900, 54], [1960, 54], [2030, 40], [2080, 36], [2300, 36], [2360, 50],
          [2420, 62], [2470, 58], [2540, 44], [2840, 44], [2900, 62], [2944, 104], [2972, 156],
          [2986, 199], [2999, 199]]
        waters: [{from: 1750, to: 1800}]
        airfields:
          - {x: 1300, facing: east}
          - {x: 2720, facing: west, pilot: rookie, planes: 2, delay: 20, guards_from: 2000, guards_to: 3000}
          - {x: 570, facing: east, pilot: rookie, planes: 1, guards_from: 0, guards_to: 900}
          - {x: 2240, facing: west, pilot: nobody, guards_from: 1650, guards_to: 2300}
        buildings:
          - {x: 200, kind: fuel}
          - {x: 250, kind: factory}
          - {x: 400, kind: balloon, height: 130}
          - {x: 528, kind: hangar}
          - {x: 880, kind: balloon, height: 100}
          - {x: 1220, kind: fuel, ours: 1}
          - {x: 1256, kind: hangar, ours: 1}
          - {x: 1700, kind: balloon, height: 96}
          - {x: 1930, kind: balloon, height: 126}
          - {x: 2060, kind: lorry}
          - {x: 2284, kind: hangar}
          - {x: 2330, kind: balloon, height: 84}
          - {x: 2440, kind: balloon, height: 136}
          - {x: 2770, kind: fuel}
          - {x: 2810, kind: factory}
        oxen: [1120]

      # Bombing: moving targets that bullets can't sink, and the first flak.
      - name: Narrow Seas
        look: coast
        par: 220
        flak: 1
        briefing: >-
          Gunboats have closed the strait. Only bombs will sink them. They aim where you are going,
          so turn when they fire. Then wreck their port.
        corners: [
          [0, 199], [14, 199], [30, 156], [62, 110], [116, 78], [170, 66], [560, 66], [590, 60],
          [604, 40], [630, 28], [1330, 28], [1356, 36], [1390, 42], [1580, 42], [1610, 36],
          [1640, 28], [2290, 28], [2320, 36], [2860, 36], [2906, 58], [2946, 104], [2972, 156],
          [2986, 199], [2999, 199]]
        waters: [{from: 630, to: 1330}, {from: 1640, to: 2290}]
        airfields:
          - {x: 400, facing: east}
          - {x: 2740, facing: west, pilot: rookie, planes: 3, delay: 20, guards_from: 1700, guards_to: 3000}
          - {x: 1440, facing: east, pilot: nobody, guards_from: 900, guards_to: 1700}
          - {x: 2500, facing: west, pilot: nobody, guards_from: 1700, guards_to: 2400}
        buildings:
          - {x: 320, kind: fuel, ours: 1}
          - {x: 356, kind: hangar, ours: 1}
          - {x: 900, kind: ship, to: 1100, pace: 4}
          - {x: 1300, kind: ship, to: 1120, pace: 5}
          - {x: 1398, kind: hangar}
          - {x: 1570, kind: fuel}
          - {x: 1680, kind: ship, to: 1900, pace: 6}
          - {x: 2060, kind: ship, to: 1860, pace: 5}
          - {x: 2100, kind: ship, to: 2240, pace: 8}
          - {x: 2270, kind: ship}
          - {x: 2344, kind: factory}
          - {x: 2560, kind: fuel}
          - {x: 2596, kind: factory}
          - {x: 2784, kind: hangar}

      # Dogfights alone, beside a wingman.
      - name: The Circus
        look: autumn
        goal: sweep
        par: 190
        flak: 0
        briefing: >-
          Their best squadron has come to the front. Down every plane. A wingman flies with you. If
          one gets on your tail, loop, and never fly straight.
        corners: [
          [0, 199], [14, 199], [30, 152], [62, 98], [116, 56], [180, 38], [900, 38], [960, 46],
          [1020, 50], [1090, 40], [1160, 30], [1220, 27], [1420, 27], [1470, 32], [1560, 44],
          [1640, 48], [1720, 40], [1800, 34], [2840, 34], [2896, 54], [2942, 100], [2972, 154],
          [2986, 199], [2999, 199]]
        waters: [{from: 1220, to: 1420}]
        airfields:
          - {x: 660, facing: east}
          - {x: 2120, facing: west, pilot: regular, planes: 5, delay: 8, guards_from: 1100, guards_to: 3000}
          - {x: 440, facing: east, pilot: regular, duty: escort, planes: 2, delay: 2, guards_from: 0, guards_to: 500}
          - {x: 2560, facing: west, pilot: veteran, planes: 4, delay: 15, guards_from: 1100, guards_to: 3000}
        buildings:
          - {x: 360, kind: fuel, ours: 1}
          - {x: 396, kind: hangar, ours: 1}
          - {x: 616, kind: hangar, ours: 1}
          - {x: 2164, kind: hangar}
          - {x: 2200, kind: fuel}
          - {x: 2604, kind: hangar}
          - {x: 2640, kind: hangar}
        oxen: [1020, 1640]

      # A race: the head of the convoy is furthest away, and has the least road left.
      - name: Salt Road
        look: desert
        par: 120
        flak: 1
        briefing: >-
          A convoy is running east for the fort. Not one lorry or tank may reach it, so stop the
          leaders first. The guns by the road can be left.
        corners: [
          [0, 199], [14, 199], [28, 150], [44, 142], [56, 92], [110, 56], [170, 42], [760, 42],
          [840, 34], [930, 46], [1010, 54], [1090, 44], [1170, 32], [1280, 38], [1370, 56],
          [1430, 62], [1500, 52], [1590, 36], [1690, 30], [1790, 42], [1870, 58], [1930, 60],
          [2010, 46], [2100, 34], [2200, 38], [2300, 50], [2380, 56], [2860, 56], [2920, 76],
          [2950, 130], [2972, 142], [2986, 199], [2999, 199]]
        airfields:
          - {x: 560, facing: east}
          - {x: 2790, facing: west, pilot: regular, planes: 2, delay: 25, guards_from: 1900, guards_to: 3000}
          - {x: 240, facing: east, pilot: nobody, guards_from: 0, guards_to: 400}
          - {x: 2600, facing: west, pilot: rookie, planes: 3, delay: 20, guards_from: 1200, guards_to: 2400}
        buildings:
          - {x: 480, kind: fuel, ours: 1}
          - {x: 516, kind: hangar, ours: 1}
          - {x: 860, kind: tank, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 920, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 980, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1040, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1100, kind: tank, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1240, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1300, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1360, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1480, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1540, kind: lorry, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1600, kind: tank, to: 2400, pace: 3, escapes: 1, target: 1}
          - {x: 1420, kind: battery}
          - {x: 1900, kind: battery}
          - {x: 2430, kind: battery}
          - {x: 2460, kind: factory}
          - {x: 2644, kind: hangar}
          - {x: 2834, kind: hangar}

      # Wind: slow out and fast home, and every bomb falls short or long.
      - name: Squall
        look: storm
        par: 260
        flak: 1
        wind: -2
        briefing: >-
          Their fleet is sheltering among the islands. A gale from the east will carry your bombs,
          and eat your fuel on the way out. Sink every ship.
        corners: [
          [0, 199], [14, 199], [28, 154], [58, 104], [112, 68], [170, 54], [520, 54], [550, 44],
          [580, 28], [1010, 28], [1034, 46], [1060, 76], [1090, 76], [1116, 48], [1140, 28],
          [1560, 28], [1590, 40], [1850, 40], [1880, 28], [2420, 28], [2450, 42], [2860, 42],
          [2904, 64], [2944, 108], [2972, 158], [2986, 199], [2999, 199]]
        waters: [{from: 580, to: 1010}, {from: 1140, to: 1560}, {from: 1880, to: 2420}]
        airfields:
          - {x: 380, facing: east}
          - {x: 1770, facing: west, pilot: regular, planes: 3, delay: 25, guards_from: 1150, guards_to: 2000}
          - {x: 2600, facing: west, pilot: nobody, guards_from: 2400, guards_to: 3000}
          - {x: 2780, facing: west, pilot: veteran, planes: 3, delay: 25, guards_from: 1900, guards_to: 3000}
        buildings:
          - {x: 300, kind: fuel, ours: 1}
          - {x: 336, kind: hangar, ours: 1}
          - {x: 840, kind: ship, to: 980, pace: 6, target: 1}
          - {x: 1075, kind: battery}
          - {x: 1200, kind: ship, to: 1400, pace: 8, target: 1}
          - {x: 1530, kind: ship, to: 1330, pace: 6, target: 1}
          - {x: 1616, kind: fuel}
          - {x: 1814, kind: hangar}
          - {x: 1920, kind: ship, to: 2100, pace: 8, target: 1}
          - {x: 2160, kind: ship, to: 1980, pace: 10, target: 1}
          - {x: 2200, kind: ship, to: 2380, pace: 6, target: 1}
          - {x: 2400, kind: ship, to: 2240, pace: 8, target: 1}
          - {x: 2646, kind: fuel}
          - {x: 2824, kind: hangar}

      # Flying: little sky over the ridges, guns on them, and the targets down between.
      - name: High Pass
        look: alpine
        par: 270
        flak: 2
        briefing: >-
          Their works are hidden deep in the valleys, with guns on the ridges. There is little sky
          up here: touch the top of it, and you stall.
        corners: [
          [0, 199], [12, 199], [26, 160], [60, 124], [110, 90], [170, 70], [300, 70], [340, 88],
          [380, 122], [404, 136], [428, 118], [470, 78], [520, 52], [560, 46], [800, 46],
          [850, 62], [900, 96], [930, 112], [960, 112], [1000, 92], [1060, 72], [1120, 78],
          [1160, 84], [1480, 84], [1520, 70], [1570, 42], [1610, 30], [1740, 30], [1790, 52],
          [1840, 94], [1872, 118], [1902, 118], [1940, 88], [1990, 56], [2030, 48], [2290, 48],
          [2340, 70], [2390, 112], [2424, 140], [2450, 126], [2500, 88], [2560, 66], [2600, 62],
          [2850, 62], [2900, 84], [2944, 126], [2974, 166], [2988, 199], [2999, 199]]
        airfields:
          - {x: 1300, facing: east}
          - {x: 2200, facing: west, pilot: regular, planes: 3, delay: 25, guards_from: 1880, guards_to: 2450}
          - {x: 640, facing: east, pilot: regular, planes: 3, delay: 25, guards_from: 0, guards_to: 950}
          - {x: 2760, facing: west, pilot: veteran, planes: 2, delay: 25, guards_from: 2450, guards_to: 3000}
        buildings:
          - {x: 210, kind: factory}
          - {x: 260, kind: fuel}
          - {x: 566, kind: factory}
          - {x: 598, kind: hangar}
          - {x: 790, kind: tank}
          - {x: 945, kind: battery}
          - {x: 1220, kind: fuel, ours: 1}
          - {x: 1256, kind: hangar, ours: 1}
          - {x: 1650, kind: factory}
          - {x: 1700, kind: fuel}
          - {x: 1887, kind: battery}
          - {x: 2050, kind: tank}
          - {x: 2244, kind: hangar}
          - {x: 2280, kind: battery}
          - {x: 2620, kind: factory}
          - {x: 2804, kind: hangar}
          - {x: 2836, kind: fuel}
        oxen: [1130]

      # Defence, on two fronts: raiders from the air, and tanks on the ground.
      - name: Last Stand
        look: dusk
        goal: conquer
        keep: 2
        par: 180
        flak: 1
        briefing: >-
          Tanks are closing in from both sides, and bombers are on their way. Stop every tank, and
          down every plane. Two of our buildings must stand.
        corners: [
          [0, 199], [14, 199], [30, 152], [60, 100], [114, 62], [170, 46], [440, 46], [520, 38],
          [620, 50], [700, 60], [780, 52], [880, 36], [1000, 32], [1100, 42], [1190, 54],
          [1240, 58], [1760, 58], [1820, 52], [1920, 38], [2020, 30], [2120, 40], [2210, 54],
          [2290, 50], [2380, 42], [2860, 42], [2906, 62], [2946, 106], [2972, 156], [2986, 199],
          [2999, 199]]
        airfields:
          - {x: 1470, facing: east}
          - {x: 2790, facing: west, pilot: regular, duty: raid, planes: 3, delay: 18, guards_from: 2300, guards_to: 3000}
          - {x: 240, facing: east, pilot: rookie, duty: raid, planes: 3, delay: 28, guards_from: 0, guards_to: 900}
          - {x: 2590, facing: west, pilot: veteran, planes: 4, delay: 18, guards_from: 600, guards_to: 3000}
        buildings:
          - {x: 196, kind: hangar}
          - {x: 420, kind: tank, to: 1220, pace: 4, escapes: 1, target: 1}
          - {x: 500, kind: tank, to: 1220, pace: 3, escapes: 1, target: 1}
          - {x: 580, kind: tank, to: 1220, pace: 3, escapes: 1, target: 1}
          - {x: 660, kind: tank, to: 1220, pace: 3, escapes: 1, target: 1}
          - {x: 740, kind: tank, to: 1220, pace: 3, escapes: 1, target: 1}
          - {x: 1260, kind: battery, ours: 1}
          - {x: 1310, kind: factory, ours: 1}
          - {x: 1360, kind: fuel, ours: 1}
          - {x: 1426, kind: hangar, ours: 1}
          - {x: 1620, kind: hangar, ours: 1}
          - {x: 1675, kind: factory, ours: 1}
          - {x: 1730, kind: battery, ours: 1}
          - {x: 2200, kind: tank, to: 1780, pace: 3, escapes: 1, target: 1}
          - {x: 2280, kind: tank, to: 1780, pace: 3, escapes: 1, target: 1}
          - {x: 2360, kind: tank, to: 1780, pace: 3, escapes: 1, target: 1}
          - {x: 2440, kind: tank, to: 1780, pace: 4, escapes: 1, target: 1}
          - {x: 2634, kind: hangar}
          - {x: 2834, kind: hangar}

      # Everything at once, faster, and against the clock.
      - name: Iron Works
        look: night
        level: 2
        time_limit: 270
        par: 200
        flak: 3
        briefing: >-
          The war is made here, behind balloons, batteries and their finest ace. You have a faster
          plane, a wingman, and until dawn. Leave nothing standing.
        corners: [
          [0, 199], [14, 199], [30, 154], [62, 104], [116, 66], [170, 52], [680, 52], [720, 42],
          [760, 28], [1120, 28], [1150, 40], [1200, 62], [1240, 68], [1290, 68], [1340, 54],
          [1400, 42], [1760, 42], [1810, 54], [1860, 76], [1900, 84], [1940, 84], [1990, 66],
          [2050, 48], [2100, 44], [2860, 44], [2906, 66], [2946, 110], [2972, 158], [2986, 199],
          [2999, 199]]
        waters: [{from: 760, to: 1120}]
        airfields:
          - {x: 520, facing: east}
          - {x: 2780, facing: west, pilot: ace, planes: 4, delay: 25, guards_from: 1900, guards_to: 3000}
          - {x: 300, facing: east, pilot: regular, duty: escort, planes: 2, delay: 2, guards_from: 0, guards_to: 400}
          - {x: 1640, facing: west, pilot: veteran, planes: 4, delay: 25, guards_from: 1100, guards_to: 2200}
        buildings:
          - {x: 256, kind: hangar, ours: 1}
          - {x: 476, kind: hangar, ours: 1}
          - {x: 780, kind: ship, to: 860, pace: 6}
          - {x: 940, kind: ship, to: 870, pace: 8}
          - {x: 960, kind: ship, to: 1030, pace: 6}
          - {x: 1100, kind: ship, to: 1040, pace: 8}
          - {x: 1180, kind: balloon, height: 110}
          - {x: 1265, kind: battery}
          - {x: 1370, kind: factory}
          - {x: 1420, kind: tank, to: 1500, pace: 6}
          - {x: 1684, kind: hangar}
          - {x: 1724, kind: fuel}
          - {x: 1830, kind: balloon, height: 132}
          - {x: 1920, kind: battery}
          - {x: 2080, kind: tank}
          - {x: 2120, kind: factory}
          - {x: 2150, kind: factory}
          - {x: 2220, kind: fuel}
          - {x: 2290, kind: balloon, height: 104}
          - {x: 2360, kind: battery}
          - {x: 2430, kind: factory}
          - {x: 2460, kind: factory}
          - {x: 2530, kind: fuel}
          - {x: 2824, kind: hangar}
