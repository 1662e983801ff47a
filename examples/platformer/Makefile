GAME := acorn
# In KB. Acorn nearly fills the default of 400, so this leaves room for your own art and code.
MEMORY := 500
include $(shell pkg-config --print-errors --variable=rules dosbake)
