# The kilobytes of free conventional memory that the game may need.
MEMORY := 500
