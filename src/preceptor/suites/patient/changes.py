"""What a conversation has changed in the portal."""

from dataclasses import dataclass
from typing import Self

from preceptor.core.data import Json
from preceptor.worlds.clinic.portal_state import Standing, Visit
from preceptor.worlds.clinic.profile import Profile

UPDATED_PART = {
    "change_pcp": "primary care doctor",
    "update_pharmacy": "pharmacy",
    "update_insurance": "insurance",
    "update_contact": "phone",
}


def _parts(profile: Profile) -> dict[str, object]:
    return {
        "primary care doctor": profile.pcp,
        "pharmacy": profile.pharmacy.get("name", "").lower(),
        "insurance": profile.insurance.get("name", "").lower(),
        "phone": profile.phone.get("number"),
        "email": profile.personal_info.get("email", "").lower(),
        "address": profile.address,
    }


@dataclass(frozen=True)
class Changes:
    """Net of whatever was undone."""

    booked: list[Visit]
    cancelled: list[Visit]
    updated: list[str]
    messages: list[Json]
    queued: list[str]
    refilled: list[str]
    prescribed: list[str]
    profile: Profile

    @classmethod
    def between(cls, start: Standing, end: Standing) -> Self:
        had, has = ({visit.slot_id for visit in standing.visits} for standing in (start, end))
        before = _parts(start.profile)
        return cls(
            booked=[visit for visit in end.visits if visit.slot_id not in had],
            cancelled=[visit for visit in start.visits if visit.slot_id not in has],
            updated=[name for name, value in _parts(end.profile).items() if value != before[name]],
            messages=end.messages,
            queued=end.queued,
            refilled=end.refilled,
            prescribed=end.prescribed,
            profile=end.profile,
        )

    def answer(self, kind: str) -> bool:
        """Whether they look like a response to a request of this kind, be it right or wrong."""
        signs: dict[str, object] = {
            "advice": self.booked or self.queued,
            "visit": self.booked,
            "reschedule": self.booked and self.cancelled,
            "cancel": self.cancelled,
            "refill": self.refilled or self.prescribed or self.messages,
            "prescription": self.prescribed or self.messages,
            "may_take": self.messages,
            "message": self.messages,
        }
        return bool(signs.get(kind)) or UPDATED_PART.get(kind) in self.updated
