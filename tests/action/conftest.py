"""Fixtures that run the GitHub action against a local mock of GitHub's API for comments."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.action.constants import ACTION, NOW, PULL_REQUEST, SCRIPT, STEPS, TOKEN
from tests.support.fleet import fleet
from tests.support.git import commit_files, git, write_files
from tests.support.linting import ROOT

BOT = {"login": "github-actions[bot]", "type": "Bot"}
COMMENTS = "/repos/team/infra/issues/7/comments"


class MockGitHubHandler(BaseHTTPRequestHandler):
    """Responds to the requests that the action sends to GitHub."""

    def respond(self, status, body=None, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def serve(self):
        state, url = self.server.state, urlsplit(self.path)
        state.calls.append(self.command)
        size = int(self.headers.get("Content-Length", 0))
        text = json.loads(self.rfile.read(size))["body"] if size else ""
        if url.path.endswith("/info/refs"):  # git fetch
            state.git_credentials.append(self.headers.get_all("Authorization"))
            return self.respond(404)
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.respond(401)
        if limits := state.limits.get(url.path if url.path == "/user" else self.command):
            status, message, headers = limits.pop(0)
            if state.saves_rate_limited_posts and self.command == "POST":
                state.add(text, state.user)
            return self.respond(status, {"message": message}, **headers)
        if self.command in state.error_statuses:
            reason = {"message": "Resource not accessible by integration"}
            return self.respond(
                state.error_statuses[self.command], reason, **{"x-ratelimit-remaining": "999"}
            )
        if len(text) > 65_536:
            return self.respond(422)
        if url.path == "/user":
            return self.respond(403) if state.user is BOT else self.respond(200, state.user)
        if (self.command, url.path) == ("GET", COMMENTS):
            query = {"per_page": ["30"], "page": ["1"], **parse_qs(url.query)}
            size, page = min(int(query["per_page"][0]), 100), int(query["page"][0])
            link = f'<{state.url}{COMMENTS}?per_page={size}&page={page + 1}>; rel="next"'
            more = {"Link": link} if state.comments[size * page :] else {}
            return self.respond(200, state.comments[size * (page - 1) : size * page], **more)
        if (self.command, url.path) == ("POST", COMMENTS):
            return self.respond(201, state.add(text, state.user))
        if self.command == "PATCH" and (
            found := re.fullmatch(r"/repos/team/infra/issues/comments/(\d+)", url.path)
        ):
            state.comments[int(found[1])]["body"] = text
            return self.respond(200, {})
        return self.respond(404)

    do_GET = do_POST = do_PATCH = serve  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def github():
    """Start the mock server, and yield its state.

    `limits` maps an HTTP method, or the path /user, to rate limit responses that are sent before the normal
    response. `error_statuses` maps an HTTP method to the status with which it always fails.
    """

    def add(body, user):
        state.comments.append({"id": len(state.comments), "body": body, "user": user})
        return state.comments[-1]

    with HTTPServer(("127.0.0.1", 0), MockGitHubHandler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.state = state = SimpleNamespace(
            url=url, comments=[], calls=[], error_statuses={}, user=BOT, add=add
        )
        state.limits, state.saves_rate_limited_posts, state.git_credentials = {}, False, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        server.shutdown()


@pytest.fixture(scope="session")
def first_commit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first_commit")
    git(folder, "init", "--quiet", "--template=")
    git(folder, "update-ref", "refs/remotes/origin/main", commit_files(folder, {"infra/web.yaml": fleet()}))
    return folder


@pytest.fixture
def checkout(first_commit, tmp_path):
    return shutil.copytree(first_commit, tmp_path / "checkout")


@pytest.fixture
def waits(monkeypatch):
    """Return the list of the action's sleeps, in seconds. The action's clock is fixed at `NOW`."""
    seconds = []
    monkeypatch.syspath_prepend(SCRIPT)
    monkeypatch.setattr("rate_limits.time", SimpleNamespace(sleep=seconds.append, time=lambda: NOW))
    return seconds


@pytest.fixture
def set_base(checkout):
    """Return a function that commits the given files and makes that commit the pull request's base."""
    return lambda files: git(
        checkout, "update-ref", "refs/remotes/origin/main", commit_files(checkout, files)
    )


@pytest.fixture
def action(github, checkout, tmp_path, waits, monkeypatch, capsys):
    """Return a function that commits the given files and runs the action.

    The action's script runs in this process, unless the test passes `steps` from action.yml to run in a
    shell. If `steps` leaves out the installation step, the current Python is used instead of an installed
    one.
    """

    def run(files, event=None, steps=None, **inputs):
        write_files(checkout, files)
        git(checkout, "add", "--all")
        git(checkout, "commit", "--quiet", "--allow-empty", "--message=A version")
        given = {name: entry.get("default", "") for name, entry in ACTION["inputs"].items()}
        given["cfn-lint"] = (
            given["cfn-lint"] if STEPS[0] in (steps or ()) else "false"
        )  # cfn-lint is slow to start.
        given |= {"token": TOKEN, **{name.replace("_", "-"): value for name, value in inputs.items()}}
        (tmp_path / "event.json").write_text(json.dumps(PULL_REQUEST if event is None else event))
        (summary := tmp_path / "summary.md").write_text("")
        runner = {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_API_URL": github.url,
            "GITHUB_SERVER_URL": github.url,
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_REPOSITORY": "team/infra",
            "GITHUB_STEP_SUMMARY": str(summary),
            "RUNNER_TEMP": str(tmp_path),
            "no_proxy": f"127.0.0.1,{os.environ.get('no_proxy', '')}",
        }
        code, log, errors = in_shell(steps, runner, given) if steps else in_process(runner, given)
        assert errors == ""
        assert TOKEN not in log + summary.read_text()
        return SimpleNamespace(code=code, log=log, summary=summary.read_text())

    def in_process(runner, given):
        capsys.readouterr()
        with monkeypatch.context() as patch:
            patch.chdir(checkout)
            for name, value in (runner | environment_of_step(STEPS[-1], given)).items():
                patch.setenv(name, value)
            with pytest.raises(SystemExit) as stop:
                runpy.run_path(str(SCRIPT), run_name="__main__")
        return stop.value.code, *capsys.readouterr()

    def in_shell(steps, runner, given):
        if STEPS[0] not in steps:
            (python := tmp_path / "cfn-asg/bin/python").parent.mkdir(parents=True, exist_ok=True)
            python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
            python.chmod(0o755)
        for step in steps:
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            variables = {**os.environ, **runner, **environment_of_step(step, given)}
            done = subprocess.run(command, cwd=checkout, env=variables, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    return run


def environment_of_step(step, given):
    forms = step.get("env", {}).items()
    return {name: given[re.fullmatch(r"\$\{\{ inputs\.(\S+) }}", form)[1]] for name, form in forms}
