"""The things that the coach can say. Each is data about a position, and can word itself."""
