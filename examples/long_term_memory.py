"""An agent's memory across threads: recall, a move, an open question, tools and erasure.

It needs no model and no key. With threadlog[memory] installed, it also searches by meaning.
"""

import threadlog
from threadlog.memory import Memory


def prompt_for(memory: Memory, thread: threadlog.Thread, question: str) -> str:
    thread.add_message({"role": "user", "content": question})
    memory.recall(thread, max_tokens=300)
    return "\n".join(message["content"] for message in thread.context())


with threadlog.open("memory://") as log:
    memory = Memory(log)
    january = log.thread("january", user_id="alex")
    memory.add("My name is Alex.", thread=january, core=True)
    memory.add("I live in Oslo.", thread=january, key="home")

    march = log.thread("march", user_id="alex")
    print(prompt_for(memory, march, "What is on this weekend where I live?"))

    print("\nAfter the move")
    june = log.thread("june", user_id="alex")
    memory.add("I live in Lima.", thread=june, key="home")
    print(prompt_for(memory, june, "Find a dentist where I live."))

    print("\nWhy did it think that?")
    print(march.context()[0]["content"])

    memory.add("I was born in 1984.", thread=january, key="born")
    memory.add("I was born in 1987.", thread=june, key="born", conflict="ambiguous")
    for conflict in memory.conflicts(user_id="alex")["results"]:
        print("\nAsk:", conflict["question"])
        memory.resolve(conflict["id"], keep="new")

    tools = memory.tools(user_id="alex", thread_id=june.id)
    tools.store_memory("I am allergic to peanuts.")
    print("\nThe model asks:", tools.recall_memory("peanuts"))

    allergy = memory.search("peanuts", user_id="alex")["results"][0]
    memory.erase(allergy["id"])
    print("Once it is erased:", tools.recall_memory("peanuts"))
