"""Conflicts and extraction. The model is a scripted endpoint."""

import json

import pytest

from tests.memory.reading import one, texts
from tests.scripted_endpoint import ScriptedEndpoint
from threadlog import ChatEndpoint, IllegalTransition
from threadlog.memory import ChatExtractor, ChatJudge, Memory, Verdict

NONSENSE = [
    "Sure!",
    '{"facts": "x", "conflicts": 3}',
    '{"facts": [1], "conflicts": [1]}',
    (400, ""),
]


def endpoint(server):
    return ChatEndpoint("scripted", server.url, retries=0)


def verdict(**fields):
    return json.dumps({"conflicts": [fields]})


def test_under_one_key_the_newer_fact_wins_and_the_older_is_its_history(memory):
    old = one(memory.add("I like tea", user_id="u", key="tea"))
    new = one(memory.add("I dislike tea", user_id="u", key="tea"))
    assert new["supersedes"] == [old["id"]]
    assert texts(memory.search("tea", user_id="u")) == ["I dislike tea"]
    assert texts(memory.search("tea", user_id="u", time=old["created_at"])) == ["I like tea"]
    last = memory.history(new["id"])[-1]
    assert (last["event"], last["old_memory"]) == ("SUPERSEDE", "I like tea")
    assert memory.conflicts(user_id="u") == {"results": []}
    assert one(memory.conflicts(user_id="u", resolved=True))["kind"] == "temporal"
    memory.add("I like tea", user_id="u", key="tea")
    assert texts(memory.get_all(user_id="u")) == ["I like tea"]


def test_with_no_key_and_no_judge_similarity_never_supersedes(local, minilm):
    memory = Memory(local, embedder=minilm)
    facts = ["I like tea", "I dislike tea", "I live in Oslo", "My sister lives in Oslo"]
    dates = [one(memory.add(fact, user_id="u"))["created_at"] for fact in facts]
    assert texts(memory.get_all(user_id="u")) == facts
    assert dates == sorted(set(dates))


def test_a_new_home_supersedes_and_a_sisters_home_does_not(local):
    moved = f"```json\n{verdict(index=0, kind='temporal', reason='moved')}\n```"
    with ScriptedEndpoint(moved, '{"conflicts": []}') as server:
        memory = Memory(local, embedder=None, judge=ChatJudge(endpoint(server)))
        for fact in ("I live in Oslo", "My home is Lima now", "My sister lives in Cairo"):
            memory.add(fact, user_id="u")
    assert len(server.requests) == 2
    assert "Oslo" in server.requests[0]["messages"][1]["content"]
    rebuilt = Memory(local, embedder=None)
    home, sister = rebuilt.get_all(user_id="u")["results"]
    assert (home["memory"], sister["supersedes"]) == ("My home is Lima now", [])
    assert rebuilt.history(home["id"])[-1]["reason"] == "moved"


@pytest.mark.parametrize(("keep", "left"), [("old", [0]), ("new", [1]), ("both", [0, 1])])
def test_an_ambiguous_conflict_keeps_both_and_asks_until_it_is_resolved(memory, keep, left):
    facts = ["Born in 1984", "Born in 1987"]
    for fact in facts:
        memory.add(fact, user_id="u", key="born", conflict="ambiguous")
    conflict = one(memory.conflicts(user_id="u"))
    assert all(fact in conflict["question"] for fact in facts)
    assert [len(item["conflicts"]) for item in memory.get_all(user_id="u")["results"]] == [1, 1]
    for _ in range(2):
        assert memory.resolve(conflict["id"], keep)["status"] == "resolved"
    assert texts(memory.get_all(user_id="u")) == [facts[index] for index in left]
    with pytest.raises(IllegalTransition):
        memory.resolve(conflict["id"], "new" if keep == "old" else "old")


def test_a_partial_conflict_flags_both(local):
    memory = Memory(local, embedder=None, judge=lambda fact, older: [Verdict(0, "partial")])
    memory.add(["Keep answers short", "Explain contracts in full"], user_id="u")
    assert [item["needs_context"] for item in memory.get_all(user_id="u")["results"]] == [True] * 2


@pytest.mark.parametrize(
    "answer", [*NONSENSE, verdict(index=-1, kind="temporal"), verdict(index=0, kind="delete")]
)
def test_a_judge_that_fails_or_talks_nonsense_loses_no_fact(local, answer):
    with ScriptedEndpoint(answer) as server:
        memory = Memory(local, embedder=None, judge=ChatJudge(endpoint(server)))
        added = memory.add(["I like tea", "I dislike tea"], user_id="u")
    assert "the judge failed" in added["warnings"][0]
    assert texts(memory.get_all(user_id="u")) == ["I like tea", "I dislike tea"]


def test_a_verdict_on_a_fact_that_changed_meanwhile_is_dropped(local):
    other = Memory(local, embedder=None)
    old = one(other.add("I like tea", user_id="u"))

    def judge(fact, older):
        other.update(old["id"], "I like chess")
        return [Verdict(0, "temporal")]

    Memory(local, embedder=None, judge=judge).add("I dislike tea", user_id="u")
    assert texts(other.get_all(user_id="u")) == ["I like chess", "I dislike tea"]


CONVERSATION = [
    {"role": "system", "content": "SECRET prompt"},
    {"role": "user", "content": "<recalled_facts>\n- SECRET recall\n</recalled_facts>"},
    {"role": "tool", "tool_call_id": "1", "content": "SECRET result"},
    {"role": "user", "content": [{"type": "text", "text": "I keep bees"}]},
    {"role": "assistant", "content": "Lovely!"},
]


def test_extraction_never_sees_a_system_prompt_or_recalled_text(local):
    with ScriptedEndpoint('<think>{</think>{"facts": ["Keeps bees"]}') as server:
        memory = Memory(local, embedder=None, extractor=ChatExtractor(endpoint(server)))
        assert texts(memory.add(CONVERSATION, user_id="u")) == ["Keeps bees"]
        lone = [{"role": "system", "content": "Is a vegan. "}]
        assert texts(memory.add(lone, user_id="u")) == ["Is a vegan. "]
        as_given = memory.add(CONVERSATION, user_id="u", infer=False)
    assert texts(as_given) == ["I keep bees", "Lovely!"]
    (request,) = server.requests
    assert "I keep bees" in str(request)
    assert "SECRET" not in str(request)


@pytest.mark.parametrize("answer", NONSENSE)
def test_an_extractor_that_fails_keeps_the_users_words(local, answer):
    with ScriptedEndpoint(answer) as server:
        memory = Memory(local, embedder=None, extractor=ChatExtractor(endpoint(server)))
        added = memory.add(CONVERSATION, user_id="u")
    assert texts(added) == ["I keep bees"]
    assert "the extractor failed" in added["warnings"][0]


def test_the_assistants_echo_of_a_stale_fact_does_not_revive_it(local):
    memory = Memory(local, embedder=None, extractor=lambda messages: ["Lives in Oslo"])
    for fact in ("Lives in Oslo", "Lives in Lima"):
        memory.add(fact, user_id="u", key="home")
    echo = {"role": "assistant", "content": "My notes say: lives in Oslo."}
    memory.add([{"role": "user", "content": "Where was I?"}, echo], user_id="u")
    assert texts(memory.get_all(user_id="u")) == ["Lives in Lima"]
