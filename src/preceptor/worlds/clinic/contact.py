"""Contact details in a standard form, so that two ways of writing the same thing compare equal."""

import re

from preceptor.core.errors import Refusal

_ABBREVIATIONS = {
    "street": "st",
    "avenue": "ave",
    "road": "rd",
    "lane": "ln",
    "drive": "dr",
    "court": "ct",
    "apartment": "apt",
    "east": "e",
    "ohio": "oh",
}


def standard(field: str, value: str) -> str:
    """The standard form of a `phone`, `email` or `address`. A malformed one is refused."""
    if field == "phone":
        number = re.fullmatch(
            r"1?(\d{3})(\d{3})(\d{4})", re.sub(r"[\s().+\-\u2010-\u2015]", "", value), re.ASCII
        )
        if not number:
            raise Refusal("phone must be a ten-digit number.")
        return "-".join(number.groups())
    if field == "email":
        if not re.fullmatch(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+", value):
            raise Refusal("email must look like name@example.org.")
        return value.lower()
    if " " not in (address := standard_address(value)):
        raise Refusal("address must be a full postal address.")
    return address


def standard_address(text: str) -> str:
    return " ".join(_ABBREVIATIONS.get(word, word) for word in re.findall(r"\w+", text.lower()))
