import threadlog
from tests.core.chat import call
from tests.working_memory.reading import rows_read


def test_open_calls_that_share_an_id_are_read_in_one_pass():
    with threadlog.open("memory://") as log:
        thread = log.thread("t")
        thread.add_messages([call("same", number=number) for number in range(200)])
        first, second, *_ = thread.open_calls()
        thread.finish_tool(first, "done")
        thread.start_tool(second)
        found = thread.open_calls()
        assert found == thread.state().open_calls
        assert len(found) == 199 and found[0].status == "started"
        assert rows_read(log, thread.open_calls) < 3 * 200


def test_many_hidden_calls_leave_just_those_in_view_open():
    with threadlog.open("memory://") as log:
        thread = log.thread("t")
        for number in range(60):
            version = thread.add_message(call(f"c{number}"))
            if number % 3 == 1:
                thread.hide(version)
            elif number % 3 == 2:
                thread.edit(version, {**call(f"c{number}"), "content": "edited"})
        assert [each.id for each in thread.open_calls()] == [
            f"c{number}" for number in range(60) if number % 3 != 1
        ]
