"""Refusing a page that is too large, before the time and memory go into parsing it."""

import re

from framing.document.checks import MAX_CHARACTERS
from framing.errors import FramingError

MAX_TAGS = 200_000
# The article's own limit is checked later. This one leaves room for menus and comments.
MAX_PAGE_CHARACTERS = 4 * MAX_CHARACTERS

_MARKUP = re.compile(r"<(?:(script|style)\b.*?(?:</\1|\Z)|!--(?:-?>|.*?(?:--!?>|\Z))|[a-z/!?][^>]*+)>?", re.I | re.S)
_QUOTED = re.compile(r"""=\s*+(?:"[^"]*+"|'[^']*+')""")
_LONG_TAG = 1000


def check_page_size(source: str) -> None:
    """Scripts, styles and embedded pictures do not count."""
    tags = characters = position = 0
    for markup in _MARKUP.finditer(source):
        start, end = markup.span()
        characters += len(source[position:start].strip())
        tags += 1
        if end - start > _LONG_TAG and not markup[1] and source[start + 1] != "!":
            # An attribute costs as much as a tag.
            tags += len(_QUOTED.sub("", markup[0]).split(None, MAX_TAGS))
        position = end
        if tags > MAX_TAGS:
            raise FramingError(f"the page is over the limit of {MAX_TAGS:,} tags; save the article's text alone")
        if characters > MAX_PAGE_CHARACTERS:
            break
    else:
        characters += len(source[position:].strip())
    if characters > MAX_PAGE_CHARACTERS:
        raise FramingError(f"the page is far over the limit of {MAX_CHARACTERS:,} characters; split it into parts")
