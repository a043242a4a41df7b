"""Rules about resource signals, and about the helper scripts `cfn-signal`, `cfn-init` and `cfn-hup`."""
