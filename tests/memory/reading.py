import zlib


def texts(found):
    return [item["memory"] for item in found["results"]]


def one(found):
    (item,) = found["results"]
    return item


class Letters:
    """An embedder by letter triples, which notes what it embeds and fails on demand."""

    def __init__(self, name="letters", width=256):
        self.name, self.width = name, width
        self.embedded = []
        self.fails_on = lambda text: False

    def embed(self, texts):
        if any(map(self.fails_on, texts)):
            raise RuntimeError("out of order")
        self.embedded += texts
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text):
        vector = [0.0] * self.width
        for start in range(len(text) - 2):
            vector[zlib.crc32(text[start : start + 3].lower().encode()) % self.width] += 1
        return vector
