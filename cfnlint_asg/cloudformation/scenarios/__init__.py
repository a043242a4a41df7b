"""Enumerates the scenarios of a template: the combinations of input values that give different results."""
