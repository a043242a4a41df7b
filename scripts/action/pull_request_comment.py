"""Creates and updates the action's comment on a pull request, through GitHub's REST API."""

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


class PullRequestComment:
    """The single comment that the action maintains on a pull request. A hidden marker identifies it."""

    def __init__(self, number: int, token: str, key: str) -> None:
        self._api, self._token = os.environ["GITHUB_API_URL"].rstrip("/"), token
        self._issues = f"/repos/{os.environ['GITHUB_REPOSITORY']}/issues"
        self._comments = f"{self._issues}/{number:d}/comments"
        # Hyphens are escaped, because two of them would end the HTML comment that holds the marker.
        self._marker = f"<!-- cfn-asg:{quote(key, safe='').replace('-', '%2D')} -->"

    def create_or_update(self, text: str, may_create: bool) -> None:
        """Update the existing comment, or create the comment if `may_create` is true.

        An existing comment is always updated, so that it never describes an earlier commit.
        """
        # Each attempt searches for the comment again, so that a retry never creates a duplicate.
        retry_rate_limited(lambda: self._write(f"{self._marker}\n{text}", may_create))

    def _write(self, body: str, may_create: bool) -> None:
        comment = next(filter(self._is_own_comment, self._all_comments()), None)
        if comment is None and may_create:
            self._request("POST", self._comments, body)
        elif comment is not None and comment["body"] != body:
            self._request("PATCH", f"{self._issues}/comments/{comment['id']:d}", body)

    def _all_comments(self) -> Iterator[dict[str, Any]]:
        """Yield every comment on the pull request.

        Pages are requested by number, so that the token is never sent to a URL taken from a response.
        """
        for page in count(1):
            comments, links = self._request("GET", f"{self._comments}?per_page={_PAGE_SIZE}&page={page}")
            yield from comments
            if 'rel="next"' not in links:
                return

    def _is_own_comment(self, comment: dict[str, Any]) -> bool:
        """Return whether the action wrote the comment.

        The marker alone is not enough, because a person could copy the marker and later edit the result.
        """
        if not (comment.get("body") or "").startswith(self._marker):
            return False
        author = comment.get("user") or {}
        return author.get("type") == "Bot" or ("login" in author and author["login"] == self._own_login())

    def _own_login(self) -> str | None:
        try:
            return str(self._request("GET", "/user")[0]["login"])
        except HTTPError as error:
            if error.code == 403:  # The token of a workflow or an app does not belong to a user.
                return None
            raise

    def _request(self, method: str, path: str, body: str | None = None) -> tuple[Any, str]:
        """Send a request to GitHub's API, and return the JSON response and its `Link` header."""
        headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
        data = None if body is None else json.dumps({"body": body}).encode()
        request = Request(self._api + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                return json.load(response), response.headers.get("Link", "")
        except HTTPError as error:
            raise_for_rate_limit(error)
            raise
