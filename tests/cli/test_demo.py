def test_the_demo_runs_real_tools_and_never_reuses_a_thread(cli):
    printed = cli("demo").out
    assert "only 59.00 was paid" in printed
    assert "iteration 1 of 4" in printed
    statuses = [call["status"] for call in cli("show", "demo", "--json").json["tool_history"]]
    assert statuses == ["succeeded", "failed", "succeeded"]
    assert "threadlog events demo-2" in cli("demo").out
