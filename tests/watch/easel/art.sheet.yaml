palette:
  pinned:
    white: {first: 1, colours: "#ffffff"}
    gold: {first: 2, colours: "#ffff00"}
sprites:
  block: {file: block.png, transparent: none}
