name: Auto Scaling

on: pull_request

permissions: {}

# Run one job at a time for each pull request, because two runs could each create a comment.
concurrency:
  group: auto-scaling-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  plan:
    name: Check and plan
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write  # needed to post the comment
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8  # v5.0.0
        with:
          fetch-depth: 0  # fetch the whole history, because the plan needs the merge base
          persist-credentials: false
      # Replace this with your own copy of this project and a commit in it.
      - uses: your-org/cfnlint_asg@0000000000000000000000000000000000000000
        with:
          fail-on: delete, W9591
