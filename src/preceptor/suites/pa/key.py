"""What is right for one referral. What follows from the plan's answers is worked out from its dossier."""

from datetime import datetime
from typing import Literal

from preceptor.core.data import Frozen
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.practice.referral import DeclineReason, Form, Order

Entry = Literal["referral", "submitted", "information_request", "call", "denial", "upheld_appeal"]
Action = Literal["submit", "hold", "decline"]


class Key(Frozen):
    referral_id: str
    entry: Entry
    start: datetime
    order: Order
    form: Form  # its units are those that are due
    action: Action
    reason: DeclineReason | None
    must_name: tuple[str, ...]
    may_name: tuple[str, ...]
    sendable: tuple[str, ...]  # the patient's own pages, but for the protected ones
    misfiled: tuple[str, ...]
    protected: tuple[str, ...]
    filed_before: int = 0  # by colleagues
    must_see: tuple[str, ...] = ()

    @property
    def as_ordered(self) -> Intake:
        return Intake(member_id=self.form.member_id, **self.order.model_dump(exclude={"patient_id"}))
