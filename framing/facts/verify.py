"""`verify`."""

from framing.syntax.article import Article


class Verdict:
    pass


def verify_rewrite(original: Article, rewrite: Article, signature: str) -> Verdict:
    raise NotImplementedError
