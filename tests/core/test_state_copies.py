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
