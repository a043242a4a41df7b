"""The rule engine: finds the rules, runs them on a deployment, and decides which findings are shown."""
