"""The words that class lists use in headings, titles and totals.

English, French, German and Spanish are covered in detail. Some other languages have their commonest
headings. The patterns match text after `plain`, and spaces in them are ignored.
"""

# ruff: noqa: RUF001

import re
import unicodedata
from typing import Literal, TypeAlias

# A heading of the kind "name" can mean the whole name, or the part that another column lacks.
# "pupil" is a word for the child, "role" tells pupils from adults, and "other" is any other data.
Heading: TypeAlias = Literal["first", "last", "whole", "reversed", "name", "pupil", "role", "other"]

_PUPIL = """(?:pupils?|students?|learners?|child|children|eleves?|enfants?|alumn[oa]s?(?:as?)?
    |alumnado|estudiantes?|schuler(?:in|innen)?|kind(?:er|es)?|leerling(?:en)?|alun[on]+|uczen)"""
_WHOSE = f"(?:(?:ofthe|of|dela|del|de|du|des|der)?l?{_PUPIL}s?)?"
_WHICH = "(?:legal|preferred|chosen|usuel)?"
_FIRST = """(?:first|firstnames?|forenames?|givennames?|christiannames?|knownas|vornamen?|rufname
    |prenoms?|voornaam|roepnaam|imie|imiona|jmeno|fornamn|fornavn|имя|ad|adı)"""
_LAST = """(?:last|lastnames?|surnames?|familynames?|longname|nachnamen?|familienname|langname
    |nomdefamille|nomdusage|(?:primer|1er)?apellidos?(?:1|paterno)?|achternaam|cognome|sobrenome
    |nazwisko|prijmeni|efternamn|etternavn|фамилия|soyad|soyadı)"""
_NAME = "(?:names?|namen|noms?|nombres?|naam|nome|namn|navn)"
_AND = "(?:and|und|et|y|e|i)?"
_OTHER = r"""no?|nr|num|number|numero|nummer|lfdnr|.*id|upn|class|classe|clase|klasse|form|year
    |grade|group|groupe|grupo|gruppe|curso|section|house|sex|sexe|sexo|gender|geschlecht|genre|age
    |alter|edad|dob|date|datum|fecha.*|.*birth.*|geb(?:urts.*|datum)|.*naissance
    |e?mail.*|correo.*|courriel|(?:tele|home)?phone.*|mobile|telefono?|ad+res+e?|direccion|user(?:name)?|login
    |benutzer(?:name)?|usuario|identifiant|pass(?:word|wort)|kennwort|motdepasse|contrasena|pin
    |notes?|notas?|comments?|remarks?|remarques?|bemerkung(?:en)?|observa[ct]ion(?:es|s)?
    |medical.*|allergies|alergias|allergien|middle(?:names?)?|segundoapellido|apellido(?:2|materno)
    |teacher.*|staff(?:name)?|parents?.*|guardian.*|contact.*|mother.*|father.*|eltern.*|lehrkraft"""

_HEADINGS: dict[Heading, re.Pattern[str]] = {
    "first": re.compile(f"{_WHOSE}{_WHICH}{_FIRST}{_WHICH}{_WHOSE}", re.VERBOSE),
    "last": re.compile(f"{_WHOSE}{_WHICH}{_LAST}{_WHOSE}", re.VERBOSE),
    "name": re.compile(f"{_WHOSE}{_WHICH}{_NAME}{_WHOSE}", re.VERBOSE),
    "reversed": re.compile(
        f"{_WHOSE}(?:{_LAST}{_AND}(?:{_FIRST}|{_NAME})|{_NAME}{_AND}{_FIRST}){_WHOSE}", re.VERBOSE
    ),
    "whole": re.compile(
        f"""{_WHOSE}(?:fullname|displayname|nomcomplet|nombrecompleto|nomecompleto|фио
        |vollstandigername|(?:{_FIRST}|{_NAME}|vor){_AND}(?:{_LAST}|{_NAME})){_WHOSE}""",
        re.VERBOSE,
    ),
    "pupil": re.compile(f"{_PUPIL}|girls|boys|madchen|jungen|filles|garcons|nin[ao]s", re.VERBOSE),
    "role": re.compile("(?:user)?(?:role|type)|rolle|rol|profil|perfil"),
    "other": re.compile(_OTHER, re.VERBOSE),
}
_ADULT_ROLE = re.compile(
    """.*(?:teacher|coach|admin|staff|guardian|parent|organi[sz]er|lehr|eltern|enseignant
    |profes+[eo]|docente).*|aide|relative|proctor|instructor|tutor""",
    re.VERBOSE,
)
_ADULT_TITLE = re.compile(r"(?:mrs?|ms|miss|mx|dr|frau|herr|mme|mlle|sra?|srta)\.? ", re.IGNORECASE)
# A word that makes its line a title or a total.
_TITLE_WORD = re.compile(
    """class|classe|clase|klasse|(?:klassen|namens|schuler)liste|liste|school|primary|elementary
    |(?:grund)?schule|ecole|escuela|colegio|ceip|year|grade|group|gruppe|groupe|grupo|curso|table
    |teacher|pupils|students|children|names|eleves|alumnos|total|summe|gesamt|anzahl|average
    |moyenne|durchschnitt|promedio|points|printed""",
    re.VERBOSE,
)


def plain(text: str) -> str:
    """Return only the letters and digits of `text`, in lower case and without accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).lower())


def heading_kind(text: str) -> Heading | None:
    """Return what a heading says that its column holds, or None if it is no known heading.

    >>> [heading_kind(text) for text in ("Prénom de l'élève", "Last Name [Required]", "Maya")]
    ['first', 'last', None]
    """
    if text == "#":
        return "other"
    remark = r"\(([^()]*)\)|\[[^][]*]"
    key = plain(re.sub(remark, "", text[:60]))
    if key.endswith("id") and not re.search(r"(?:\b|_)[Ii]d\b|I[Dd]\b", text):
        return None  # Names such as David and Astrid end in "id" too.
    kind = next((kind for kind, words in _HEADINGS.items() if words.fullmatch(key)), None)
    # The remark in "Name (parent)" says that the name is not the pupil's.
    whose = re.findall(remark, text[:60])
    return "other" if kind and any(map(is_adult_role, whose)) else kind


def is_adult_role(text: str) -> bool:
    return bool(_ADULT_ROLE.fullmatch(plain(text[:40])))


def has_adult_title(name: str) -> bool:
    return bool(_ADULT_TITLE.match(name))


def is_title(text: str) -> bool:
    return any(_TITLE_WORD.fullmatch(plain(word)) for word in text.split()[:12])
