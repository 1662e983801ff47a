actions:
  - right: Right
