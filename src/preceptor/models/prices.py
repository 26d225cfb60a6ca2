"""What calls cost. An unknown price is None, never 0."""

from pathlib import Path
from typing import Self

from pydantic import NonNegativeFloat

from preceptor.files.schema import OwnRow
from preceptor.files.yaml_file import YamlFile
from preceptor.models.providers import COMPATIBLE, maker_of
from preceptor.models.request import Usage
from preceptor.models.spec import ModelSpec


class _Rate(OwnRow):
    """USD per million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None

    def cost(self, usage: Usage) -> float:
        fresh = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        return (
            fresh * self.input
            + usage.cache_read_tokens * (self.input / 10 if self.cache is None else self.cache)
            + usage.cache_write_tokens * (self.input if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        ) / 1e6


class _PriceFile(OwnRow):
    prices: dict[str, _Rate]


class Prices:
    def __init__(self, overrides: dict[str, _Rate] | None = None) -> None:
        self._overrides = {name.lower(): rate for name, rate in (overrides or {}).items()}

    @classmethod
    def load(cls, path: Path | None) -> Self:
        return cls(YamlFile(path).validate(_PriceFile).prices if path else None)

    def knows(self, model: ModelSpec) -> bool:
        return self.cost(model, Usage(input_tokens=1)) is not None

    def cost(self, model: ModelSpec, usage: Usage) -> float | None:
        provider = model.provider
        spellings = [f"{p}{mark}{model.name}" for p in (provider.name, *provider.aliases) for mark in "/:"]
        for name in (model.label.partition(",")[0], *spellings, model.name):
            if rate := self._overrides.get(name.lower()):
                return rate.cost(usage) if usage.input_tokens or not (rate.input or rate.output) else None
        seller = maker_of(model.name) if provider is COMPATIBLE else provider
        if seller is None or not usage.input_tokens:  # no tokens: the endpoint does not report usage
            return None
        import genai_prices

        tokens = genai_prices.Usage(**usage.model_dump(exclude={"reasoning_tokens"}))
        try:
            return float(
                genai_prices.calc_price(tokens, model.name, provider_id=seller.price_list).total_price
            )
        except (LookupError, ValueError):
            return None
