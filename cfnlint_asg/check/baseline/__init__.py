"""The findings that a team has accepted, so that only new ones are reported."""
