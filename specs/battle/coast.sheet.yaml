# The campaign's maps, in the order of `scenarios` in campaign.layout.yaml.
maps:
  - ../../games/battle/assets/maps/duel.tmx
  - ../../games/battle/assets/maps/convoy.tmx
  - ../../games/battle/assets/maps/raid.tmx
  - ../../games/battle/assets/maps/harbour.tmx
  - ../../games/battle/assets/maps/night.tmx
  - ../../games/battle/assets/maps/strait.tmx
  - ../../games/battle/assets/maps/storm.tmx
  - ../../games/battle/assets/maps/flagship.tmx
all_maps:
  objects: {layout: rules.layout.yaml, struct: station}
