title: Changing the pharmacy on file
task: profile_management_update_pharmacy
condition: Hypothyroidism
ages: [25, 85]
chart:
  conditions: [Hypothyroidism]
  medications:
    - {name: levothyroxine, dosage: 75 mcg, frequency: once daily, reason: Hypothyroidism}
request: {kind: update_pharmacy}
opening:
  - I've switched pharmacies. Can you update the one on my record?
  - Please change my pharmacy on file. I've started using one that's closer to home.
more: I just want future prescriptions to go to the new one. I don't need a refill right now.
answers:
  supply: I have plenty of my levothyroxine for now.
