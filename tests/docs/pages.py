"""The examples, links and anchors of a Markdown page. docs/contributing.md has the convention."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

NEEDS = {"postgres", "redis", "kafka"}

_COMMENT = re.compile(r"<!--\s*example:\s*(\S+)\s*(.*?)\s*-->", re.DOTALL)
_THREADLOG_COMMAND = re.compile(r"(^|[|;&]\s*)(\w+=\S*\s+)*threadlog(\s|$)|^export \w+=")
_HTML_LINK = re.compile(r'\b(?:href|src)="([^"]*)"')
_HTML_ANCHOR = re.compile(r'\b(?:id|name)="([^"]*)"')


@dataclass
class Example:
    """One fenced block, with what the comments before it say."""

    line: int
    language: str
    text: str
    needs: list[str] = field(default_factory=list)
    file: str | None = None
    fails: bool = False
    output: str | None = None
    commands: list[str] = field(default_factory=list)


def examples(page: Path) -> list[Example]:
    """The blocks to run or save, in order. A comment that means nothing raises ValueError."""
    found: list[Example] = []
    comments: dict[str, str] = {}
    for token in _tokens(page):
        if token.type == "html_block":
            comments.update(_COMMENT.findall(token.content))
            continue
        where = f"{page}:{token.map[0] + 1 if token.map else 0}"
        if token.type == "fence":
            _add(found, token, comments, where)
        elif comments:
            raise ValueError(f"{where}: an example comment must stand right before a block")
        comments = {}
    return found


def broken_links(page: Path, root: Path) -> list[str]:
    """Relative links that lead to no file under `root`, or to no heading in it."""
    broken = []
    for link in _links(page):
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            continue
        target = (page.parent / unquote(parts.path)).resolve() if parts.path else page.resolve()
        found = target.exists() and target.is_relative_to(root.resolve())
        if found and parts.fragment and target.suffix == ".md":
            found = unquote(parts.fragment) in _anchors(target)
        if not found:
            broken.append(link)
    return broken


def _add(found: list[Example], block: Token, comments: dict[str, str], where: str) -> None:
    needs = comments.get("needs", "").replace(",", " ").split()
    if unknown := {*comments} - {"fragment", "needs", "file", "fails", "output"} | {*needs} - NEEDS:
        raise ValueError(f"{where}: unknown in an example comment: {', '.join(sorted(unknown))}")
    if "fragment" in comments:
        return
    if "output" in comments:
        if not found:
            raise ValueError(f"{where}: output with no example before it")
        found[-1].output = block.content
        return
    language = block.info.partition(" ")[0]
    example = Example(
        line=block.map[0] + 1,
        language="python" if language == "py" else language,
        text=block.content,
        needs=needs,
        file=comments.get("file"),
        fails="fails" in comments,
        commands=_commands(language, block.content),
    )
    if example.file or example.language == "python" or example.commands:
        found.append(example)


def _commands(language: str, text: str) -> list[str]:
    lines = [line.strip() for line in text.replace("\\\n", " ").splitlines()]
    if language == "console":
        lines = [line for line in lines if line.startswith("$ ")]
    elif language not in ("sh", "bash", "shell"):
        return []
    lines = [line.removeprefix("$ ") for line in lines if not line.startswith("#")]
    return [line for line in lines if _THREADLOG_COMMAND.search(line)]


def _tokens(page: Path) -> list[Token]:
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def _links(page: Path) -> Iterator[str]:
    for block in _tokens(page):
        for token in [block, *(block.children or [])]:
            if token.type in ("link_open", "image"):
                yield token.attrs.get("href") or token.attrs.get("src") or ""
            elif token.type in ("html_block", "html_inline"):
                yield from _HTML_LINK.findall(token.content)


def _anchors(page: Path) -> set[str]:
    """As GitHub makes them: lower case, no punctuation, and a number on each repeat."""
    anchors = set(_HTML_ANCHOR.findall(page.read_text(encoding="utf-8")))
    for opening, inline in pairwise(_tokens(page)):
        if opening.type == "heading_open":
            words = [t.content for t in inline.children if t.type in ("text", "code_inline")]
            slug = re.sub(r"[^\w\- ]", "", "".join(words).lower()).replace(" ", "-")
            candidates = (f"{slug}-{n}" if n else slug for n in range(len(anchors) + 1))
            anchors.add(next(name for name in candidates if name not in anchors))
    return anchors
