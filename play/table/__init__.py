"""A seat's view, laid out for the templates."""
