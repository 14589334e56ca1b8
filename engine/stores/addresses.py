"""Keeps the password of a server's address out of messages."""

import re
from urllib.parse import unquote

# A message may pass here twice, and must not lose what follows the address the second time.
_UNMASKED = r"(?!\*\*\*(?:[@&:\s]|$))"
# Up to the last @, since people forget to percent-encode the ones in a password. redis-cli takes
# a lone word before the @ for the password.
_USER_PASSWORD = re.compile(rf"(://[^:/]*:|rediss?://(?=[^:/]*@)){_UNMASKED}(.*)(?=@)", re.S)
_QUERY_PASSWORD = re.compile(rf"([?&]\w*password=){_UNMASKED}([^&]*)", re.I)
_KEYWORD_PASSWORD = re.compile(rf"(password\s*=\s*){_UNMASKED}('(?:\\.|[^'\\])*'|[^\s&]+)", re.I)


def without_passwords(text: str) -> str:
    """Mask them in an address, or in any text that may quote some."""
    for pattern in (_QUERY_PASSWORD, _USER_PASSWORD, _KEYWORD_PASSWORD):
        text = pattern.sub(r"\1***", text)
    return text


def explain(error: BaseException, url: str) -> str:
    """Return what a driver's error says, on one line, and with no part of the password."""
    text = " ".join(str(error).split()) or type(error).__name__
    passwords = [match[2] for match in _QUERY_PASSWORD.finditer(url)]
    if found := _USER_PASSWORD.search(_QUERY_PASSWORD.sub(r"\1", url)):
        if re.search(r"[@/?#\s]|%(?![0-9a-fA-F]{2})", found[2]):
            # The driver splits such a password, and may quote the pieces as a host or a port.
            return "it failed; percent-encode any @, /, ?, #, % or space in the password"
        passwords.append(found[2])
    for password in filter(None, passwords):
        for form in (password, unquote(password)):
            text = re.sub(rf"(?<!\w){re.escape(form)}(?!\w)", "***", text)
    return text
