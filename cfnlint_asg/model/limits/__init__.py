"""The limits on single values, which are data in `schemas/`, and what follows from breaking one."""
