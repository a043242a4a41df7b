"""Plans a group in each scenario that its stack can be deployed in, and merges the equal outcomes."""
