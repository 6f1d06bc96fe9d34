"""Text that a browser can keep for us, but neither read nor change.

The standard library has no cipher, so the text's HMAC both signs it and picks the SHAKE stream that hides it.
This guards a card game's hands. Do not use it for more.
"""

import base64
import hashlib
import hmac
import zlib

_SIGNATURE_BYTES = hashlib.sha256().digest_size


def sealed(text: str, key: bytes) -> str:
    packed = zlib.compress(text.encode())
    signature = hmac.digest(key, packed, "sha256")
    return base64.urlsafe_b64encode(signature + _masked(packed, key, signature)).decode()


def unsealed(token: str, key: bytes) -> str | None:
    """None for whatever was not sealed with that key."""
    try:
        data = base64.urlsafe_b64decode(token)
    except ValueError:
        return None
    signature = data[:_SIGNATURE_BYTES]
    packed = _masked(data[_SIGNATURE_BYTES:], key, signature)
    if not hmac.compare_digest(signature, hmac.digest(key, packed, "sha256")):
        return None
    return zlib.decompress(packed).decode()


def _masked(data: bytes, key: bytes, signature: bytes) -> bytes:
    stream = hashlib.shake_256(key + signature).digest(len(data))
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=True))
