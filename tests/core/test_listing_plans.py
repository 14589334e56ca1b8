"""Whichever way a page of the catalog is looked for, it is the same page."""

import itertools

import pytest

import threadlog
from threadlog.engine.stores import sql_listing


@pytest.mark.parametrize("url", ["sqlite", "postgres"], indirect=True)
def test_every_way_of_finding_a_page_agrees_with_filtering_all_threads(url, monkeypatch):
    monkeypatch.setattr(sql_listing, "_FEW", 3)
    # Common at once, rare, and common but only far from the start.
    ids = [f"{'b' if n in (5, 21) else 'a' if n < 30 else 'c'}-{n * 7 % 40}" for n in range(40)]
    with threadlog.open(url) as log:
        for n, id in enumerate(ids):
            user = "rare" if n in (5, 35) else "common"
            log.thread(id, agent_id=f"agent-{n % 2}", user_id=user).set_confidence(1)
        everything = log.threads()
        for prefix, agent, user, newest_first in itertools.product(
            ["", "a", "b", "c", "d"], [None, "agent-1"], [None, "rare", "common"], [False, True]
        ):
            filters = {"prefix": prefix, "agent_id": agent, "user_id": user}
            listed = []
            while page := log.threads(
                **filters, newest_first=newest_first, after=listed[-1] if listed else None, limit=4
            ):
                listed += [info.id for info in page]
            assert listed == [
                info.id
                for info in (everything[::-1] if newest_first else everything)
                if info.id.startswith(prefix)
                and agent in (None, info.agent_id)
                and user in (None, info.user_id)
            ], filters
