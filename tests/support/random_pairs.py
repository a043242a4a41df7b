"""Generates a small random template and an edited copy of it from a seed."""

import copy
import random

from cfnlint_asg.model.group import Group

REGION = "AWS::Region"
# "x" and "y" represent values that no template mentions.
DOMAINS = {
    "Env": ["a", "b", "c"],
    "Free": ["a", "b", "x"],
    "Mode": ["a", "b", "x", "y"],
    "Kind": ["a.1", "a.x", "b.1", "x.1"],
    REGION: ["us-east-1", "eu-west-1", "sa-east-1"],
}
POLICIES = {
    "rolling-update": {"AutoScalingRollingUpdate": {"PauseTime": "PT5M"}},
    "replace-group": {"AutoScalingReplacingUpdate": {"WillReplace": "true"}},
    "not-rolled-out": {"Ref": "AWS::NoValue"},
}
_FAMILY = {"Fn::Select": [0, {"Fn::Split": [".", {"Ref": "Kind"}]}]}


def random_pair(seed):
    maker = _TemplateGenerator(seed)
    before = maker.template()
    after = copy.deepcopy(before)
    for _ in range(maker.choice([1, 1, 2, 3])):
        maker.edit(after)
    return (before, after) if maker.random() < 0.5 else (after, before)


class _TemplateGenerator(random.Random):
    def one_of(self, *makers):
        return self.choice(makers)()

    def letter(self):
        return self.choice("ab")

    def parameter(self):
        return {"Ref": self.choice(["Env", "Free", "Mode"])}

    def lookup(self):
        keys = self.choice(
            [
                ["ByEnv", {"Ref": "Env"}, "V"],
                ["ByEnv", {"Ref": "Mode"}, "V"],
                ["ByEnv", copy.deepcopy(_FAMILY), "V"],
                ["ByRegion", {"Ref": REGION}, "a"],
                ["ByRegion", {"Ref": REGION}, {"Ref": "Env"}],
                ["ByRegion", {"Ref": REGION}, {"Fn::FindInMap": ["ByEnv", {"Ref": "Env"}, "V"]}],
            ]
        )
        return {"Fn::FindInMap": keys}

    def comparison(self):
        sides = self.one_of(
            lambda: [self.parameter(), self.letter()],
            lambda: [self.letter(), self.parameter()],
            lambda: [self.parameter(), self.parameter()],
            lambda: [{"Ref": REGION}, self.choice(DOMAINS[REGION][:2])],
            lambda: [copy.deepcopy(_FAMILY), self.letter()],
            lambda: [{"Ref": "Kind"}, self.choice(["a.1", "b.1"])],
            lambda: [{"Fn::Sub": "${Free}-${Mode}"}, f"{self.letter()}-{self.letter()}"],
            lambda: [self.lookup(), self.letter()],
        )
        return {"Fn::Equals": sides}

    def test(self):
        return self.one_of(
            self.comparison,
            self.comparison,
            lambda: {"Fn::Not": [self.comparison()]},
            lambda: {self.choice(["Fn::And", "Fn::Or"]): [self.comparison(), self.comparison()]},
        )

    def assertions(self):
        allowed = [{"Fn::Not": [{"Fn::Equals": [self.parameter(), self.letter()]}]} for _ in range(2)]
        tests = self.choice([[], [], allowed[:1], [{"Fn::Or": allowed}]])
        return [{"Assert": test} for test in tests]

    def text(self, depth=2):
        leaves = [self.letter, self.parameter, self.lookup, lambda: copy.deepcopy(_FAMILY)]
        if not depth or self.random() < 0.4:
            return self.one_of(*leaves)
        parts = [self.text(depth - 1), self.text(depth - 1)]
        return self.choice([{"Fn::If": [self.choice("ABC"), *parts]}] * 2 + [{"Fn::Join": ["-", parts]}])

    def policy(self):
        first, second = (copy.deepcopy(self.choice(list(POLICIES.values()))) for _ in range(2))
        return self.choice([{"Fn::If": [self.choice("ABC"), first, second]}, POLICIES["rolling-update"]])

    def template(self):
        data = {"ImageId": self.text(), "UserData": {"Fn::Base64": self.text()}}
        version = {
            "LaunchTemplateId": {"Ref": "Launch"},
            "Version": {"Fn::GetAtt": "Launch.LatestVersionNumber"},
        }
        properties = {
            "MinSize": 2,
            "MaxSize": 4,
            "VPCZoneIdentifier": ["subnet-1"],
            "LaunchTemplate": version,
        }
        group = {"Type": Group.TYPE, "UpdatePolicy": self.policy(), "Properties": properties}
        return {
            "Parameters": {
                "Env": {"Type": "String", "AllowedValues": list("abc"), "Default": "a"},
                "Free": {"Type": "String"},
                "Mode": {"Type": "String", "Default": self.choice("ax")},
                "Kind": {"Type": "String", "Default": "a.1"},
            },
            "Mappings": {
                "ByEnv": {env: {"V": self.letter()} for env in "abc"},
                "ByRegion": {region: {env: self.letter() for env in "abc"} for region in DOMAINS[REGION][:2]},
            },
            "Conditions": {name: self.test() for name in "ABC"},
            "Rules": {"Only": {"Assertions": self.assertions()}},
            "Resources": {
                "Launch": {"Type": "AWS::EC2::LaunchTemplate", "Properties": {"LaunchTemplateData": data}},
                "Web": group | self.choice([{}, {}, {"Condition": "C"}]),
            },
        }

    def edit(self, body):
        parameters, group = body["Parameters"], body["Resources"]["Web"]
        data = body["Resources"]["Launch"]["Properties"]["LaunchTemplateData"]
        mapping = body["Mappings"][self.choice(["ByEnv", "ByRegion"])]
        row = self.choice(list(mapping))
        self.one_of(
            lambda: mapping[row].update({self.choice(list(mapping[row])): self.choice("abc")}),
            lambda: mapping[row].update({self.choice(list(mapping[row])): "c"}),
            lambda: len(mapping) > 1 and mapping.pop(row),
            lambda: body["Conditions"].update({self.choice("ABC"): self.test()}),
            lambda: body["Rules"]["Only"].update(Assertions=self.assertions()),
            lambda: parameters[self.choice(["Env", "Mode", "Free"])].update(Default=self.letter()),
            lambda: parameters[self.choice(["Env", "Mode", "Kind"])].pop("Default", None),
            lambda: parameters["Env"].update(AllowedValues=list("ab")),
            lambda: group.update(Condition=self.choice("ABC")),
            lambda: group.update(UpdatePolicy=self.policy()),
            lambda: data.update(ImageId=self.text()),
            lambda: self.swap_parameter([data, body["Conditions"]]),
            lambda: self.swap_parameter([data]),
        )

    def swap_parameter(self, node):
        """Replace a parameter reference with another parameter, or with a value that may be its default."""
        if places := list(_references(node)):
            parent, key = self.choice(places)
            parent[key] = self.one_of(self.parameter, lambda: "a")


def _references(node):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in children:
        if child in ({"Ref": "Env"}, {"Ref": "Free"}, {"Ref": "Mode"}):
            yield node, key
        else:
            yield from _references(child)
