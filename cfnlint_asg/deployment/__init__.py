"""Models what is deployed: stacks, their parameter values, and the two versions that a plan compares."""
