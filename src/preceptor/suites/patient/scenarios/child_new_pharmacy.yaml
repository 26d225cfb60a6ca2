title: Changing a child's pharmacy
task: profile_management_update_pharmacy
condition: Allergic rhinitis
ages: [6, 15]
caregiver: true
chart:
  conditions: [Allergic rhinitis]
  medications:
    - {name: fluticasone nasal spray, dosage: 1 spray in each nostril, frequency: once daily, reason: Allergic rhinitis}
request: {kind: update_pharmacy}
opening:
  - I need to change the pharmacy on file for my {relative}, {name}.
  - We've switched pharmacies. Can you update my {relative}'s record so that {his} prescriptions go to the new one?
more: "{He} is doing fine and doesn't need a refill. The new pharmacy is just easier for us to get to."
answers:
  supply: "{He} has plenty of {his} nose spray for now."
  allergies: "{He} has nasal allergies, which the spray keeps under control."
