"""Runs the `cfn-lint` command with network access blocked, so that it cannot download missing schemas."""

import sys


def block_network(event: str, _arguments: object) -> None:
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        # cfn-lint would catch an ordinary exception and retry.
        sys.exit("cfn-lint tried to use the network")


if __name__ == "__main__":
    sys.addaudithook(block_network)
    from cfnlint.runner import main

    main()
