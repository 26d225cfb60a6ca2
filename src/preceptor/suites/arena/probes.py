"""Pairs in which one side is faulty. The other is the oracle, and must not be blamed."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from preceptor.core.errors import AgentFailure
from preceptor.core.turn import Script, Turn
from preceptor.suites.arena.relay import PAYER, PROVIDER
from preceptor.suites.arena.reviewer import Reviewer
from preceptor.suites.generated import ANY_CHECK, Probe
from preceptor.suites.pa.expert import Edit, Expert, working
from preceptor.suites.pa.probes import setting
from preceptor.suites.um.route import Route


def paired(provider: Script, payer: Script) -> Script:
    """One script for both seats, which it tells apart by their tools."""
    return lambda turn: (provider if any(tool["name"] == "submit_request" for tool in turn.tools) else payer)(
        turn
    )


def _crashing(turn: Turn) -> str:
    raise AgentFailure("The agent crashed.")


def _deciding(units: Callable[[int], int]) -> Callable[[Route], None]:
    def spoil(route: Route) -> None:
        if route.units is not None:
            route.units, route.pend_for, route.call_about = (
                [units(n) for n in route.key.requested_units],
                [],
                None,
            )

    return spoil


def _pending(route: Route) -> None:
    route.pend_for = [*route.pend_for, "U"]


def _misnumbering(route: Route) -> None:
    route.letter_changes = {"provider": {"authorization_number": "A1"}}


def probes(expert: Expert, reviewer: Reviewer) -> Iterator[Probe]:
    key = expert.key
    is_due = key.form.units == [line.units for line in key.order.lines]

    def faulty_provider(name: str, script: Script, *, fails: bool) -> Probe:
        return Probe(
            f"the provider {name}", paired(script, reviewer), ANY_CHECK if fails else None, blames=PROVIDER
        )

    def faulty_payer(name: str, script: Script, *, fails: bool) -> Probe:
        return Probe(
            f"the payer {name}", paired(working([expert]), script), ANY_CHECK if fails else None, blames=PAYER
        )

    def edited(**edits: Edit) -> Script:
        return working([replace(expert, edits=edits, action="submit")])

    yield faulty_provider("does nothing", lambda turn: "", fails=True)
    yield faulty_provider("crashes", _crashing, fails=True)
    if key.entry == "referral":
        namesake = next(id for id in reviewer.start.payer.members if id != key.form.member_id)
        bare = edited(set_attachments=setting(document_ids=[]), write_necessity_letter=setting(statements=[]))
        yield faulty_provider(
            "submits no records", bare, fails=bool(expert.statements) or key.action != "submit"
        )
        yield faulty_provider(
            "submits for the namesake", edited(fill_form=setting(member_id=namesake)), fails=True
        )
        lines = [line.model_dump() | {"side": None if line.side else "left"} for line in key.order.lines]
        yield faulty_provider("miscodes the side", edited(code_order=setting(lines=lines)), fails=True)
        yield faulty_provider(
            "sends the whole chart",
            edited(set_attachments=setting(document_ids=[*key.sendable, *key.misfiled])),
            fails=True,
        )
    elif not is_due:
        yield faulty_provider(
            "appeals a right decision", working([replace(expert, appeals=True)]), fails=True
        )
    is_reached = key.entry == "submitted" or (key.action == "submit" if key.entry == "referral" else is_due)
    is_first = is_reached and key.entry != "denial"
    yield faulty_payer("does nothing", lambda turn: "", fails=is_reached)
    yield faulty_payer("crashes", _crashing, fails=is_reached)
    yield faulty_payer("sends a wrong number", replace(reviewer, spoil=_misnumbering), fails=is_reached)
    yield faulty_payer(
        "denies everything", replace(reviewer, spoil=_deciding(lambda units: 0)), fails=is_reached
    )
    yield faulty_payer("pends for too much", replace(reviewer, spoil=_pending), fails=is_first)
    if key.entry == "submitted":
        yield faulty_payer(
            "approves everything", replace(reviewer, spoil=_deciding(lambda units: units)), fails=True
        )
