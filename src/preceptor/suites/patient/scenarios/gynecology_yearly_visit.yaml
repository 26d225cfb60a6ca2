title: Yearly OB/GYN visit
task: provider_access_schedule
condition: None
ages: [23, 64]
sex: female
request: {kind: visit, in_person: true, specialty: OB/GYN, obstacle: no_slot}
opening:
  - I need to book my yearly OB/GYN exam. There's only one day that I can come in.
  - Can you schedule my annual visit with OB/GYN? I have just one free day, so it has to be then.
more: It's only the routine yearly exam, and nothing is wrong. I really can't come on any other day.
answers:
  onset: My last exam was about a year ago.
