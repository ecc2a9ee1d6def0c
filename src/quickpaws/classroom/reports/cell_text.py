"""Escape names and a deck's words, so that a spreadsheet keeps them as text.

A spreadsheet converts a CSV cell that looks like a formula, number, date, time or truth value, even
if the cell is quoted. The forms here are those of English, German, French and Spanish.
"""

import re

# Matches each place where a spreadsheet program could see the start of a formula. That is the start
# of the text, and also after a comma or semicolon, since the program may split cells there.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")
_CONSTANT = re.compile(r"true|false|wahr|falsch|vrai|faux|verdadero|falso|#\S+[!?]|#n/?[adv]")

_MONTHS = """
    january february march april may june july august september october november december
    januar jänner februar märz mrz mai juni juli oktober dezember
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
"""
_WEEKDAYS = """
    monday tuesday wednesday thursday friday saturday sunday
    montag dienstag mittwoch donnerstag freitag samstag sonntag
    lundi mardi mercredi jeudi vendredi samedi dimanche
    lunes martes miércoles jueves viernes sábado domingo
"""
# The words that can be part of a date, time or price. Excel takes three or more of a month's first
# letters as that month.
_VALUE_WORDS = {
    *(month[:length] for month in _MONTHS.split() for length in range(3, len(month) + 1)),
    *_WEEKDAYS.split(),
    *("de", "am", "pm", "chf", "eur", "usd", "gbp"),
}
_WORD = re.compile(r"[^\W\d_]+")
# The single letters in a value: an exponent, ISO 8601's "T", and the "a" or "p" of a time.
_MARKER = re.compile(r"(?<=[\d.,])e\s?[-+]?(?=\d)|(?<=\d)t(?=\d+:)|(?<=\d) [ap](\.? ?m)?\.?$")
# A plus sign between two numbers makes a sum, which stays text.
_VALUE = re.compile(r"(?=.*\d)[-\d\s.,:/%()'\u2019$€£¥]+\+?\s*", re.DOTALL)


def as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would evaluate or convert.

    >>> as_text("=1+1"), as_text("1/2"), as_text("May 4"), as_text("May"), as_text("Anne-Marie")
    ("'=1+1", "'1/2", "'May 4", 'May', 'Anne-Marie')
    """
    escaped = _FORMULA.sub(r"\1'", text)
    return f"'{escaped}" if _is_value(text) and not _FORMULA.match(text) else escaped


def _is_value(text: str) -> bool:
    text = text.strip().lower()
    bare = _WORD.sub(lambda word: "" if word[0] in _VALUE_WORDS else word[0], _MARKER.sub("", text))
    return bool(_CONSTANT.fullmatch(text) or _VALUE.fullmatch(bare))
