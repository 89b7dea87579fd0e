"""A map as data: the network to ride on, the scenery to draw, the places, and the file that holds them."""
