"""How much of the evidence for LoCoMo's questions a search finds, with default settings."""

import json
import re
from collections.abc import Iterator
from statistics import mean

import threadlog
from benchmarks.harness import Bench
from benchmarks.tables import Row, Table
from tests.environment import CHECKOUT
from threadlog.memory import Memory

DIALOGUES = CHECKOUT.parent / "shared" / "data" / "locomo.json"
ANSWERABLE = (1, 2, 3, 4)


def run(bench: Bench) -> Iterator[Table]:
    if not DIALOGUES.exists():
        yield Table(f"recall: not measured, for want of {DIALOGUES.name}")
        return
    memory = Memory(bench.enter_context(threadlog.open(bench.new_url("sqlite"))))
    shares: dict[int, list[float]] = {5: [], 10: []}
    for dialogue in json.loads(DIALOGUES.read_text())[: bench.size(100, quick=1)]:
        user = dialogue["sample_id"]
        facts = _remember(memory, user, dialogue["conversation"], bench.size(1000, quick=2))
        for question in dialogue["qa"]:
            named = re.findall(r"D\d+:\d+", " ".join(question["evidence"]))
            evidence = {turn for turn in named if turn in facts}
            if question["category"] in ANSWERABLE and evidence:
                found = memory.search(question["question"], user_id=user, limit=10)
                assert "warnings" not in found, found["warnings"]
                ids = [item["id"] for item in found["results"]]
                for first, values in shares.items():
                    values.append(mean(facts[turn] in ids[:first] for turn in evidence))
    rows = [Row("recall@5", mean(shares[5])), Row("recall@10", mean(shares[10]), at_least=0.75)]
    yield Table(f"evidence found, {len(shares[10])} LoCoMo questions", rows)


def _remember(memory: Memory, user: str, conversation: dict, parts: int) -> dict[str, str]:
    """One `add` a turn, with each dated part as its source thread. Returns each turn's fact."""
    facts = {}
    for part in [name for name in conversation if re.fullmatch(r"session_\d+", name)][:parts]:
        for turn in conversation[part]:
            text = f"[{conversation[f'{part}_date_time']}] {turn['speaker']}: {turn['text']}"
            text = f"{text} {turn.get('blip_caption', '')}".strip()
            added = memory.add(text, user_id=user, thread_id=f"{user}/{part}")
            facts[turn["dia_id"]] = added["results"][0]["id"]
    return facts
