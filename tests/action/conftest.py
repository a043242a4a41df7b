"""A mock of GitHub's comments on loopback, and a runner for the steps of action.yml."""

import json
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from tests.support.fleet import fleet
from tests.support.git import commit_files, git
from tests.support.linting import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
TOKEN = "the-workflows-token"
BOT = {"login": "github-actions[bot]", "type": "Bot"}
COMMENTS = "/repos/team/infra/issues/7/comments"


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, body=None, **headers):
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
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.answer(401)
        if self.command in state.refusals:
            return self.answer(state.refusals[self.command])
        if len(text) > 65_536:
            return self.answer(422)
        if url.path == "/user":
            return self.answer(403) if state.user is BOT else self.answer(200, state.user)
        if (self.command, url.path) == ("GET", COMMENTS):
            query = {"per_page": ["30"], "page": ["1"], **parse_qs(url.query)}
            size, page = min(int(query["per_page"][0]), 100), int(query["page"][0])
            link = f'<{state.url}{COMMENTS}?per_page={size}&page={page + 1}>; rel="next"'
            more = {"Link": link} if state.comments[size * page :] else {}
            return self.answer(200, state.comments[size * (page - 1) : size * page], **more)
        if (self.command, url.path) == ("POST", COMMENTS):
            return self.answer(201, state.add(text, state.user))
        if self.command == "PATCH" and (
            found := re.fullmatch(r"/repos/team/infra/issues/comments/(\d+)", url.path)
        ):
            state.comments[int(found[1])]["body"] = text
            return self.answer(200, {})
        return self.answer(404)

    do_GET = do_POST = do_PATCH = serve  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def github():
    def add(body, user):
        state.comments.append({"id": len(state.comments), "body": body, "user": user})
        return state.comments[-1]

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.state = state = SimpleNamespace(url=url, comments=[], calls=[], refusals={}, user=BOT, add=add)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        server.shutdown()


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    git(folder, "update-ref", "refs/remotes/origin/main", commit_files(folder, {"infra/web.yaml": fleet()}))
    return folder


@pytest.fixture
def action(github, checkout, tmp_path):
    """Commits the files and runs the steps. Unless it `installs`, this Python stands in for the first step's."""

    def run(files, event=None, installs=False, **inputs):
        commit_files(checkout, files)
        given = {name: entry.get("default", "") for name, entry in ACTION["inputs"].items()}
        given |= {"token": TOKEN, **{name.replace("_", "-"): value for name, value in inputs.items()}}
        event = (
            {"pull_request": {"number": 7, "base": {"ref": "main", "sha": "1" * 40}}}
            if event is None
            else event
        )
        (tmp_path / "event.json").write_text(json.dumps(event))
        (summary := tmp_path / "summary.md").write_text("")
        if not installs:
            (python := tmp_path / "cfn-asg/bin/python").parent.mkdir(parents=True, exist_ok=True)
            python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
            python.chmod(0o755)
        runner = {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_API_URL": github.url,
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_REPOSITORY": "team/infra",
            "GITHUB_STEP_SUMMARY": str(summary),
            "RUNNER_TEMP": str(tmp_path),
            "no_proxy": f"127.0.0.1,{os.environ.get('no_proxy', '')}",
        }
        for step in ACTION["runs"]["steps"][0 if installs else 1 :]:
            own = {
                name: given[re.fullmatch(r"\$\{\{ inputs\.(\S+) }}", form)[1]]
                for name, form in step.get("env", {}).items()
            }
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(
                command, cwd=checkout, env={**os.environ, **runner, **own}, capture_output=True, text=True
            )
        assert done.stderr == ""
        assert TOKEN not in done.stdout + summary.read_text()
        return SimpleNamespace(code=done.returncode, log=done.stdout, summary=summary.read_text())

    return run
