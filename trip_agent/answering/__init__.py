"""What follows once `rules` has read a message: the calls are chained, and results and readings are put into words."""
