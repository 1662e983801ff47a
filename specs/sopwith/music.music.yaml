# Everything is for the PC speaker. A blast plays the next phrase of the theme.
tunes:
  theme: ../../games/sopwith/assets/theme.mid
  phrase_1: ../../games/sopwith/assets/phrase-1.mid
  phrase_2: ../../games/sopwith/assets/phrase-2.mid
  phrase_3: ../../games/sopwith/assets/phrase-3.mid
  phrase_4: ../../games/sopwith/assets/phrase-4.mid
  victory: ../../games/sopwith/assets/victory.mid
  lament: ../../games/sopwith/assets/lament.mid
  bugle: ../../games/sopwith/assets/bugle.mid
  medal: ../../games/sopwith/assets/medal.mid
  alarm: ../../games/sopwith/assets/alarm.mid
  finale: ../../games/sopwith/assets/finale.mid
