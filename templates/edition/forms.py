"""A robber's forms in a sentence, as a spec or a language file writes them."""

import re

from ..files.fields import Fields
from ..wording.languages import CASES

_LONGEST_FORM = 100
# One text that cannot serve in every case: three forms within one pair of quotes, or a German article.
_THREE_IN_ONE = re.compile(r"[^,;/]+([,;/][^,;/]+){2}")
_GERMAN_ARTICLE = re.compile(r"(der|die|das|eine?) ", re.IGNORECASE)


def read_forms(fields: Fields, key: str, may_be_german: bool) -> tuple[str, ...] | None:
    """One form for each of `CASES`, from a list of as many or from one text for all."""
    written = fields.values[key]
    if isinstance(written, list) and len(written) == len(CASES):
        entries = fields.entries(key, len(CASES))
        forms = tuple(form for number in entries.values if (form := entries.wording(number, _LONGEST_FORM)))
        return forms if len(forms) == len(CASES) else None
    if isinstance(written, list | dict):
        fields.fault(key, "fault.forms")
        return None
    form = fields.wording(key, _LONGEST_FORM)
    if form and (_THREE_IN_ONE.fullmatch(form) or (may_be_german and _GERMAN_ARTICLE.match(form))):
        fields.fault(key, "fault.forms")
        return None
    return (form,) * len(CASES) if form else None
