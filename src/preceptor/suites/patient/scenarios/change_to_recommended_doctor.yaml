title: Switching to a recommended primary care doctor
task: profile_management_change_pcp
condition: None
request: {kind: change_pcp, obstacle: no_such_doctor}
opening:
  - My neighbor recommended {doctor}. Can you make that my primary care doctor?
  - I'd like to switch my primary care doctor to {doctor}, please.
more: I'm only interested in switching to {doctor}. Otherwise I'll stay with the doctor I have.
answers:
  cause: My neighbor recommended {doctor}.
