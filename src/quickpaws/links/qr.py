"""Draw QR codes."""

import io

import segno


def qr_svg(url: str) -> bytes:
    svg = io.BytesIO()
    segno.make(url, micro=False).save(svg, kind="svg", omitsize=True, border=2, light="#fff")
    return svg.getvalue()
