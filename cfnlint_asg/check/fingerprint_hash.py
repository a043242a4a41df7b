"""The hash function for fingerprints and baselines. Users store its results, so it must never change."""


def digest_of(*parts: str, digits: int = 16) -> str:
    """Return a hex digest of the parts. Never pass a secret: a short text can be guessed from its digest."""
    import hashlib  # a run without findings does not need it, and it is slow to import

    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()[:digits]
