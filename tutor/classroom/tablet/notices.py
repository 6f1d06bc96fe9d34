"""What a pupil's page says by itself, when the server is away or has refused it."""

from ....templates.wording.messages import Messages


def pupils_notices(messages: Messages) -> dict[str, object]:
    """For the page's settings."""
    text = messages.text

    def sentences(first: str, second: str) -> str:
        return text("told.sentences", first=text("classroom.headline", words=text(first)), second=text(second))

    refusals = {
        "full": sentences("classroom.full", "classroom.wait"),
        "closed": sentences("classroom.closed", "classroom.ask"),
        "elsewhere": text("tutor.notice.elsewhere"),
    }
    return {"offline": text("tutor.notice.offline"), "refusals": refusals}
