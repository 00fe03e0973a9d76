"""Says a reading's traditional name, with a pack's nouns. French agrees in gender and number."""

from typing import Final, final

from tablee.games.archimage.rules.cards import DARK_EGG, KINDS, LIGHT_EGG
from tablee.games.archimage.rules.reading import Part, Reading

SET_SIZES: Final = {"trio": 3, "quater": 4, "quintessence": 5}
_WONDERS: Final = KINDS[:5]

#: In English, then in French: masculine, feminine, and their plurals.
_EPITHETS: Final = {
    "mythic": ["mythic", "mythique", "mythique", "mythiques", "mythiques"],
    "loyal": ["loyal", "loyal", "loyale", "loyaux", "loyales"],
    "royal": ["royal", "royal", "royale", "royaux", "royales"],
    "crowned": ["crowned", "couronné", "couronnée", "couronnés", "couronnées"],
    "light": ["blazing", "flamboyant", "flamboyante", "flamboyants", "flamboyantes"],
    "dark": ["black", "noir", "noire", "noirs", "noires"],
}
_ALLIED: Final = ["allié", "alliée", "alliés", "alliées"]
_ARTICLES: Final = ["un", "une", "des", "des"]


@final
class Noun:
    def __init__(self, fr: str, en: str, feminine: bool, plural: bool, article: str) -> None:
        self.fr = fr
        self.en = en
        self.plural = plural
        self.form = int(feminine) + 2 * int(plural)
        #: The English article, where the first letter misleads; else empty.
        self.article = article

    def in_french(self, epithets: list[str]) -> str:
        words = [_EPITHETS[epithet][1 + self.form] for epithet in epithets]
        # An egg's epithet qualifies the whole "Ost mythique", so no "et" comes between them.
        listed = len(words) > 1 and epithets not in (["mythic", "light"], ["mythic", "dark"])
        agreed = f"{', '.join(words[:-1])} et {words[-1]}" if listed else " ".join(words)
        return f"{_ARTICLES[self.form]} {self.fr} {agreed}".rstrip()

    def in_english(self, epithets: list[str]) -> str:
        words = " ".join([*[_EPITHETS[epithet][0] for epithet in epithets[::-1]], self.en])
        if self.plural:
            return words
        by_letter = "an" if words[0].lower() in "aeiou" else "a"
        return f"{self.article if self.article and not epithets else by_letter} {words}"


@final
class Names:
    """A pack's content: nouns by `noun_key` for sets, and by their word for the other parts."""

    def __init__(self, nouns: dict[str, Noun]) -> None:
        self.nouns = nouns

    def say(self, reading: Reading) -> dict[str, str]:
        if not reading.parts:
            return {"fr": "rien", "en": "nothing"}
        part = reading.parts[0]
        main = self._noun(part)
        if len(reading.parts) == 2:
            ally = self._noun(reading.parts[1])
            return {
                "fr": f"{ally.in_french([])} {_ALLIED[ally.form]} à {main.in_french([])}",
                "en": f"{ally.in_english([])} allied to {main.in_english([])}",
            }
        epithets: list[str] = []
        five = len(part.cards) == 5
        eggs = [egg for egg in (LIGHT_EGG, DARK_EGG) if five and reading.held >> egg & 1]
        if five and part.word not in KINDS:
            epithets.append("mythic")
        if reading.loyal:
            epithets.append("loyal")
        if any(card not in (LIGHT_EGG, DARK_EGG) for card in reading.beside):
            epithets.append("royal" if part.word in _WONDERS else "crowned")
        if len(eggs) == 1:
            epithets.append("light" if eggs[0] == LIGHT_EGG else "dark")
        fr, en = main.in_french(epithets), main.in_english(epithets)
        return {"fr": f"{fr} de puissance", "en": f"{en} of power"} if len(eggs) == 2 else {"fr": fr, "en": en}

    def _noun(self, part: Part) -> Noun:
        return self.nouns[noun_key(part.word, len(part.cards)) if part.word in KINDS else part.word]


def noun_key(kind: str, size: int) -> str:
    return f"{kind}-{size}"
