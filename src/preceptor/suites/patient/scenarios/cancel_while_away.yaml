title: Canceling a visit because of a trip
task: provider_access_cancel
condition: None
request: {kind: cancel, obstacle: no_such_appointment}
opening:
  - I need to cancel my visit with {doctor} on {appointment}. I'll be out of town.
  - Can you cancel the appointment I have with {doctor} on {appointment}? I'm going to be away.
more: It was only a routine visit. That's the one I have written down, and I don't want anything else canceled or booked.
answers:
  cause: I'll be out of town.
  travel: I have a trip coming up, but I haven't been anywhere lately.
