"""Speed and memory beside the peers, in one run: `python -m scripts.benchmark [FOLDER...]` (POSIX only)."""
