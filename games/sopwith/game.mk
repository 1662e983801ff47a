# Two sets of sprites and a painted look's scenery don't fit 400 KB.
MEMORY := 500
