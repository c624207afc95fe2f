"""Finding the conditions under which a fault shows, where no formula names it."""
