# The first key of each action, and its mask, are those of the 1984 game.
bits: 16
diagonals: false
actions:
  - throttle_up: {keys: [X, Right], joystick: [right], mask: 0x0001}
  - throttle_down: {keys: [Z, Left], joystick: [left], mask: 0x0002}
  - pull_up: {keys: [Comma, Up], mask: 0x0004}
  - push_down: {keys: [Slash, Down], mask: 0x0008}
  - flip:
      keys: [Period, Right Shift]
      joystick: [up_left, up_right, down_left, down_right]
      mask: 0x0010
      label: Roll over
  - gun: {keys: [Space], joystick: [button1], mask: 0x0020, label: Machine gun}
  - bomb: {keys: [B], joystick: [button2], mask: 0x0100}
  - home: {keys: [H], joystick: [button3], mask: 0x0200, label: Fly home}
  - missile: {keys: [V], joystick: [button4], mask: 0x1000}
  - flare: {keys: [C], mask: 0x2000}
  - give_up: {keys: [Scroll Lock], mask: 0x0800}
  - back: {keys: [Esc], mask: 0x4000, label: Leave}
  - choose: {keys: [Enter, Keypad Enter], mask: 0x8000}
  # Apart from the keys, because a stick goes forward to dive but also to move up a menu.
  - stick_forward: {joystick: [up], mask: 0x0040}
  - stick_back: {joystick: [down], mask: 0x0080}
  # No key: the option that makes up and down follow the screen holds it.
  - follow_screen: {mask: 0x0400}
