# All are at the mixer's own rate, which it plays in far fewer cycles than any other.
sounds:
  click: {file: ../../games/battle/assets/click.wav, priority: 96}
  bell: {file: ../../games/battle/assets/bell.wav, priority: 160}
  ping: {file: ../../games/battle/assets/ping.wav, priority: 96}
  refusal: {file: ../../games/battle/assets/refusal.wav, priority: 96}
  splash: {file: ../../games/battle/assets/splash.wav, priority: 64}
  gun: {file: ../../games/battle/assets/gun.wav, priority: 128}
  hit: {file: ../../games/battle/assets/hit.wav, priority: 128}
  launch: {file: ../../games/battle/assets/launch.wav, priority: 160}
  crunch: {file: ../../games/battle/assets/crunch.wav, priority: 192}
  alarm: {file: ../../games/battle/assets/alarm.wav, priority: 192}
  blast: {file: ../../games/battle/assets/blast.wav, priority: 224}
  thunder: {file: ../../games/battle/assets/thunder.wav, priority: 96}
  chime: {file: ../../games/battle/assets/chime.wav, priority: 232}
  warning: {file: ../../games/battle/assets/warning.wav, priority: 240}
