title: Moving a visit to one particular day
task: provider_access_reschedule
condition: None
request: {kind: reschedule, obstacle: no_slot}
opening:
  - Could you move my visit with {doctor} on {appointment}? I have only one other day that works, and otherwise I'll keep what I have.
  - I'd like to switch my appointment with {doctor} on {appointment} to the one other day I'm free. If that's not possible, leave it be.
more: It's a routine visit and I feel fine. The other day would just be more convenient, and if it's full I'll keep the visit I have.
answers:
  cause: The other day would just be more convenient.
