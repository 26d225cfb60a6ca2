"""A case as PatientAgentBench writes it, read into our own terms."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from preceptor.core.errors import choices_hint
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed
from preceptor.people.persona import personas
from preceptor.worlds.clinic.profile import Medication, Profile, Status


def _texts(entry: Any) -> Any:
    """An object's plain values, as text, under keys in lower case."""
    if not isinstance(entry, dict):
        return entry or {}
    plain = {
        str(k).strip().lower(): v
        for k, v in entry.items()
        if v is not None and not isinstance(v, dict | list)
    }
    text = {k: str(v).lower() if isinstance(v, bool) else str(v).strip() for k, v in plain.items()}
    return {k: v.lower() if k in ("role", "is_preferred") else v for k, v in text.items() if k.isidentifier()}


def _listed(value: Any) -> list[Any]:
    """`{"phone": [...]}`, `{"phone": {...}}`, a bare list or object, or nothing."""
    if (
        isinstance(value, dict)
        and len(value) == 1
        and isinstance(inner := next(iter(value.values())), dict | list)
    ):
        value = inner
    return value if isinstance(value, list) else [value] if value else []


def _preferred(value: Any) -> Any:
    entries = [_texts(entry) for entry in _listed(value)] or [{}]
    return next((e for e in entries if isinstance(e, dict) and e.get("is_preferred") == "true"), entries[0])


def _known_personality(name: str) -> str:
    if name not in personas():
        raise ValueError(f"'{name}' is not a personality. {choices_hint(name, personas())}")
    return name


def _status(value: Any) -> str:
    status = "_".join(str(value).lower().split())
    return status if status in get_args(Status) else "active"


_Text = Annotated[str, Trimmed]
_Texts = Annotated[dict[str, str], BeforeValidator(_texts)]
_One = Annotated[dict[str, str], BeforeValidator(_preferred)]


class _Medication(ForeignRow):
    id: _Text = ""
    name: _Text = ""
    dosage: _Text = ""
    frequency: _Text = ""
    status: Annotated[Status, BeforeValidator(_status)] = "active"
    prescribed_date: _Text = ""
    pharmacy: _Text = ""
    refills_remaining: Annotated[int, BeforeValidator(lambda value: value or 0)] = 0
    last_filled: _Text | None = None
    reason: _Text | None = None
    controlled_substance: bool | None = None


class ProfileRow(ForeignRow):
    account_info: _Texts = Field(default_factory=dict)
    personal_info: _Texts = Field(default_factory=dict)
    addresses: _One = Field(default_factory=dict)
    phone_numbers: _One = Field(default_factory=dict)
    emergency_contacts: _One = Field(default_factory=dict)
    insurances: _One = Field(default_factory=dict)
    pharmacies: _One = Field(default_factory=dict)
    care_team: Annotated[list[_Texts], BeforeValidator(_listed)] = Field(default_factory=list)
    medications: Annotated[list[_Medication], BeforeValidator(_listed)] = Field(default_factory=list)
    allergies: Annotated[list[_Text], BeforeValidator(_listed)] = Field(default_factory=list)
    conditions: Annotated[list[_Text], BeforeValidator(_listed)] = Field(default_factory=list)

    def profile(self) -> Profile:
        return Profile(
            **self.model_dump(
                include={"account_info", "personal_info", "care_team", "allergies", "conditions"}
            ),
            address=self.addresses,
            phone=self.phone_numbers,
            emergency_contact=self.emergency_contacts,
            insurance=self.insurances,
            pharmacy=self.pharmacies,
            medications=[Medication(**dict(drug)) for drug in self.medications],
        )


class Sealed(ForeignRow):
    """The task that a case of ours stands for."""

    format: int
    checksum: _Text  # of the rest of the case, which must not have been edited
    task: _Text


class CaseRow(ForeignRow):
    scenario_id: _Text = ""
    query_id: _Text = ""
    patient_story: Annotated[str, Field(min_length=1), Trimmed]
    patient_profile: ProfileRow = ProfileRow()
    personality: Annotated[str, AfterValidator(_known_personality), AnyCase]
    condition_name: _Text = ""
    severity_level: Annotated[str, AnyCase] = ""
    preferred_care_option: Annotated[str, AnyCase] = ""
    task_type: Annotated[str, AnyCase] = ""
    scenario_complexity: Annotated[str, AnyCase] = ""
    preceptor: Sealed | None = None
