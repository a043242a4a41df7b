"""Compares the working tree with a commit. A name runs from the repository's root; a file is as it is shown."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property

from cfnlint_asg.deployment.changed_names import Route, changed_routes, is_same
from cfnlint_asg.deployment.includes import includers
from cfnlint_asg.deployment.renames import pair_renamed
from cfnlint_asg.deployment.stored_versions import OpaqueError, VersionReader
from cfnlint_asg.deployment.versions import ChangedFiles, Gap, GapKind, Version, Versions
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.file_trees import CommitTree, Reached, WorkingTree
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES
from cfnlint_asg.inputs.git import Repository
from cfnlint_asg.inputs.recognition import can_reach_group, has_usual_suffix, is_fragment, is_template
from cfnlint_asg.inputs.templates import parse_template


class Checkout:
    def __init__(self, repository: Repository, commit: str, revision: str) -> None:
        """`revision` is what the commit is called in the output."""
        self._revision = revision
        self._old, self._new = CommitTree(repository, commit), WorkingTree(repository)
        self._routes = {route.name: route for route in changed_routes(self._old, self._new)}

    def changed(self) -> ChangedFiles:
        found, gaps, others = self._survey
        files = self._with_former_selves(found, named=())
        templates = [path for path in self._new.entries if has_usual_suffix(path) or path in found]
        # Where a fragment is known to be included, that says more.
        by_file = {gap.file: gap for gap in (*gaps, *self._include_gaps(templates, others))}
        all_gaps = sorted([*by_file.values(), *self._submodule_gaps()], key=lambda gap: gap.file)
        return ChangedFiles([files[name] for name in sorted(files)], all_gaps, True, True)

    def named(self, files: dict[str, str]) -> ChangedFiles:
        """`files` are what the user called each name."""
        routes = [Route.of(name, self._old, self._new) for name in files]
        reader = VersionReader(self._old, self._new, self._revision, routes)
        found, gaps = {}, []
        for route in routes:
            versions = self._named(route, files[route.name], reader)
            if versions.after and isinstance(versions.after.error, OpaqueError):
                gaps.append(Gap(versions.file, GapKind.NOT_CHECKED_OUT, versions.after.error.cause))
            else:
                found[route.name] = versions
        if any(versions.before is None for versions in found.values()):
            # Among all changed files, so that none is taken for the former self of two.
            paired = self._with_former_selves(self._survey[0] | found, named=found)
            claimed = {paired[name].former_file for name in found if name in paired}
            found = {
                name: paired.get(name, versions)
                for name, versions in found.items()
                if name in paired or self._file(name) not in claimed
            }
        paths = [route.new.path for route in routes]
        gaps += self._behind(
            sub for sub in self._new.submodules if any(_is_in(path, [sub]) for path in paths)
        )
        others = [route for name, route in self._routes.items() if name not in files]
        gaps += self._include_gaps([route.name for route in routes], others)
        return ChangedFiles(list(found.values()), gaps, is_from_git=True)

    def _file(self, name: str) -> str:
        return os.path.relpath(os.path.join(self._new.root, name))

    def _versions(self, route: Route, file: str, before: Version | None, after: Version | None) -> Versions:
        is_repointed = route.old.reached is Reached.FILE and route.old.path not in (
            route.name,
            route.new.path,
        )
        former = self._file(route.old.path) if is_repointed and after else None
        after = after._replace(path=file, error=_about(file, after.error)) if after else None
        return Versions(file, before, after, self._revision, former)

    def _named(self, route: Route, file: str, reader: VersionReader) -> Versions:
        before, after = reader.before(route), reader.after(route)
        if after is None and (before is None or os.path.lexists(file)):
            after = _refused(
                file, f"cannot be read: {'it is no' if os.path.exists(file) else 'no such'} file"
            )
        elif after and not after.error:
            if before is None and (cause := self._why_git_lacks(route)):
                after = _refused(file, f"{cause}; compare it with a file")
            elif before and before.error and is_same(self._old, route.old.path, self._new, route.new.path):
                before = Version(before.path, after.text)
        return self._versions(route, file, before, after)

    def _why_git_lacks(self, route: Route) -> str | None:
        """For a file that the revision lacks although it may well be deployed."""
        if route.new.path in self._new.entries:
            return None
        is_outside = route.new.reached is Reached.OUTSIDE
        where = "leads out of the repository" if is_outside else "is ignored by git"
        return f"{where}, so {self._revision} cannot hold its old version"

    @cached_property
    def _survey(self) -> tuple[dict[str, Versions], list[Gap], list[Route]]:
        """The changed files to plan by name, those that cannot be, and all that are not planned."""
        closed = self._old.closed | self._new.closed
        routes = [route for route in self._routes.values() if not _is_in(route.name, closed)]
        reader = VersionReader(self._old, self._new, self._revision, routes)
        found, gaps, others = {}, [], []
        for route in routes:
            result = self._discovered(route, reader)
            if isinstance(result, Versions):
                found[route.name] = result
            else:
                others.append(route)
                gaps += [result] if result else []
        return found, gaps, others

    def _discovered(self, route: Route, reader: VersionReader) -> Versions | Gap | None:
        name, is_usual = route.name, has_usual_suffix(route.name)
        if gap := self._folder_gap(route):
            return gap
        if not is_usual and name in self._new.untracked and route.old.reached is Reached.NO_FILE:
            return None  # such as an editor's backup
        after = reader.after(route)
        if not is_usual and after and after.text.strip() and not is_template(after.text):
            return None  # spares reading the old version of every source file and image
        before = reader.before(route)
        versions = [version for version in (before, after) if version]
        if before and after and before.text == after.text and not (before.error or after.error):
            return None
        # A manual or a program can quote a template, so only the usual suffixes vouch for a broken one.
        if not is_usual and not any(map(_is_sound_template, versions)):
            return None
        if after and isinstance(after.error, OpaqueError):
            return Gap(self._file(name), GapKind.NOT_CHECKED_OUT, after.error.cause)
        is_new_unseen = after is not None and after.error is not None and route.new.reached is Reached.FILE
        is_old_unseen = before is not None and isinstance(before.error, OpaqueError)
        if not (
            any(map(_can_reach_group, versions))
            or (is_new_unseen and after and isinstance(after.error and after.error.__cause__, OSError))
            or (is_old_unseen and (after is None or is_template(after.text)))
        ):
            if any(is_fragment(version.text) for version in versions):
                reason = "has changed and declares an Auto Scaling resource, but is no template"
                return Gap(self._file(name), GapKind.INCLUDE, reason)
            return None
        file = self._file(name)
        if before is None and (cause := self._why_git_lacks(route)):
            return Gap(file, GapKind.OLD_VERSION, cause)
        if after is None and os.path.islink(file) and not os.path.exists(file):
            after = _refused(file, "cannot be read: the link leads to no file")
        return self._versions(route, file, before, after)

    def _folder_gap(self, route: Route) -> Gap | None:
        """For a link that was repointed from or to a folder whose files cannot be listed."""
        for place, kind in ((route.new, GapKind.NOT_CHECKED_OUT), (route.old, GapKind.OLD_VERSION)):
            if place.reached is Reached.CLOSED_SUBMODULE:
                return Gap(
                    self._file(route.name), kind, "is a changed link into a submodule that is not here"
                )
            if place.reached is Reached.OUTSIDE and any(
                side.reached is not Reached.FILE and os.path.isdir(os.path.join(self._new.root, side.path))
                for side in (route.old, route.new)
            ):
                return Gap(
                    self._file(route.name), kind, "is a changed link to a folder outside the repository"
                )
        return None

    def _with_former_selves(self, found: dict[str, Versions], named: Iterable[str]) -> dict[str, Versions]:
        gone = {name: one.before for name, one in found.items() if one.before and not one.after}
        added = {name: one.after for name, one in found.items() if one.after and not one.before}
        paired = dict(found)
        for name, former in pair_renamed(gone, added, self._new.untracked.difference(named)).items():
            paired[name] = found[name]._replace(
                before=paired.pop(former).before, former_file=self._file(former)
            )
        return paired

    def _submodule_gaps(self) -> Iterator[Gap]:
        old, new = self._old, self._new
        for path in new.closed:
            if old.submodules.get(path) != new.submodules[path] and not _is_in(path, old.closed - {path}):
                reason = (
                    "is a submodule that has changed and is not checked out; run git submodule update --init"
                )
                yield Gap(self._file(path), GapKind.NOT_CHECKED_OUT, reason)
        for path in old.closed:
            if not _is_in(path, new.closed):
                commit = old.submodules[path][:12]
                reason = f"is a submodule whose commit at {self._revision}, {commit}, has not been fetched"
                yield Gap(self._file(path), GapKind.OLD_VERSION, reason)
        yield from self._behind(new.submodules)

    def _behind(self, submodules: Iterable[str]) -> Iterator[Gap]:
        """Pulling a bump leaves the submodule's files as they were, which would hide it."""
        for path in submodules:
            recorded = self._new.submodules[path]
            if recorded != self._old.submodules.get(path) and self._new.is_behind(path):
                reason = (
                    f"is a submodule that is not at its commit, {recorded[:12]}; run git submodule update"
                )
                yield Gap(self._file(path), GapKind.NOT_CHECKED_OUT, reason)

    def _include_gaps(self, templates: list[str], routes: list[Route]) -> Iterator[Gap]:
        for route, template in includers(self._new, templates, routes):
            reader = VersionReader(self._old, self._new, self._revision, [])
            before, after = reader.before(route), reader.after(route)
            if not (before and after) or before.error or after.error or before.text != after.text:
                reason = f"has changed, and {self._file(template)} includes it with AWS::Include"
                yield Gap(self._file(route.name), GapKind.INCLUDE, reason)


def _is_in(path: str, folders: Iterable[str]) -> bool:
    return any(f"{path}/".startswith(f"{folder}/") for folder in folders)


def _refused(file: str, cause: str) -> Version:
    return Version(file, "", InputError(file, cause))


def _about(file: str, error: InputError | None) -> InputError | None:
    return error and type(error)(file, error.cause)


def _can_reach_group(version: Version) -> bool:
    is_cut_off = version.error is not None and len(version.text) >= MAX_TEMPLATE_BYTES // 4
    return can_reach_group(version.text) or (is_cut_off and is_template(version.text))


def _is_sound_template(version: Version) -> bool:
    if not is_template(version.text):
        return False
    try:
        parse_template(version.readable_text(), version.path)
    except InputError:
        return False
    return True
