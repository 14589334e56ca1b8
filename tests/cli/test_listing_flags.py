"""The filters and pages that the Python API has."""


def test_the_forks_of_a_thread(cli, ticket):
    ticket.fork("again")
    assert [each["id"] for each in cli("threads", "--parent", "ticket", "--json").json] == ["again"]


def test_facts_a_page_at_a_time(cli):
    def page(*options):
        return cli("memory", "list", "--user", "u", "--limit", 1, "--json", *options).json[
            "results"
        ]

    for text in ("I keep bees.", "I like tea."):
        cli("memory", "add", text, "--user", "u", "--keywords")
    (first,) = page()
    assert [each["memory"] for each in page("--after", first["id"])] == ["I like tea."]
