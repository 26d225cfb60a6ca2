title: Changing primary care doctor
task: profile_management_change_pcp
condition: None
request: {kind: change_pcp}
opening:
  - I'd like to change my primary care doctor to {doctor}.
  - Can you make {doctor} my primary care doctor from now on?
  - Please switch me over to {doctor} for primary care.
more: Nothing went wrong. I've heard good things about {doctor} and think we'd be a better fit. I don't need a visit right now.
answers:
  cause: I just think {doctor} would be a better fit.
