"""The real catalogues, as the build would hand them to Python."""

import re
from base64 import b64encode
from functools import cache
from io import BytesIO
from zlib import compress

from babel.messages.mofile import write_mo

from web.tools.catalogues import catalogue


@cache
def speech(code):
    write_mo(compiled := BytesIO(), catalogue(code))
    return {"code": code, "catalogue": b64encode(compress(compiled.getvalue())).decode()}


@cache
def _borrowed(code):
    """The words in Latin letters that a language's own catalogue uses, such as names and keys."""
    texts = " ".join(str(message.string) for message in catalogue(code) if message.id)
    return set(_latin(re.sub(r"{[^}]*}|<[^>]*>", "", texts)))


def _latin(text):
    return re.findall(r"[A-Za-z]{2,}", text)


def english_in(text, code):
    """For a language with another script, list the English words that are left in a text."""
    return [word for word in _latin(re.sub(r"{\w+ \d+}", "", text)) if word not in _borrowed(code)]
