structs:
  progress:
    saved: true
    fields:
      - walks: u8
