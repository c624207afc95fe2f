"""Finding the cause, place, workaround and smallest form of a failure."""
