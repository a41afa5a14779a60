"""Drawing a maze, and seeing the search answer."""
