"""Tells the age of an instance type's family."""

import re
from functools import cache

from cfnlint_asg.model.ec2_instances.instance_types import architecture_of, listed_types

_OBSOLETE = "a1 c1 c3 cc1 cc2 cg1 cr1 g2 hi1 hs1 i2 m1 m2 m3 r3 t1"
# With the obsolete families, these are the families in botocore 1.29.41 of 30 December 2022. That release
# lacks the network-optimised sixth generation, which is added here to err on the old side.
_OTHERS_BEFORE_2023 = """
    c4 c5 c5a c5ad c5d c5n c6a c6g c6gd c6gn c6i c6id c6in c7g d2 d3 d3en dl1 f1 g3 g3s g4ad g4dn g5 g5g h1
    hpc6a hpc6id i3 i3en i4i im4gn inf1 is4gen m4 m5 m5a m5ad m5d m5dn m5n m5zn m6a m6g m6gd m6i m6id m6idn
    m6in mac1 mac2 p2 p3 p3dn p4d p4de r4 r5 r5a r5ad r5b r5d r5dn r5n r6a r6g r6gd r6i r6id r6idn r6in t2 t3
    t3a t4g trn1 u-3tb1 u-6tb1 u-9tb1 u-12tb1 u-18tb1 u-24tb1 vt1 x1 x1e x2gd x2idn x2iedn x2iezn z1d
"""
_SERIES_AND_GENERATION = r"([a-z]+)([0-9]{1,2})[a-z-]*\."


def _family_of(name: str) -> str:
    return name.lower().partition(".")[0]


def is_obsolete(name: str) -> bool:
    """Return whether the type is of a family so old that nobody is likely to choose it today."""
    return _family_of(name) in _OBSOLETE.split()


def is_from_before_2023(name: str) -> bool:
    return is_obsolete(name) or _family_of(name) in _OTHERS_BEFORE_2023.split()


def is_from_2023_or_later(name: str) -> bool:
    """Return False for a family that the table of instance types does not list."""
    return not is_from_before_2023(name) and architecture_of(name) is not None


def is_of_superseded_generation(name: str) -> bool:
    """Return whether the type's series, such as `m`, already has a family that is two generations newer."""
    own = re.match(_SERIES_AND_GENERATION, name.lower())
    return own is not None and _newest_generations().get(own[1], 0) >= int(own[2]) + 2


@cache
def _newest_generations() -> dict[str, int]:
    matches = filter(None, (re.match(_SERIES_AND_GENERATION, name) for name in listed_types()))
    # The pairs are sorted, so each series keeps its highest generation.
    return dict(sorted((match[1], int(match[2])) for match in matches))
