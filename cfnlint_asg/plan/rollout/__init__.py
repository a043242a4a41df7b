"""Forecasts a rollout: its batches, the capacity in service, and what it waits for."""
