"""What the words of a provider's error mean. Several report these with a plain 400."""

import re

BAD_KEY = re.compile(r"(incorrect|invalid|missing) api[ _-]?key|api[ _-]?key (is )?(not valid|invalid)", re.I)
BAD_MODEL = re.compile(
    r"model identifier is invalid|not a valid model|(unknown|invalid) model|model not (found|exist)"
    r"|model \S+ (does not exist|not found)",
    re.I,
)
FILTERED = re.compile(r"content[_ ](filter|policy|management)|invalid_prompt|(was|been) flagged", re.I)
TOO_LONG = re.compile(
    r"exceeds? the (available )?context|exceed_context_size|context_length_exceeded|maximum context length"
    r"|prompt is too long|input token count .*exceeds",
    re.I,
)
NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low", re.I)
