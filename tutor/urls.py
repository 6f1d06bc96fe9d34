"""The addresses that the servers print."""


def in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address
