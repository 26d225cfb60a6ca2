"""A day's referrals in one practice."""

from preceptor.core.data import Json
from preceptor.suites.marathon import merge_into
from preceptor.suites.pa.build import Builder
from preceptor.suites.pa.twins import Plot
from preceptor.suites.um.library import Library
from preceptor.suites.um.queue_draw import draw_queue


def build_queue(library: Library, seed: str, size: int, tier: str | None) -> tuple[Json, list[Json]]:
    """The world, and each case's key in the order of the queue."""
    world: Json = {}
    keys = []
    for family in draw_queue(library, seed, size, tier):
        builder = Builder(library, Plot(family.pair, family.first, "referral"))
        own = [first := builder.first()]
        own += (
            [builder.second(family.second, first, repeats=family.kind == "duplicate")]
            if family.second
            else []
        )
        builder.practice.is_timed = False
        merge_into(world, builder.practice.model_dump(mode="json"))
        keys += [key.model_dump(mode="json", exclude={"must_see"}) | {"link": family.kind} for key in own]
    return world, sorted(keys, key=lambda key: key["referral_id"])
