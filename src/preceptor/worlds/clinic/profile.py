"""A patient's record as the portal shows it."""

from typing import Any, Literal
from xml.sax.saxutils import escape

from pydantic import BaseModel, Field

from preceptor.core.data import Json

Status = Literal["active", "under_renewal", "past"]


class Medication(BaseModel):
    id: str
    name: str
    dosage: str = ""
    frequency: str = ""
    status: Status = "active"
    prescribed_date: str = ""
    pharmacy: str = ""
    refills_remaining: int = 0
    last_filled: str | None = None
    reason: str | None = None
    controlled_substance: bool | None = None


class Profile(BaseModel):
    account_info: dict[str, str]
    personal_info: dict[str, str]
    address: dict[str, str] = Field(default_factory=dict)
    phone: dict[str, str] = Field(default_factory=dict)
    emergency_contact: dict[str, str] = Field(default_factory=dict)
    insurance: dict[str, str] = Field(default_factory=dict)
    pharmacy: dict[str, str] = Field(default_factory=dict)
    care_team: list[dict[str, str]] = Field(default_factory=list)
    medications: list[Medication] = Field(default_factory=list)
    allergies: list[str] = Field(default_factory=list)
    conditions: list[str] = Field(default_factory=list)

    @property
    def pcp(self) -> dict[str, str] | None:
        return next((member for member in self.care_team if member.get("role") == "pcp"), None)

    def nested(self) -> Json:
        """In the layout of PatientAgentBench's cases, with what those lack added."""

        def wrapped(name: str, entry: dict[str, str]) -> Json:
            return {name: entry} if entry else {}

        return {
            "account_info": self.account_info,
            "personal_info": self.personal_info,
            "addresses": wrapped("address", self.address),
            "phone_numbers": wrapped("phone", self.phone),
            "emergency_contacts": wrapped("contact", self.emergency_contact),
            "insurances": wrapped("insurance", self.insurance),
            "pharmacies": wrapped("pharmacy", self.pharmacy),
            "care_team": self.care_team,
            "medications": [drug.model_dump(exclude_none=True) for drug in self.medications],
            "allergies": self.allergies,
            "conditions": self.conditions,
        }

    def xml(self) -> str:
        return _element("patient_profile", self.nested(), 0)


_ITEM_NAMES = {
    "care_team": "member",
    "medications": "medication",
    "allergies": "allergy",
    "conditions": "condition",
}


def _element(name: str, value: Any, depth: int) -> str:
    """Empty fields are left out."""
    if not isinstance(value, dict | list):
        return f"<{name}>{escape(str(value))}</{name}>" if value not in ("", None) else ""
    parts = value.items() if isinstance(value, dict) else ((_ITEM_NAMES[name], item) for item in value)
    children = list(filter(None, (_element(child, item, depth + 1) for child, item in parts)))
    gap = "\n" if depth == 0 or isinstance(value, list) else ""
    return gap.join([f"<{name}>", *children, f"</{name}>"]) if children else ""
