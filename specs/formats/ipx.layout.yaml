# The header of an IPX packet. In DOSBox's tunnel, one UDP datagram is one such packet. Its numbers
# are big-endian, so they are given as bytes.
#
# A bare header to node 0, on the control socket, registers its sender with the relay, and the
# reply's destination is the sender's node. The relay then forwards a packet only if its length field
# is true and its source is that node: to one client, or for node FFFFFFFFFFFFh to all the others.
# Our relay numbers its nodes in order of connecting. On a WebSocket, at any path and with no
# subprotocol, each binary message is one such datagram, and closing the connection frees the slot.
align: packed
constants:
  ipx_no_checksum: 0xFFFF
  ipx_packet_limit: 1424 # with the header: DOSBox's buffer
  ipx_control_socket: 2 # registration and pings
  ipx_leave_socket: 3 # our own addition: frees the sender's slot in our relay
  ipx_game_socket: 0x4442
structs:
  node:
    - bytes: u8[6]
  ipx_address:
    - network: u8[4]
    - node: node
    - socket: u8[2]
  ipx_header:
    - checksum: u8[2]
    - length: u8[2] # with the header
    - hops: u8
    - type: u8
    - to: ipx_address
    - from: ipx_address
