"""The action's definition, and the sample events and files that the tests of the action share."""

import yaml

from tests.support.fleet import fleet
from tests.support.linting import ROOT
from tests.support.planning import NEW_IMAGE

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = ACTION["runs"]["steps"]
SCRIPT = ROOT / "scripts/action"
TOKEN = "the-workflows-token"
NOW = 1_800_000_000
PULL_REQUEST = {"pull_request": {"number": 7, "base": {"ref": "main", "sha": "1" * 40}}}
PERSON = {"login": "someone", "type": "User"}

WEB = "infra/web.yaml"
IMAGE_CHANGE = {WEB: fleet(image=NEW_IMAGE)}
RENAMED = {WEB: fleet().replace("Web:", "Site:")}
UNTOUCHED = {WEB: fleet()}
