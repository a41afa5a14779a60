"""Pictures of sliding puzzles."""
