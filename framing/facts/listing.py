"""`facts`."""

from framing.syntax.article import Article
from framing.syntax.target import Target


class FactList:
    pass


def list_facts(article: Article, target: Target | None, signature: str) -> FactList:
    raise NotImplementedError
