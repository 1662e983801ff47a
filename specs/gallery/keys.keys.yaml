actions:
  - up: {keys: [Up, W], joystick: [up], label: Aim up}
  - down: {keys: [Down, S], joystick: [down], label: Aim down}
  - left: {keys: [Left, A], joystick: [left], label: Aim left}
  - right: {keys: [Right, D], joystick: [right], label: Aim right}
  - fire: {keys: [Space, Enter], joystick: [button1], label: Fire}
  - back: {keys: [Esc], joystick: [button4], label: Menu}
  # Apart from fire, because a click also says where.
  - click: {mouse: [left], label: Fire}
  - reload: {keys: [R], mouse: [right], joystick: [button2], label: Reload}
