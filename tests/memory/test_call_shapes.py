"""Calls as users of mem0 and of the frameworks write them."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from tests.memory.reading import one, texts
from threadlog import InvalidEvent
from threadlog.memory import Memory


@pytest.fixture
def memory(local):
    return Memory(local, embedder=None)


@pytest.mark.parametrize("name", ["agent_id", "run_id"])
def test_each_agent_or_run_finds_and_deletes_its_own_facts(memory, name):
    general = one(memory.add("I like tea.", user_id="u"))
    for id in ("a", "*", "a"):
        memory.add("I like tea.", user_id="u", metadata={"category": "food"}, **{name: id})
    assert name not in general
    assert len(texts(memory.get_all(user_id="u"))) == 3
    assert one(memory.search("tea", filters={"user_id": "u", name: "a"}))[name] == "a"
    assert one(memory.search("tea", user_id="u", **{name: "*"}))[name] == "*"
    assert texts(memory.get_all(user_id="u", filters={"category": "sport"}, **{name: "a"})) == []
    assert memory.delete_all(user_id="u", **{name: "a"}) == 1
    assert [each.get(name) for each in memory.get_all(user_id="u")["results"]] == [None, "*"]
    with pytest.raises(InvalidEvent, match="a user is required"):
        memory.add("I like tea.", **{name: "a"})
    with pytest.raises(InvalidEvent, match=name):
        memory.delete_all(user_id="u", **{name: ""})


def test_an_update_takes_its_text_as_data(memory):
    id = one(memory.add("I ski.", user_id="u"))["id"]
    assert memory.update(memory_id=id, data="I skate.")["memory"] == "I skate."
    with pytest.raises(InvalidEvent, match="only one"):
        memory.update(id, "I run.", data="I walk.")


def test_facts_are_filtered_by_their_dates(memory):
    first = one(memory.add("I ski.", user_id="u"))
    second = one(memory.add("I run.", user_id="u"))
    memory.update(first["id"], "I skate.")
    for field, found in {"created_at": ["I run."], "updated_at": ["I skate.", "I run."]}.items():
        since = {field: {"gte": second["created_at"]}}
        assert texts(memory.get_all(user_id="u", filters=since)) == found


def spoken(key, *speakers):
    contents = ["Be brief.", "I own a cat.", "A fine cat.", "42"]
    return [{key: who, "content": said} for who, said in zip(speakers, contents, strict=True)]


@pytest.mark.parametrize(
    "messages",
    [
        spoken("role", "system", "human", "ai", "tool"),
        spoken("role", "System", "User", "model", "Function"),
        spoken("type", "system", "human", "ai", "tool"),
        [
            SystemMessage("Be brief."),
            HumanMessage([{"type": "text", "text": "I own a cat."}]),
            AIMessage("A fine cat."),
            ToolMessage("42", tool_call_id="c"),
        ],
    ],
)
def test_other_names_for_the_roles_mean_the_same(memory, messages):
    found = memory.add(messages, user_id="u")["results"]
    assert [(each["role"], each["memory"]) for each in found] == [
        ("user", "I own a cat."),
        ("assistant", "A fine cat."),
    ]


def test_a_named_speaker_and_a_threads_own_messages_are_kept(memory, local):
    assert one(memory.add({"role": "Alice", "content": "I ski."}, user_id="u"))["role"] is None
    thread = local.thread("t", user_id="u")
    thread.add_message({"role": "user", "content": "I run."})
    messages = thread.state().messages
    assert one(memory.add(messages, thread=thread))["event"] == "ADD"
    assert one(memory.add(messages[0], thread=thread))["event"] == "NONE"


def test_what_the_tools_returned_is_not_a_new_fact(memory):
    tools = memory.tools(user_id="u")
    said = tools.store_memory("I like tea.")
    for _ in range(3):
        said = tools.store_memory(said)
        memory.add(tools.recall_memory("tea"), user_id="u")
    memory.add('{"facts": [1]}', user_id="u")
    assert texts(memory.get_all(user_id="u")) == ["I like tea.", '{"facts": [1]}']
