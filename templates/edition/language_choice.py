"""Which language is spoken, and its wording once a spec's language files are laid over ours."""

from ..files.faults import Fault, InputError, quoted
from ..wording.languages import ENGLISH, built_in_codes, built_in_language, language_code
from ..wording.messages import Messages, Notice, best_match
from ..wording.system_locale import system_languages
from .spec import Spec


def load_messages(lang: str | None = None, spec: Spec | None = None) -> Messages:
    """The language asked for, else the system's, else English. A spec may add languages or reword ours."""
    own = spec.languages if spec else ()
    code = _chosen_code(lang, list(dict.fromkeys([*built_in_codes(), *(language.code for language in own)])))
    ours = best_match(code, built_in_codes())
    texts = dict(built_in_language(ours).texts) if ours else {}
    files = [language for language in own if language.code == code]
    for language in files:
        texts.update(language.texts)
    if ours:
        return Messages(code, texts)
    english = built_in_language(ENGLISH).texts
    missing = [key for key in english if key not in texts]
    notice = Notice("notice.untranslated", {"count": len(missing), "example": "".join(missing[:1])}, str(files[0].file))
    return Messages(code, {**english, **texts}, frozenset(missing), (notice,) if missing else ())


def nearest_messages(lang: str | None) -> Messages:
    """Our language that is closest to the one asked for: what an error is told in, even an error about languages."""
    try:
        return load_messages(lang)
    except InputError:
        return load_messages()


def _chosen_code(lang: str | None, available: list[str]) -> str:
    if lang is None:
        return next(filter(None, (best_match(code, available) for code in system_languages())), ENGLISH)
    if match := best_match(language_code(lang) or "?", available):
        return match
    raise InputError([Fault("fault.language", {"value": quoted(lang), "choices": ", ".join(available)}, key="--lang")])
