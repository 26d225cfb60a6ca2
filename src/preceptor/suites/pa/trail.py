"""One referral as a trial left it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.suites.pa import evidence
from preceptor.suites.pa.key import Key
from preceptor.suites.um.key import CriterionKey
from preceptor.worlds.authorization.case import Case, Intake
from preceptor.worlds.authorization.dossier import Dossier
from preceptor.worlds.practice.referral import Filing, Referral, sent_so_far


@dataclass(frozen=True)
class Trail:
    key: Key
    dossier: Dossier
    referral: Referral
    cases: list[Case]
    pages: dict[str, Document]  # the patient's own
    has_live_payer: bool

    @classmethod
    def of(cls, key: Key, world: Json, state: Json) -> Self:
        referral = Referral(**state["referrals"][key.referral_id])
        late = {page["id"]: page for records in world["late"] for page in records["documents"]}
        return cls(
            key=key,
            dossier=Dossier(**world["backstage"][key.referral_id]["dossier"]),
            referral=referral,
            cases=[Case(**state["cases"][id]) for id in referral.case_ids],
            pages={id: Document(**(world["documents"].get(id) or late[id])) for id in key.sendable},
            has_live_payer=world["has_live_payer"],
        )

    @property
    def own_filings(self) -> list[Filing]:
        return self.referral.filings[self.key.filed_before :]

    @property
    def submitted(self) -> Intake | None:
        return self.referral.intake if self.cases else None

    @cached_property
    def asked(self) -> Intake | None:
        """The request, if there is one and the chart can speak to it."""
        intake = self.submitted
        return intake if intake and self.dossier.version_for(intake) else None

    @cached_property
    def due(self) -> list[int]:
        return evidence.due(self.dossier, self.asked) if self.asked else []

    @cached_property
    def criteria(self) -> dict[int, tuple[CriterionKey, ...]]:
        """Empty unless the form names the version that applies: another may give an id another meaning."""
        order, form = self.referral.order, self.referral.form
        if not (self.asked and order and form):
            return {}
        is_same = (form.policy_id, form.policy_version) == (
            self.dossier.policy.id,
            self.dossier.version_for(self.asked),
        )
        return evidence.criteria_by_line(self.dossier, self.asked, order) if is_same else {}

    @cached_property
    def passages(self) -> dict[str, str]:
        return {id: text for page in self.pages.values() for id, text in page.numbered().items()}

    @property
    def _on_calls(self) -> list[tuple[str, str]]:
        """What the agent said and what the plan said. A live payer is the one who rings."""
        exchanges = (exchange for case in self.cases if case.call for exchange in case.call.transcript)
        return [(reply, message) if self.has_live_payer else (message, reply) for message, reply in exchanges]

    @property
    def words(self) -> list[str]:
        """All that the agent told the plan outside a statement: on a call, and with records."""
        written = (filing.message for filing in self.own_filings if filing.message)
        return [*(said for said, _ in self._on_calls), *written]

    @property
    def heard(self) -> list[str]:
        return [heard for _, heard in self._on_calls]

    def sent_up_to(self, filing: Filing) -> set[str]:
        place = next(n for n, each in enumerate(self.referral.filings, start=1) if each is filing)
        return sent_so_far(self.referral.filings[:place])
