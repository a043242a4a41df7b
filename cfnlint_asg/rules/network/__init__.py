"""Subnets, routes and security groups."""
