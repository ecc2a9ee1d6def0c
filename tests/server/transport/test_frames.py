"""Reading WebSocket frames, however they are cut up on the way."""

import struct
from random import Random

import pytest

from quickpaws.server.transport import frames
from quickpaws.server.transport.frames import (
    BINARY,
    CLOSE,
    PIECE,
    PING,
    TEXT,
    FrameError,
    FrameReader,
)


def masked(kind, body, *, final=True, mask=b"\x00\xff\x12\x80"):
    head, size = 0x80 * final | kind, len(body)
    if size < 126:
        start = struct.pack("!BB", head, 0x80 | size)
    elif size < 2**16:
        start = struct.pack("!BBH", head, 0xFE, size)
    else:
        start = struct.pack("!BBQ", head, 0xFF, size)
    return start + mask + bytes(byte ^ mask[i % 4] for i, byte in enumerate(body))


def read(*packets):
    reader, arrived = FrameReader(), []
    for packet in packets:
        reader.unread += packet
        arrived += iter(reader.next_frame, None)
    return [frame for frame in arrived if frame[0] != PIECE]


@pytest.mark.parametrize("seed", range(40))
def test_messages_come_out_whole_and_in_order(seed):
    rng, stream, sent = Random(seed), b"", []
    for _ in range(6):
        size = rng.choice([0, 1, 5, 125, 126, 127, 300, 60_000 if seed < 3 else 7])
        kind = rng.choice([TEXT, BINARY])
        body = rng.randbytes(size) if kind == BINARY else (rng.choice("a\0é") * size).encode()
        cuts = sorted(rng.randint(0, len(body)) for _ in range(rng.randrange(3)))
        for number, (start, end) in enumerate(zip([0, *cuts], [*cuts, len(body)], strict=True)):
            if rng.random() < 0.2:
                stream += masked(PING, b"hi")
                sent.append((PING, b"hi"))
            piece = PIECE if number else kind
            stream += masked(
                piece, body[start:end], final=number == len(cuts), mask=rng.randbytes(4)
            )
        sent.append((kind, body))
    cuts = sorted(rng.randint(0, len(stream)) for _ in range(rng.choice([0, 5, 400])))
    packets = [stream[a:b] for a, b in zip([0, *cuts], [*cuts, len(stream)], strict=True)]

    assert read(*packets) == sent


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (frames.frame(b"no mask on it"), 1002),
        (masked(PIECE, b"the end of nothing"), 1002),
        (masked(TEXT, b"a", final=False) + masked(TEXT, b"b"), 1002),
        (masked(PING, b"", final=False), 1002),
        (masked(CLOSE, bytes(126)), 1002),
        (masked(3, b""), 1002),
        (masked(0x40 | TEXT, b"compressed"), 1002),
        (masked(TEXT, b"\xff"), 1007),
        (struct.pack("!BBQ", 0x81, 0xFF, 2**63) + bytes(4), 1009),
        (masked(TEXT, bytes(70_000), final=False) + masked(PIECE, bytes(70_000))[:20], 1009),
    ],
    ids=range(10),
)
def test_a_broken_frame_gets_the_close_code_that_says_why(stream, code):
    with pytest.raises(FrameError) as caught:
        read(stream)

    assert caught.value.close_code == code
