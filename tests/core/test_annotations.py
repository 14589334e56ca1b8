"""Python 3.14 evaluates annotations late, when a method can hide the module or type they name."""

import ast

from tests.environment import CHECKOUT


def hidden_names(source):
    for kind in ast.walk(ast.parse(source)):
        if isinstance(kind, ast.ClassDef):
            methods = [
                n for n in kind.body if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef)
            ]
            fields = [n for n in kind.body if isinstance(n, ast.AnnAssign)]
            members = {each.name for each in methods}
            members |= {ast.unparse(each.target) for each in fields if each.value}
            arguments = [n for m in methods for n in ast.walk(m.args) if isinstance(n, ast.arg)]
            hints = [n.annotation for n in (*fields, *arguments)] + [m.returns for m in methods]
            for hint in filter(None, hints):
                for name in ast.walk(hint):
                    if isinstance(name, ast.Name) and name.id in members:
                        yield f"{kind.name}.{name.id}"


def test_no_annotation_names_a_member_of_its_own_class():
    assert list(hidden_names("class A:\n def list(self) -> list[int]: ...")) == ["A.list"]
    folders = ("threadlog", "engine", "projections")
    files = {file.resolve() for each in folders for file in (CHECKOUT / each).rglob("*.py")}
    assert [name for file in files for name in hidden_names(file.read_text())] == []
