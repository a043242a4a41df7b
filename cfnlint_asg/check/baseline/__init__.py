"""Baselines: files that record the findings a team has accepted, so that only new findings are reported."""
