"""Describes the network around a group's instances: subnets, routes, security groups and load balancers."""
