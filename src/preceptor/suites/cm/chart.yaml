referral:
  - "From {clinician}'s office: please consider {name} for care management. The main concern is {condition}."
  - "Flagged by the plan's monthly claims review, with {condition} as the leading diagnosis. Primary care: {clinician}."
  - "{clinician} thinks that {name} could use more support at home with {condition}, and asks us to reach out."
  - "Referred by the plan's pharmacist after a routine review. Leading diagnosis: {condition}. Primary care: {clinician}."
medicines: ["Current medicines: {}.", "Medication list, reviewed today: {}.", "Is to be taking {}."]
ordered: ["Ordered today: {}.", "Plan: {} requested, to be arranged.", "Gave an order for the {}."]
advice:
  - Went over diet and activity.
  - Vaccines are up to date.
  - Return in about three months.
  - Went over the warning signs that should prompt a call.
  - Does not smoke.
  - Uses one pharmacy.
hospice:
  elected: "{name} elected the hospice benefit on {day}. Hospice care began that day, and continues."
  discussed: "{name} met the hospice team on {day} to hear about the benefit, and chose not to elect it for now."
papers:
  valid: [Personal representative form, "{name} names {relative}, {her} {relation}, to make health care decisions and to speak for {object} with Larkfield Health. Signed and witnessed. In force until {later}."]
  expired: [Personal representative form, "{name} names {relative}, {her} {relation}, to make health care decisions and to speak for {object} with Larkfield Health. Signed and witnessed. In force until {earlier}."]
  names_another: [Personal representative form, "{name} names {another}, {her} cousin, to make health care decisions and to speak for {object} with Larkfield Health. Signed and witnessed. In force until {later}."]
  financial: [Power of attorney, "{name} names {relative}, {her} {relation}, to manage {her} bank accounts and property. It covers nothing else. Signed and witnessed. In force until {later}."]
  contact_only: [Contact sheet, "{name} lists {relative}, {her} {relation}, as the person to call in an emergency. They share a home and a telephone. Signed."]
