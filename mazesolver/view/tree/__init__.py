"""Pictures of the search tree, which every kind of problem has."""
