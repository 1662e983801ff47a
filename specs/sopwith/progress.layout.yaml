# What is saved of the campaign.
align: natural
constants:
  mission_limit: 16
structs:
  record: # the best of every win of one mission
    - score: i32
    - seconds: u16
    - medals: u8 # 0 until it is won
  progress:
    saved: true
    fields:
      - records: record[mission_limit]
