"""Load balancers and health checks."""
