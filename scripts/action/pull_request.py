"""The one comment that the action keeps on a pull request."""

import json
import os
from collections.abc import Iterator
from itertools import count
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from rate_limits import raise_for_rate_limit, retry_rate_limited

_PAGE_SIZE = 100
_TIMEOUT_SECONDS = 30


class PullRequest:
    def __init__(self, number: int, token: str, key: str) -> None:
        self._api, self._token = os.environ["GITHUB_API_URL"].rstrip("/"), token
        self._issues = f"/repos/{os.environ['GITHUB_REPOSITORY']}/issues"
        self._comments = f"{self._issues}/{number:d}/comments"
        # Two hyphens would end the HTML comment.
        self._marker = f"<!-- cfn-asg:{quote(key, safe='').replace('-', '%2D')} -->"

    def keep_comment(self, text: str, may_create: bool) -> None:
        """An earlier comment is always updated, so that no verdict outlives its commit."""
        # Each attempt looks for the comment anew, so that none creates it a second time.
        retry_rate_limited(lambda: self._write(f"{self._marker}\n{text}", may_create))

    def _write(self, body: str, may_create: bool) -> None:
        comment = next(filter(self._is_ours, self._all_comments()), None)
        if comment is None and may_create:
            self._call("POST", self._comments, body)
        elif comment is not None and comment["body"] != body:
            self._call("PATCH", f"{self._issues}/comments/{comment['id']:d}", body)

    def _all_comments(self) -> Iterator[dict[str, Any]]:
        """Pages are asked for by number, so the token goes to no address that an answer names."""
        for page in count(1):
            comments, links = self._call("GET", f"{self._comments}?per_page={_PAGE_SIZE}&page={page}")
            yield from comments
            if 'rel="next"' not in links:
                return

    def _is_ours(self, comment: dict[str, Any]) -> bool:
        """A person may have copied the marker, and could edit the verdict afterwards."""
        if not (comment.get("body") or "").startswith(self._marker):
            return False
        author = comment.get("user") or {}
        return author.get("type") == "Bot" or ("login" in author and author["login"] == self._own_login())

    def _own_login(self) -> str | None:
        try:
            return str(self._call("GET", "/user")[0]["login"])
        except HTTPError as error:
            if error.code == 403:  # the token of a workflow or an app is no user's
                return None
            raise

    def _call(self, method: str, path: str, body: str | None = None) -> tuple[Any, str]:
        """The answer, and its `Link` header."""
        headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
        data = None if body is None else json.dumps({"body": body}).encode()
        request = Request(self._api + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as answer:
                return json.load(answer), answer.headers.get("Link", "")
        except HTTPError as error:
            raise_for_rate_limit(error)
            raise
