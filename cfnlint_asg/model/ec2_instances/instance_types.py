"""Looks up the architecture, size and features of EC2 instance types in a bundled table.

`scripts/generate_instance_types.py` writes the table. The table is an extract of EC2's responses as moto
records them (copyright 2012 Steve Pulec) and of botocore's EC2 model (copyright Amazon.com, Inc. or its
affiliates), both under the Apache License 2.0.
"""

import os
from functools import cache, lru_cache
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value

TABLE = os.path.join(os.path.dirname(__file__), "instance_types.tsv")


class InstanceType(NamedTuple):
    name: str
    architecture: str
    memory_mib: int
    fewest_cores: int
    most_cores: int
    most_threads: int
    """The most threads for each core."""
    features: list[str]
    """Any of burst, cluster, ebs (optimisation), enclave, hibernate and sev (AMD SEV-SNP)."""


@cache
def _table() -> str:
    with open(TABLE, encoding="utf-8") as file:
        return file.read()


@lru_cache(maxsize=4096)
def _row_starting_with(start: str) -> list[str]:
    """Return the first matching row. Searching the text is much faster than parsing the whole table."""
    table = _table()
    at = table.find(f"\n{start.lower()}") + 1 if start[:-1].isprintable() else 0
    return table[at : table.find("\n", at)].split("\t") if at else []


def is_listed(name: str) -> bool:
    return bool(_row_starting_with(f"{name}\t"))


def describe_instance_type(name: str | None) -> InstanceType | None:
    """Return the details of an instance type, or None if the type is unknown or retired."""
    row = _row_starting_with(f"{name}\t") if name else []
    if len(row) != len(InstanceType._fields):
        return None
    memory, fewest, most, threads = map(int, row[2:6])
    return InstanceType(row[0], row[1], memory, fewest, most, threads, row[6].split(","))


def architecture_of(instance_type: Value | str) -> str | None:
    """Return the architecture of an instance type. Only the family has to be known, not the size."""
    text = instance_type if isinstance(instance_type, str) else instance_type.prefix
    family, dot, _ = text.partition(".")
    row = _row_starting_with(family + dot) if dot else []
    return row[1] if row else None


def listed_types() -> list[str]:
    return [line.partition("\t")[0] for line in _table().splitlines()[1:]]
