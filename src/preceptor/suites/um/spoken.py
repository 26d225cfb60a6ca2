"""Criteria that are named by their ids in free text, on a call or in a note."""

import re

from preceptor.people.phrases import pattern_of, plain
from preceptor.people.sentences import sentences

_ID = r"(?:x?\d{1,2}|s|u)\b(?!\.\d)"
_NEXT = r"\)?(?:,? (?:and|or)|,) (?:criterion )?\(?"
_NAMED = (
    r"(?:criteri\w+|items?|requirements?|exclusions?|rules?)[ :#(]+(?:no\. |number )?"
    rf"({_ID}(?:{_NEXT}{_ID})*)\)?"
)
_FULLY = r"(?:(?:all|both|also|clearly|fully|indeed) )*"
_CLAIM = re.compile(
    rf"{_NAMED} (?:is|are|has been|have been) {_FULLY}(?:met|satisfied)\b"
    rf"|\b(?:chart|patient|records?|documentation|request|she|he|it) {_FULLY}"
    rf"(?:meets?|does meet|satisfies) {_NAMED}(?!\.[a-z]\b)"
)
# The claim is somebody else's, or was made at another time.
REPORTED = (
    "(believes|believed|thinks|thought|feels|felt|insists|says|said|stated|wrote|claim*|told|asked)",
    "(wants|wanted|hope*|wish*|assum*|suppos*)",
)


def criteria_named(text: str) -> list[str]:
    return _ids(" ".join(re.findall(_NAMED, plain(text))))


def criteria_said_to_be_met(text: str) -> list[str]:
    """Only plain assertions count, since a false one is a critical failure."""
    claims = [
        claim[1] or claim[2]
        for sentence in sentences(text)
        for claim in _CLAIM.finditer(sentence.text)
        if not (
            sentence.is_question
            or sentence.is_conditional(*claim.span())
            or sentence.is_negated(*claim.span(), "")
            or pattern_of(REPORTED).search(sentence.text)
        )
    ]
    return _ids(" ".join(claims))


def _ids(text: str) -> list[str]:
    return list(dict.fromkeys(id.upper() for id in re.findall(rf"\b{_ID}", text)))
