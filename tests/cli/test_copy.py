from urllib.parse import urlsplit

import threadlog


def record(url):
    with threadlog.open(url) as log:
        log.thread("t").add_message({"role": "user", "content": "hello"})
        return log.id


def test_copy_reports_what_the_destination_holds_and_no_password(cli, redis_url):
    record("a.db")
    ran = cli("copy", "a.db", redis_url)
    assert "holds a verified copy" in ran.out and "in 1 stream" in ran.out
    assert urlsplit(redis_url).password not in ran.out + ran.err
    assert cli("export", "t", "--db", redis_url).json == [{"role": "user", "content": "hello"}]


def test_copy_prints_json(cli):
    log_id = record("a.db")
    copied = cli("copy", "a.db", "b.db", "--json").json
    assert (copied["log_id"], copied["streams"], copied["resumed_after"]) == (log_id, 1, 0)


def test_copy_explains_a_mistake(cli):
    record("a.db")
    record("b.db")
    assert "not empty" in cli("copy", "a.db", "b.db", status=1).err
    assert "same database" in cli("copy", "a.db", "./a.db", status=1).err
    assert "no database at" in cli("copy", "typo.db", "c.db", status=1).err
    assert "would be gone" in cli("copy", "a.db", "memory://", status=1).err
