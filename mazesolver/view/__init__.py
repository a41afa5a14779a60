"""Everything that is seen: the player, its scenes, printed reports and exports."""
