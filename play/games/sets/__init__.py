"""Sets of deals: the same cards for everyone, played from South and measured against Club."""
