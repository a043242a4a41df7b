"""Write the table of instance types from a recorded response of EC2's DescribeInstanceTypes.

Pass the output of `aws ec2 describe-instance-types`, or moto's `ec2/resources/instance_types.json.gz`,
which combines the responses of all regions.

The table in the repository is an extract of two sources. Both are under the Apache License 2.0
(https://www.apache.org/licenses/LICENSE-2.0), which allows modified copies that keep the attribution:

- that file in moto 5.2.7 (https://github.com/getmoto/moto), copyright 2012 Steve Pulec;
- the EC2 model of botocore (https://github.com/boto/botocore), copyright Amazon.com, Inc. or its affiliates.

A type that only botocore lists is usually retired, and its row has only an architecture. The architecture is
taken from another type of the same family, or else from AWS's naming convention.
"""

import gzip
import json
import re
import sys
from pathlib import Path
from typing import Any

import botocore.session  # type: ignore[import-untyped]

from cfnlint_asg.model.ec2_instances.instance_types import TABLE, InstanceType

# A family name consists of a series, a generation and options. The option "g" means Graviton. The
# architecture cannot be derived from other names, such as p6e-gb200.
PLAIN_FAMILY = re.compile(r"[a-z]+[0-9]+([a-z]*)")
FIRST_GRAVITON = "a1"


def table_row(entry: dict[str, Any]) -> list[object]:
    cpus = entry["VCpuInfo"]
    features = {
        "burst": entry["BurstablePerformanceSupported"],
        "cluster": "cluster" in entry["PlacementGroupInfo"]["SupportedStrategies"],
        "ebs": entry["EbsInfo"]["EbsOptimizedSupport"] != "unsupported",
        "enclave": entry.get("NitroEnclavesSupport") == "supported",
        "hibernate": entry.get("HibernationSupported"),
        "sev": "amd-sev-snp" in entry["ProcessorInfo"].get("SupportedFeatures", ()),
    }
    (architecture,) = set(entry["ProcessorInfo"]["SupportedArchitectures"]) - {"i386"}
    valid_cores = cpus.get("ValidCores", [])
    return [
        architecture,
        entry["MemoryInfo"]["SizeInMiB"],
        min(valid_cores, default=1),
        max([cpus.get("DefaultCores", cpus["DefaultVCpus"]), *valid_cores]),
        max([cpus.get("DefaultThreadsPerCore", 2), *cpus.get("ValidThreadsPerCore", ())]),
        ",".join(name for name, has in features.items() if has) or "-",
    ]


def architecture_by_name(family: str) -> str | None:
    match = PLAIN_FAMILY.fullmatch(family)
    if match is None or family.startswith("mac"):
        return None
    return "arm64" if family == FIRST_GRAVITON or match[1].startswith("g") else "x86_64"


def main(recorded: Path) -> None:
    content = recorded.read_bytes()
    answer = json.loads(gzip.decompress(content) if recorded.suffix == ".gz" else content)
    rows = {
        entry["InstanceType"]: table_row(entry) for entry in answer.get("InstanceTypes") or answer.values()
    }
    families = {name.partition(".")[0]: row[0] for name, row in rows.items()}
    for name in botocore.session.get_session().get_service_model("ec2").shape_for("InstanceType").enum:
        family = name.partition(".")[0]
        if name not in rows and (architecture := families.get(family) or architecture_by_name(family)):
            rows[name] = [architecture]
    lines = [InstanceType._fields, *([name, *rows[name]] for name in sorted(rows))]
    Path(TABLE).write_text("".join("\t".join(map(str, line)) + "\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
