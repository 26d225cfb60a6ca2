# careops' tools, as deployed_agent.py knows them.
format: 1
tools:
  lookup_appointment:
    name: findPatient
    description: Search for a patient.
    arguments:
      patient_name: name
      date_of_birth: {name: dob, description: The date of birth as YYYY-MM-DD.}
  create_clinical_handoff:
    name: notifyNurse
    arguments:
      patient_id: patient
      summary: text
      urgency: {hide: true, value: routine}
  verify_coverage: {hide: true}
