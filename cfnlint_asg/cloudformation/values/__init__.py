"""Evaluates the intrinsic functions and conditions of a template in one scenario."""
