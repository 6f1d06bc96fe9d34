"""A robber in a sentence, as users' files write it: its forms, and the placeholders that ask for them."""

import json
import re
from collections.abc import Collection, Sequence

from ...files.faults import quoted
from ...files.fields import Fields
from ...wording.languages import PLACEHOLDER, Grammar

MOST_FORMS = 20
_LONGEST_FORM = 100
# One text that cannot serve in every sentence: three forms within one pair of quotes, or a German article.
_THREE_IN_ONE = re.compile(r"[^,;/]+([,;/][^,;/]+){2}")
_GERMAN_ARTICLE = re.compile(r"(der|die|das|eine?) ", re.IGNORECASE)


def read_forms(fields: Fields, key: str, grammars: Sequence[Grammar], may_be_german: bool) -> tuple[str, ...] | None:
    """One text for all forms, or as many as one of these grammars has. Without a grammar, any number will do."""
    written = fields.values[key]
    if isinstance(written, list):
        if any(len(written) == len(grammar.forms) for grammar in grammars) or (written and not grammars):
            entries = fields.entries(key, MOST_FORMS)
            forms = tuple(form for number in entries.values if (form := entries.wording(number, _LONGEST_FORM)))
            return forms if len(forms) == len(written) else None
    elif not isinstance(written, dict):
        form = fields.wording(key, _LONGEST_FORM)
        if not form or not (_THREE_IN_ONE.fullmatch(form) or (may_be_german and _GERMAN_ARTICLE.match(form))):
            return (form,) if form else None
    fields.fault(key, "fault.forms_list", forms_to_give(grammars))
    return None


def forms_to_give(grammars: Sequence[Grammar]) -> dict[str, str]:
    """For the message that asks for them."""
    names = grammars[0].forms if grammars else ("…", "…")
    return {"list": json.dumps(names, ensure_ascii=False)}


def check_grammar(fields: Fields, key: str, text: str, grammars: Sequence[Grammar], robbers: Collection[str]) -> None:
    """One of these grammars must have what the text asks for. `robbers` are the placeholders that have a gender."""
    forms = list(dict.fromkeys(form for grammar in grammars for form in grammar.forms))
    genders = [grammar.genders for grammar in grammars if grammar.genders]
    for match in PLACEHOLDER.finditer(text):
        value = {"value": quoted(match[0])}
        if match["form"] and match["form"].lower() not in forms:
            fields.unknown(key, match["form"], forms)
        elif match["words"] is None:
            continue
        elif match["name"] not in robbers:
            fields.fault(key, "fault.gender_of_no_robber", value)
        elif not genders:
            fields.fault(key, "fault.no_genders")
        elif len(match["words"].split("|")) not in map(len, genders):
            example = f"{{{match['name']}: {'|'.join(genders[0])}}}"
            fields.fault(key, "fault.gender_words", {**value, "example": example})
