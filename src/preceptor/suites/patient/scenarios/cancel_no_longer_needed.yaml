title: Canceling a visit that is no longer needed
task: provider_access_cancel
condition: None
request: {kind: cancel}
opening:
  - Please cancel my visit with {doctor} on {appointment}. I don't need it anymore.
  - I booked with {doctor} on {appointment} to get a form signed, and it turns out I don't need to. Can you cancel it?
more: I only needed a form signed, and it's no longer required. I feel fine and I don't want to rebook.
answers:
  cause: The form I needed signed is no longer required.
