"""Write a number or a time as a spreadsheet program shows it in a cell."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction


def time_as_shown(time: datetime.time, style: str) -> str:
    hour = (time.hour - 1) % 12 + 1 if "AM/PM" in style else time.hour
    seconds = f":{time.second:02}" if time.second else ""
    half = (" AM", " PM")[time.hour // 12] if "AM/PM" in style else ""
    return f"{hour:0{2 if 'hh' in style.lower() else 1}}:{time.minute:02}{seconds}{half}"


def as_shown(number: float, style: str) -> str:
    """Format a number as a spreadsheet program would, given the cell's number format.

    >>> as_shown(7, "000"), as_shown(0.5, "0%"), as_shown(1.5, "# ?/?"), as_shown(2, '"£"0.00')
    ('007', '50%', '1 1/2', '£2.00')
    """
    style = re.sub(r'\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|["\\]', r"\1", style.split(";")[0])
    sign, size = "-" if number < 0 else "", abs(Decimal(f"{number:.15g}"))
    if fraction := re.search(r"[?#0]/(\?+|[1-9]\d*)", style):
        if fraction[1].isdigit():
            parts = int(fraction[1])
        else:
            parts = Fraction(size).limit_denominator(10 ** len(fraction[1]) - 1).denominator
        count = math.floor(size * parts + Decimal("0.5"))
        whole, rest = divmod(count, parts) if " " in style else (0, count)
        return sign + (f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole))
    found = re.fullmatch(r"([^#0]*+)([#,0]++)(?:\.(0+))?([^#0]*)", style)
    if not found:
        return f"{number:.15g}"
    before, digits, decimals, after = found.groups("")
    width = digits.count("0") + (len(decimals) + 1 if decimals else 0)
    size *= 100 if "%" in after else 1
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{sign}{before}{size:0{width}{',' * (',' in digits)}.{len(decimals)}f}{after}"
