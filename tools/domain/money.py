"""Decimal amounts that carry their currency."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Self

from babel.numbers import get_currency_precision
from pydantic import Field, ValidationInfo, field_serializer, model_validator

from tools.domain.base import Model

Currency = Annotated[str, Field(pattern=r"^[A-Z]{3}$")]


class Money(Model):
    """An amount in an ISO 4217 currency."""

    amount: Annotated[Decimal, Field(ge=0, lt=10**15)]
    currency: Currency

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: object, info: ValidationInfo) -> object:
        """A guide names its currency once and writes prices as numbers; a language model writes "120 EUR"."""
        if isinstance(value, str) and len(words := value.split()) == 2:
            amount, currency = reversed(words) if words[0].isalpha() else words
            return {"amount": amount, "currency": currency}
        if isinstance(value, int | float) and info.context and "currency" in info.context:
            return {"amount": str(value), "currency": info.context["currency"]}
        return value

    @field_serializer("amount", when_used="json")
    def _without_exponent(self, amount: Decimal) -> str:
        return f"{amount:f}"

    @classmethod
    def of(cls, amount: Decimal | int | str, currency: str) -> Self:
        """The amount, rounded to the currency's smallest unit; whole amounts lose their decimals."""
        rounded = Decimal(amount).quantize(Decimal(1).scaleb(-get_currency_precision(currency)), ROUND_HALF_UP)
        return cls(amount=Decimal(int(rounded)) if rounded == int(rounded) else rounded, currency=currency)

    def times(self, factor: Decimal | int) -> Self:
        """This amount multiplied and rounded."""
        return self.of(self.amount * factor, self.currency)


class Rates(Model):
    """Exchange rates on one date, as units of each currency per US dollar."""

    per_usd: dict[str, Decimal]
    date: str
    source: str

    def convert(self, money: Money, currency: str) -> Money | None:
        """`money` in another currency, or None when either rate is unknown."""
        if money.currency == currency:
            return money
        if money.currency not in self.per_usd or currency not in self.per_usd:
            return None
        return Money.of(money.amount / self.per_usd[money.currency] * self.per_usd[currency], currency)

    def roughly(self, money: Money, currency: str) -> Money | None:
        """As `convert`, to the whole unit: a rate that will have moved by the trip does not earn cents."""
        exact = self.convert(money, currency)
        return exact if not exact or exact is money else Money.of(round(exact.amount), currency)
