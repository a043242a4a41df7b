"""Makes sure that a plan covers every change that may affect a group, or lists the change as not examined."""
