import pytest

import threadlog
from tests.core.chat import call, result
from tests.working_memory.reading import rows_read
from threadlog import ConfidenceRule, InvalidEvent


def step(thread, text, **arguments):
    return thread.add_messages([call(**arguments), result("c1", text)])


def test_the_rule_is_opt_in_and_gives_its_reasons(log):
    thread = log.thread("t")
    step(thread, "ok", n=0)
    assert thread.state().confidence is None
    thread.set_confidence_rule(ConfidenceRule())
    step(thread, "ok", n=1)
    thread.add_message(call(n=2))
    thread.finish_tool("c1", error="declined")
    step(thread, "Error: no such card", n=3)
    thread.set_confidence(0.95)
    thread.add_message(call(n=4))
    thread.run_tool("c1", lambda n: n)
    thread.set_confidence_rule(None)
    step(thread, "ok", n=5)
    assert [(each.value, each.reason) for each in thread.state().confidence_updates] == [
        (0.6, "charge succeeded"),
        (0.4, "charge failed"),
        (0.2, "charge failed"),
        (0.95, None),
        (1.0, "charge succeeded"),
    ]


def test_the_same_call_with_the_same_outcome_is_a_loop_and_polling_is_not(log):
    thread = log.thread("t")
    thread.set_confidence_rule(ConfidenceRule(start=0.2))
    for text in ("10%", "50%", "90%", "90%", "90%"):
        version = step(thread, text)
    assert thread.state().confidence_history == (0.3, 0.4, 0.5, 0.6, 0.3)
    assert thread.state().confidence_updates[-1].reason.startswith("loop: charge was called 3")
    thread.hide(version)
    assert len(thread.state().messages) == 9


@pytest.mark.parametrize("mistake", [{"start": 2}, {"on_error": "a"}, {"loop_after": 1}])
def test_a_faulty_rule_is_refused(mistake):
    with pytest.raises(InvalidEvent, match=next(iter(mistake))):
        ConfidenceRule(**mistake)


def test_the_rule_a_summary_and_open_tasks_hold_after_reopening(url):
    with threadlog.open(url) as log:
        thread = log.thread("t")
        thread.set_confidence_rule(ConfidenceRule(on_success=0))
        thread.task("pack")
        step(thread, "ok", n=-1)
        thread.summarize(0)
        with thread.batch():
            for number in range(40):
                step(thread, "ok", n=number)
        context = thread.context(tasks=True)
    with threadlog.open(url) as log:
        thread = log.thread("t")
        assert rows_read(log, lambda: thread.version) == 0  # The snapshot was enough.
        assert thread.context(tasks=True) == context
        step(thread, "Error: no")
        assert thread.state().confidence == 0.3
