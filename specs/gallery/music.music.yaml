# The gallery's music: a song for the menu, each scene and the bosses. Each loops from its start.
songs:
  menu: ../../games/gallery/assets/menu.mid
  pond: ../../games/gallery/assets/pond.mid
  canyon: ../../games/gallery/assets/canyon.mid
  moon: ../../games/gallery/assets/moon.mid
  boss: ../../games/gallery/assets/boss.mid
