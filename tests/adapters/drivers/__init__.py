"""One scripted agent on each framework, behind one interface.

`await turn(thread_id, prompt)` returns the answer. The model is `script(lines)`, where `lines` is
what it was sent as `(kind, text)`, and it gives an answer or a list of `(id, tool)` to call.
"""

import importlib

FRAMEWORKS = ["tulip", "openai_agents", "toolnexus", "toolnexus_anthropic"]


def driver(framework, log, tools=(), script=None, *, hooks=True):
    module = importlib.import_module(f"{__name__}.{framework.removesuffix('_anthropic')}")
    options = {"style": "anthropic"} if framework.endswith("_anthropic") else {}
    return module.Driver(log, list(tools), Model(script or obedient), hooks, **options)


class Model:
    def __init__(self, script):
        self.script, self.requests = script, []

    def __call__(self, lines):
        asked = [text for kind, text in lines if kind == "call"]
        assert len(asked) == len([kind for kind, _ in lines if kind == "result"]), lines
        self.requests.append(lines)
        return self.script(lines)


def obedient(lines):
    """Calls the tools named in a prompt like "use note charge", and otherwise answers."""
    kind, text = lines[-1]
    if kind == "user" and text.startswith("use "):
        return [(f"{name}-{len(lines)}", name) for name in text.split()[1:]]
    return f"re: {text}"
