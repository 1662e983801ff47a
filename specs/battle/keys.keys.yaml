actions:
  - faster: {keys: [Up, W], joystick: [up], label: Faster}
  - slower: {keys: [Down, S], joystick: [down], label: Slower}
  - port: {keys: [Left, A], joystick: [left], label: Turn left}
  - starboard: {keys: [Right, D], joystick: [right], label: Turn right}
  - guns: {keys: [Space], joystick: [button1], label: Guns at target}
  - torpedo: {keys: [Enter], joystick: [button2], label: Torpedo at target}
  - next_target: {keys: [Tab], joystick: [button3], label: Next target}
  - target_1: {keys: ["1"], label: Target ship 1}
  - target_2: {keys: ["2"], label: Target ship 2}
  - target_3: {keys: ["3"], label: Target ship 3}
  - target_4: {keys: ["4"], label: Target ship 4}
  - back: {keys: [Esc], joystick: [button4], label: Pause or go back}
  # Apart from the keys' actions, because a click also says where.
  - aimed_guns: {mouse: [left], label: Guns at pointer, keys_label: Left button}
  - aimed_torpedo: {mouse: [right], label: Torpedo at pointer, keys_label: Right button}
