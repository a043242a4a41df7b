"""The digests in fingerprints and baselines. Users store them, so they must never change."""

import hashlib


def digest_of(*parts: str, digits: int = 16) -> str:
    """A short text is easily guessed from its digest, so this is not for secrets."""
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()[:digits]
