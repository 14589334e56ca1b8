import copy
import pickle

import threadlog
from tests.core.chat import call


def test_a_state_can_be_pickled_and_copied_after_every_part_was_read():
    with threadlog.open("memory://") as log:
        thread = log.thread("t")
        thread.add_message(call())
        thread.task("refund").move("doing")
        state = thread.state()
    state.to_dict()
    assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == state


def test_the_usage_of_one_state_can_be_recorded_on_another_thread():
    with threadlog.open("memory://") as log:
        usage = threadlog.Usage(10, 5, 4, 2)
        log.thread("t").add_message(call(), usage=usage)
        assert log.thread("t").state().usage == usage
