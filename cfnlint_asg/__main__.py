"""Runs `cfn-asg` as `python -m cfnlint_asg`."""

if __name__ == "__main__":
    from cfnlint_asg.cli.main import main

    main()
