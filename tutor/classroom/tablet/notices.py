"""What a page says by itself, when the server is away or has refused it."""

from ....templates.wording.messages import Messages


def page_notices(messages: Messages, role: str = "tablet") -> dict[str, object]:
    """For the page's settings."""
    text = messages.text
    is_for_pupils, is_teachers = role == "tablet", role in ("teacher", "phone")

    def sentences(first: str, second: str) -> str:
        return text("told.sentences", first=text("classroom.headline", words=text(first)), second=text(second))

    closed = sentences("classroom.closed", "classroom.ask" if is_for_pupils else "teacher.closed")
    return {
        "offline": text("tutor.notice.offline" if is_for_pupils else "teacher.offline"),
        "refusals": {
            "full": sentences("classroom.full", "classroom.wait" if is_for_pupils else "teacher.full"),
            "closed": sentences("teacher.phone.unpaired", "teacher.phone.pair_again") if role == "phone" else closed,
            "ended": text("teacher.ended" if is_teachers else "classroom.ended"),
            "elsewhere": text("tutor.notice.elsewhere" if is_for_pupils else "teacher.elsewhere"),
        },
    }
