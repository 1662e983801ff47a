# The games' packets. Each is the payload of one IPX packet: a packet_header, then the body that its
# kind names. All is little-endian, and times are in ticks of 1/72.8 s. The headers in
# runtime/core/protocol describe the exchanges, and runtime/host/network/relay.h the relay.
#
# A packet is dropped unless its magic, its kind, its exact length and its checksum are right. In a
# match it must also come from one of the match's nodes, with the match's token, and say nothing
# impossible.
#
# The header, the search and the reject keep their sizes and their fields' places from one version
# to the next, and each version knows `other_build`, so that any two can turn each other away.
include: ipx.layout.yaml
align: word
constants:
  packet_magic: 0x4B42 # BK
  packet_version: 2
  packet_seats: 4
  packet_name_size: 8
  packet_option_limit: 8
  packet_table_bits: 0xFF # of a search's build
  packet_input_limit: 32
  packet_message_limit: 24
enums:
  packet_kind: [search, reject, rsvp, accept, echo, inputs, message, offer, vote, rematch]
  refusal: [none, busy, other_game, other_build, other_players, full, other_table]
  # To the offer of a rematch. A seat's answer only ever moves to the right, and from `no` on it is
  # final.
  answer: [not_asked, thinking, "yes", "no", late, gone]
flags:
  # Why a machine should be the host. The greater sum wins, and of two alike, the lower address.
  claim:
    - insists: {doc: "It was given --players, and takes no other number"}
    - settled: {doc: "A person has searched for a while, and found no host"}
    - followed: {doc: "The same, and others have joined since"}
    - relay: {doc: It runs the relay}
structs:
  packet_header:
    - checksum: u32 # zlib's CRC-32 of the packet from the next field on
    - magic: u16
    - kind: packet_kind
    - reserved: u8
    - token: u32 # a search's sender's; a reject's receiver's; otherwise the host's, or the match's
  search_body: # from each machine that follows no other, to all, 8 times a second
    - game: u8[packet_name_size]
    # A checksum of the release, the rules, the actions' masks, the options, any table of the
    # player's own, and the pak's content, in which a sound counts only by its length. The
    # packet_table_bits come from that table alone, so that a refusal can name it as the cause.
    - build: u32
    - stamp: u32 # the sender's clock
    - version: u8
    - claim: claim # 0 in version 1
    - players: u8
    - met: u8 # how many are here, the sender included
  reject_body: # `busy` says that there is no room for this guest, or that the sender gives up
    - game: u8[packet_name_size]
    - refusal: refusal
    - players: u8
    - hosting: u8 # the sender runs the relay, and is still waiting
    - version: u8 # 0 in version 1
  rsvp_body: # from a guest to its host, as often as a search
    - token: u32 # the sender's
    - stamp: u32 # from the latest search
    - seed: u32
    - frames: u32
    - round_trip: u8 # to the relay, in ticks
    - has_seed: u8
    - insists: u8 # so the match starts as soon as it is full
    - reserved: u8
  offer_body: # the host's answer to each rsvp, until the match starts
    - stamp: u32 # the host's clock
    - options: u8[packet_option_limit] # the values of those that shape a match, in the game's order
  accept_body: # the match's terms: the host's answer from then on
    - seed: u32
    - frames: u32
    - tokens: u32[packet_seats] # the first is the match's
    - nodes: node[packet_seats]
    - options: u8[packet_option_limit]
    - players: u8 # the number of seats
    - vacant: u8 # a bit for each seat that the computer plays from the start
    - delay: u8 # of the input, in frames
    - reserved: u8
  echo_body: # from a machine to itself, by way of the relay
    - stamp: u32
  seat_input:
    - actions: u32
    - pointer: u16 # y * 320 + x
  inputs_body: # in lockstep, to each of the others, with every frame and at least every 2 ticks
    - have: u32[packet_seats] # how many frames of each seat's input the sender holds
    - frame: u32 # how many it has played
    - checksum: u32 # of its state until then
    - first: u32 # the frame of inputs[0]
    - dropped: u8 # a bit for each seat whose player has gone
    - finished: u8 # a bit for each that is known to have finished with the sender's checksum
    - desynced: u8
    - owner: u8 # whose inputs these are
    - count: u16
    - inputs: seat_input[packet_input_limit] # only `count` are sent
  message_body: # repeated every 3 ticks until it is acknowledged
    - sequence: u32 # of this message, from 0
    - received: u32 # how many the sender has had
    - closed: u8 # the sender has no more to say
    - size: u8 # 0 for no message
    - bytes: u8[packet_message_limit]
  vote_body: # after a match, to each of the others, 8 times a second
    - answers: answer[packet_seats] # as far as the sender knows
  rematch_body: # the answer to a vote once a rematch is agreed; the header has the old match's token
    - token: u32 # the new match's
    - vacant: u8
    - reserved: u8
  packet:
    - header: packet_header
    - body: packet_body
unions:
  packet_body:
    - search: search_body
    - reject: reject_body
    - rsvp: rsvp_body
    - accept: accept_body
    - echo: echo_body
    - inputs: inputs_body
    - message: message_body
    - offer: offer_body
    - vote: vote_body
    - rematch: rematch_body
