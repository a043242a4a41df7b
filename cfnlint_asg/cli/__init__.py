"""The executables: arguments in, text out."""
