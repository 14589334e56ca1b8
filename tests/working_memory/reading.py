"""Counts the rows that a call fetches: a measure of cost that no load can disturb."""


def rows_read(log, work):
    store, counts = log._store, []
    read = store.read

    def counted(*args, **kwargs):
        rows = read(*args, **kwargs)
        counts.append(len(rows))
        return rows

    store.read = counted
    try:
        work()
    finally:
        del store.read
    return sum(counts)
