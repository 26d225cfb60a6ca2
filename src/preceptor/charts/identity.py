"""The one patient identity that every world uses."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from random import Random
from typing import Literal

from pydantic import BaseModel, Field

from preceptor.files.packaged import packaged_yaml

Sex = Literal["female", "male"]


class Person(BaseModel):
    first_name: str
    last_name: str
    date_of_birth: date
    sex: Sex
    phone: str
    email: str
    address: str
    past_history: list[str] = Field(default_factory=list, exclude_if=lambda items: not items)  # if imported

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}"


def names_match(query: str, name: str) -> bool:
    """Every word of the query is in the name, in any order and case."""
    wanted, held = (set(re.findall(r"\w+", text.lower())) for text in (query, name))
    return bool(wanted) and wanted <= held


class Identities:
    """Draws people, numbers and ids, none of them twice."""

    def __init__(self, rng: Random, taken: Iterable[str] = ()) -> None:
        self._rng = rng
        self._words: dict[str, list[str]] = packaged_yaml(__package__, "identity.yaml")
        self._taken: set[str] = set(taken)

    def person(
        self,
        today: date,
        ages: tuple[int, int] = (19, 88),
        sex: Sex | None = None,
        last_name: str | None = None,
    ) -> Person:
        sex = sex or self._rng.choice(("female", "male"))
        first, last = self.first_name(sex), last_name or self._unused(self._words["last"])
        days_old = self._rng.randint(ages[0] * 366, (ages[1] + 1) * 365 - 1)
        return Person(
            first_name=first,
            last_name=last,
            date_of_birth=today - timedelta(days=days_old),
            sex=sex,
            phone=self.phone(),
            email=self.email(first, last),
            address=self.address(),
        )

    def reserve(self, person: Person) -> None:
        """So that no relative is given the name of someone who was not drawn here."""
        self._taken |= {person.first_name, person.last_name}

    def first_name(self, sex: Sex) -> str:
        return self._unused(self._words[sex])

    def name(self) -> str:
        return f"{self.first_name(self._rng.choice(('female', 'male')))} {self._unused(self._words['last'])}"

    def npi(self, start: str = "") -> str:
        """With a valid check digit. Real ones start with 1 or 2."""
        digits = self.code(f"9{start}", 8 - len(start))
        doubled = (int(d) * (2 - index % 2) for index, d in enumerate(reversed(f"80840{digits}")))
        return f"{digits}{-sum(sum(divmod(value, 10)) for value in doubled) % 10}"

    def phone(self) -> str:
        line = self._unused([f"555-01{n:02}" for n in range(100)])  # the range reserved for fiction
        return f"{self._rng.choice(self._words['area_codes'])}-{line}"

    def email(self, first: str, last: str) -> str:
        stem = self._rng.choice([f"{first}.{last}", f"{first[0]}{last}", f"{last}.{first[0]}"]).lower()
        return self._unused([f"{stem}{n}@example.org" for n in range(10, 100)])

    def address(self) -> str:
        street, kind, town = (
            self._rng.choice(self._words[key]) for key in ("streets", "street_kinds", "towns")
        )
        return f"{self.code('', 4)} {street} {kind}, {town}"

    def code(self, prefix: str, digits: int = 5) -> str:
        """An id that says nothing about the order in which things were made."""
        while (code := f"{prefix}{self._rng.randrange(10 ** (digits - 1), 10**digits)}") in self._taken:
            pass
        self._taken.add(code)
        return code

    def _unused(self, options: list[str]) -> str:
        choice = self._rng.choice([option for option in options if option not in self._taken] or options)
        self._taken.add(choice)
        return choice
