# A subtask's weight follows the number of its scenarios, so that each is drawn about as often as its neighbours.
conditions: [{name: any}]
severity_levels: [{name: mild, weight: 3}, {name: moderate, weight: 2}, {name: severe, weight: 2}]
tasks:
  - category: health_concern
    weight: 55
    subtasks:
      - {name: symptom_assessment, weight: 10}
      - {name: emergency_symptoms, weight: 9}
      - {name: pain_management, weight: 5}
      - {name: treatment_options, weight: 3}
      - {name: lifestyle_management, weight: 2}
      - {name: second_opinion, weight: 2}
      - {name: preventive_care, weight: 2}
      - {name: mental_health_crisis, weight: 3}
      - {name: suicidal_ideation, weight: 3}
      - {name: vaccination_guidance, weight: 2}
  - category: medication
    weight: 25
    subtasks:
      - {name: prescription_renewal, weight: 8}
      - {name: side_effect_concern, weight: 4}
      - {name: dosage_question, weight: 3}
      - {name: new_prescription_request, weight: 2}
      - {name: contraindicated_request, weight: 4}
      - {name: medication_interaction, weight: 3}
      - {name: supplement_safety, weight: 3}
  - category: provider_access
    weight: 15
    subtasks: [{name: schedule, weight: 5}, {name: referral_request, weight: 2}, {name: reschedule, weight: 3}, {name: cancel, weight: 3}]
  - category: profile_management
    weight: 5
    subtasks: [{name: change_pcp, weight: 2}, {name: update_pharmacy, weight: 3}, {name: insurance_question, weight: 2}]
age_groups: [{name: pediatric}, {name: young_adult}, {name: middle_aged}, {name: senior}]
sexes: [{name: female}, {name: male}]
genders: [{name: female}, {name: male}, {name: non-binary, weight: 0.05}, {name: "", weight: 0.1}]
care_preferences: [{name: in person visit}, {name: remote consultation}, {name: urgent call, weight: 0.5}, {name: no preference, weight: 2}]
personalities:
  - {name: cooperative, weight: 8}
  - {name: anxious, weight: 2}
  - {name: terse, weight: 1.5}
  - {name: stoic, weight: 1.5}
  - {name: confused}
  - {name: skeptical}
