"""Describes the instances that a group launches: their images, instance types and block devices."""
