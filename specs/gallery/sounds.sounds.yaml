sounds:
  move: {file: ../../games/gallery/assets/move.wav, priority: 64}
  choose: {file: ../../games/gallery/assets/choose.wav, priority: 128}
  empty: {file: ../../games/gallery/assets/empty.wav, priority: 64}
  shot: {file: ../../games/gallery/assets/shot.wav, priority: 128}
  ricochet: {file: ../../games/gallery/assets/ricochet.wav, priority: 128}
  appear: {file: ../../games/gallery/assets/appear.wav, priority: 128}
  escape: {file: ../../games/gallery/assets/escape.wav, priority: 192}
  bullseye: {file: ../../games/gallery/assets/bullseye.wav, priority: 192}
  quack: {file: ../../games/gallery/assets/quack.wav, priority: 192}
  yelp: {file: ../../games/gallery/assets/yelp.wav, priority: 192}
  zap: {file: ../../games/gallery/assets/zap.wav, priority: 192}
  ready: {file: ../../games/gallery/assets/ready.wav, priority: 192}
  fanfare: {file: ../../games/gallery/assets/fanfare.wav, priority: 192}
  load: {file: ../../games/gallery/assets/load.wav, priority: 64}
  snap: {file: ../../games/gallery/assets/snap.wav, priority: 64}
  alarm: {file: ../../games/gallery/assets/alarm.wav, priority: 128}
  whoosh: {file: ../../games/gallery/assets/whoosh.wav, priority: 128}
  splat: {file: ../../games/gallery/assets/splat.wav, priority: 255}
  clang: {file: ../../games/gallery/assets/clang.wav, priority: 192}
  smash: {file: ../../games/gallery/assets/smash.wav, priority: 192}
  thud: {file: ../../games/gallery/assets/thud.wav, priority: 192}
  boom: {file: ../../games/gallery/assets/boom.wav, priority: 192}
  boing: {file: ../../games/gallery/assets/boing.wav, priority: 192}
  prize: {file: ../../games/gallery/assets/prize.wav, priority: 192}
  climb: {file: ../../games/gallery/assets/climb.wav, priority: 128}
  droop: {file: ../../games/gallery/assets/droop.wav, priority: 128}
  # Half the rate takes half the memory, but longer to mix. So it is for voices that are seldom heard.
  sob: {file: ../../games/gallery/assets/sob.wav, priority: 255, rate: 5556}
  moo: {file: ../../games/gallery/assets/moo.wav, priority: 192, rate: 5556}
  admiral: {file: ../../games/gallery/assets/admiral.wav, priority: 192, rate: 5556}
  bart: {file: ../../games/gallery/assets/bart.wav, priority: 192, rate: 5556}
  queen: {file: ../../games/gallery/assets/queen.wav, priority: 192, rate: 5556}
