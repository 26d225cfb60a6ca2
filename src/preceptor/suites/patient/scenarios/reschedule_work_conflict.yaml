title: Moving a visit because of work
task: provider_access_reschedule
condition: None
ages: [21, 64]
request: {kind: reschedule}
opening:
  - I have a visit with {doctor} on {appointment}, but a work meeting has landed on top of it. Can you move it?
  - My shift got changed, so I can't make my appointment with {doctor} on {appointment}. I'd like to reschedule.
more: It's only a clash with work. It's a routine visit and I feel fine.
answers:
  cause: Just a clash with work.
