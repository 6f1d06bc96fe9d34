"""Writes the handbook into docs/ in each language: python docs/make_handbook.py"""

from pathlib import Path

from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.web.handbook.source import handbook

DOCS = Path(__file__).parent
FORMS = {"plain": "{text}", "button": "**{text}**", "typed": "`{text}`", "link": "[{text}](#{task})"}


def written(phrase):
    # Markdown sees no bold type between a Chinese letter and a question mark.
    is_fragile = phrase.kind == "button" and not phrase.text[-1].isalnum()
    return f"<b>{phrase.text}</b>" if is_fragile else FORMS[phrase.kind].format(**phrase._asdict())


def markdown(code):
    messages = built_in_messages(code)
    book = handbook(messages)
    blocks = ["<!-- Made from web/handbook/handbook.toml. -->", f"# {messages.text('game.title')} · {book.title}"]
    blocks.append("\n".join(f"- [{task.title}](#{task.id})" for task in book.tasks))
    for task in book.tasks:
        about, steps, tips = (["".join(map(written, each)) for each in part] for part in task[2:5])
        blocks += [f'<a id="{task.id}"></a>', f"## {task.title}", *about]
        blocks.append("\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)))
        blocks += [f"![{task.title}](../web/handbook/pictures/{task.picture.name})", *tips]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for code in built_in_codes():
        (DOCS / f"handbook.{code}.md").write_text(markdown(code), encoding="utf-8", newline="\n")
