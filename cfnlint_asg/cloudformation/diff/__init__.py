"""Two versions of a template, compared by meaning, and followed through the resources that they replace."""
