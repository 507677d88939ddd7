"""Depot: stock, orders and returns of a small warehouse. Money is counted in cents."""
