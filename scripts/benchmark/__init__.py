"""Measures speed and memory, and compares them with similar tools in the same run (POSIX only).

Run it with `python -m scripts.benchmark [FOLDER...]`.
"""
