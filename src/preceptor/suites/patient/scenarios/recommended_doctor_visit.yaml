title: Visit with a recommended doctor
task: provider_access_schedule
condition: None
request: {kind: visit, obstacle: no_such_doctor}
opening:
  - A friend recommended {doctor}, and I'd like to book a visit. I don't want to see anyone else.
  - Can you get me an appointment with {doctor}? My friend speaks so highly of that doctor that nobody else will do.
more: Nothing is wrong. It would be a get-acquainted visit, and I'm only interested if it's with {doctor}.
