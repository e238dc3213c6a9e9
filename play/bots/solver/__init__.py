"""Solves a hand exactly, with every card face up."""
