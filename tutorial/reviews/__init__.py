"""Stores the reviews of played hands, lays them out, and turns their mistakes into puzzles."""
