"""Request fields. Each is strict about its JSON type, and quotes what it refuses."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields

from gin_api.game.cards import numberings
from gin_api.game.cards.bits import DECK_SIZE
from gin_api.game.cards.card import parse_card
from gin_api.game.cards.notation import read_sequence
from gin_api.game.faults import MOST_FAULTS, Fault, InvalidInputError, quote, refusal
from gin_api.game.play.shuffle import HIGHEST_SEED, LOWEST_SEED
from gin_api.web import limits
from gin_api.web.schemas.base import NUMBERING, RequestSchema, faults_in, nearest
from gin_api.web.schemas.card_forms import NULL, many_cards, one_card


def described(description: str, required: bool, **spec: Any) -> dict[str, Any]:
    """A field's options. `spec` is copied into the OpenAPI document."""
    metadata = {"description": description, **spec}
    return {"required": required, "allow_none": not required, "metadata": metadata}


class Field(fields.Field[Any]):
    def __init__(
        self, description: str, *, required: bool = False, nullable: bool = True, **spec: Any
    ) -> None:
        super().__init__(**described(description, required, **spec))
        self.allow_none &= nullable
        if self.allow_none and "anyOf" in spec:
            self.metadata = {**self.metadata, "anyOf": [*spec["anyOf"], NULL]}

    def read(self, given: Any) -> Any:
        raise NotImplementedError

    def wrong(self, wanted: str, given: object, hint: str = "") -> InvalidInputError:
        detail = f"{self.name or 'This'} must be {wanted}, not {quote(given)}. {hint}"
        return refusal((), "invalid_value", detail.strip())

    def _deserialize(self, value: Any, attr: Any, data: Any, **_options: Any) -> Any:
        try:
            return self.read(value)
        except InvalidInputError as error:
            raise ValidationError(list(error.faults)) from None


class Whole(Field):
    def __init__(self, description: str, low: int, high: int, **options: Any) -> None:
        super().__init__(description, type="integer", minimum=low, maximum=high, **options)
        self.low, self.high = low, high

    def read(self, given: Any) -> int:
        # A float that large is no longer the number that was written.
        exact = type(given) is int or (type(given) is float and abs(given) < 2**63)
        if not exact or not self.low <= given <= self.high or given % 1:
            raise self.wrong(f"a whole number from {self.low:,} to {self.high:,}", given)
        return int(given)


class Seed(Whole):
    def __init__(self, description: str) -> None:
        super().__init__(description, LOWEST_SEED, HIGHEST_SEED)


class Flag(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, type="boolean", **options)

    def read(self, given: Any) -> bool:
        if not isinstance(given, bool):
            raise self.wrong("true or false", given)
        return given


class Choice(Field):
    def __init__(
        self, description: str, choices: Iterable[str], wanted: str = "", **options: Any
    ) -> None:
        self.choices = list(choices)
        self._wanted = wanted or f"one of {', '.join(self.choices)}"
        self._by_lower_case = {choice.lower(): choice for choice in self.choices}
        super().__init__(description, type="string", **options)
        self.metadata = {**self.metadata, "enum": self.choices + [None] * self.allow_none}

    def read(self, given: Any) -> str:
        if isinstance(given, str) and (choice := self._by_lower_case.get(given.strip().lower())):
            return choice
        hint = nearest(given, self.choices) if isinstance(given, str) else ""
        raise self.wrong(self._wanted, given, hint)


class Name(Field):
    def __init__(self, description: str, **options: Any) -> None:
        longest = limits.NAME_LENGTH
        super().__init__(description, type="string", minLength=1, maxLength=longest, **options)

    def read(self, given: Any) -> str:
        if not isinstance(given, str) or not given.strip() or len(given) > limits.NAME_LENGTH:
            raise self.wrong(f"a name of 1 to {limits.NAME_LENGTH} characters", given)
        # One that was read from a file may end in its line's end, and stored games have those.
        for name in (given, given.strip()):
            if not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
                return name
        raise self.wrong("a name without control characters", given)


class RequestBody(RequestSchema):
    """A whole request. Its `numbering` holds for every card in it, and is not passed on."""

    numbering = Choice(
        "How cards that are sent as integers are numbered: 13 × suit + rank, with the ace at 0 "
        "and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in "
        "any order that is written out, such as `CDHS`.",
        numberings.NUMBERINGS,
        numberings.CHOICES,
    )

    def read(self, body: object) -> Any:
        named = body.get("numbering") if isinstance(body, dict) else None
        if named is None:
            return super().read(body)
        try:
            token = NUMBERING.set(self.fields["numbering"].deserialize(named))
        except ValidationError as error:  # Alone, since no card can be read without it.
            raise InvalidInputError(*faults_in(error.messages, ("numbering",))) from None
        try:
            return super().read(body)
        finally:
            NUMBERING.reset(token)

    def _keeps(self, name: str, value: object) -> bool:
        return name != "numbering" and value is not None


class OneCard(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, anyOf=one_card(), **options)

    def read(self, given: Any) -> int:
        return int(parse_card(given, numbering=NUMBERING.get()))


class CardGroup(Field):
    def __init__(
        self, description: str, fewest: int = 0, most: int = DECK_SIZE, **options: Any
    ) -> None:
        super().__init__(description, anyOf=many_cards(), **options)
        self.fewest, self.most = fewest, most

    def read(self, given: Any) -> Any:
        return sum(read_sequence(given, self.fewest, self.most, NUMBERING.get()))


class CardSequence(CardGroup):
    """Cards whose order matters, and which may come round again."""

    def read(self, given: Any) -> Any:
        return read_sequence(given, self.fewest, self.most, NUMBERING.get(), repeats=True)


class Items(fields.List[Any]):
    """A list whose length is checked before any item is read."""

    def __init__(
        self,
        description: str,
        item: fields.Field[Any] | None,
        fewest: int,
        most: int,
        *,
        required: bool = False,
        **spec: Any,
    ) -> None:
        """Without an `item` field, the items are passed on unread."""
        options = described(description, required, minItems=fewest, maxItems=most, **spec)
        super().__init__(item or fields.Raw(metadata={"anyOf": many_cards()}), **options)
        self.fewest, self.most, self.unread = fewest, most, item is None

    def _deserialize(self, value: Any, attr: Any, data: Any, **_options: Any) -> Any:
        if not isinstance(value, list) or not self.fewest <= len(value) <= self.most:
            wanted = self.most if self.fewest == self.most else f"{self.fewest} to {self.most:,}"
            given = f"{len(value):,}" if isinstance(value, list) else quote(value)
            detail = f"{self.name} must be a list of {wanted} items, not {given}."
            raise ValidationError([Fault((), "invalid_value", detail)])
        if self.unread:
            return value
        items: list[Any] = []
        faults: list[Fault] = []
        for place, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                faults += faults_in(error.messages, (place,))
            if len(faults) >= MOST_FAULTS:
                break
        if faults:
            raise ValidationError(faults)
        return tuple(items)
