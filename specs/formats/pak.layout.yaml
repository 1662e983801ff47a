# A pak: a pak_header, a pak_entry for each part, each part's symbol in lower case with a NUL after
# it, then the parts' data with no gaps. All is little-endian.
align: natural
constants:
  pak_magic: 0x4B415044 # DPAK
  pak_version: 1
  pak_chunk_size: 65520 # whole paragraphs, and less than a segment
  # An entry's `size` holds the part's size in its low bits, and its pak_codec above them.
  pak_size_mask: 0x3FFFFFFF
  pak_codec_shift: 30
  pak_block_size: 512
  pak_block_data: 508
  # Any file, as it is.
  data_part_kind: 0x41544144 # DATA
  data_part_version: 1
enums:
  # lz4     chunks of pak_chunk_size bytes, the last one shorter. Each is stored as a u16 count and
  #         that many bytes: an LZ4 block or, if the count is the chunk's own size, the chunk as it is.
  #         No chunk refers to another.
  # blocks  pak_block_data bytes as they are, then their CRC-32, and so on; zeros fill the last block.
  #         A game can read any block, and check it, alone.
  pak_codec: [lz4, blocks]
structs:
  pak_header:
    - magic: u32
    - version: u32
    - checksum: u32 # zlib's CRC-32 of the file from the next field on
    - size: u32 # of the file
    # The CRC-32 of each symbol in the pak's header of ids, in that order: its lower-case name without
    # --prefix, a NUL and its 4-byte value.
    - ids_hash: u32
    - layouts_hash: u32 # the CRC-32 of every entry's kind and layout
    # For network play: the CRC-32 of each part's 4-byte size and unpacked data. A sound adds only
    # its size, since resampling can differ between processors.
    - content_hash: u32
    - entry_count: u32
  pak_entry:
    - kind: u32 # four letters
    - layout: u32 # the version of that kind of part
    - offset: u32 # of its data
    - size: u32 # unpacked, with the codec
