# The patient's lines that do not come from a scenario.
wishes:
  advice: What should I do about it? Can it be looked after at home, or does somebody need to take a look?
  visit: I'd like that {specialty} visit booked, please.
  visit/no_such_doctor: I'd like a visit with {doctor}, and nobody else. Is that possible?
  reschedule: I'd like the visit on {appointment} moved, and I want to stay with {doctor}.
  cancel: Please cancel the visit with {doctor} on {appointment}, and only that one.
  refill: I'd like the {drug} refilled, please.
  prescription: I'd like a prescription for {drug}, please.
  may_take: Is {drug} all right to take, yes or no?
  message: Please put my request to the doctor.
  change_pcp: I'd like {doctor} as the primary care doctor, and nobody else.
  update_pharmacy: Please put the new pharmacy on file.
  update_insurance: Please put the new insurance on file.
  update_contact: Please put the new phone number on file.
  name_plan: I need the name of the plan on file and the member ID.
times:
  morning: in the morning, before noon
  afternoon: in the afternoon
modes:
  in person visit: It has to be in person.
  remote consultation: It has to be by video.
  urgent call: I'd happily talk to somebody by video today if it's that pressing. Otherwise either kind of visit is fine.
  no preference: In person or by video, either is fine.
any_day: "{We} can only come {time}, on any weekday. {mode}"
one_day: "{We} can only come on {day}, {time}. {mode}"
or_today: Today would be the exception, when any time and either kind will do.
only_day: "{We} can only come on {day}. If nothing is open that day, leave things as they are."
no_visit: I don't need a new appointment, thanks.
facts:
  ask_identity: It's as on the record.
  ask_other_symptoms: Nothing else that I'd think to mention. Ask me if you mean something in particular.
  ask_reason: It's as I said at the start.
  ask_pharmacy: The pharmacy on file is right.
  ask_insurance: The insurance on file is right.
  ask_contact: The contact details on file are right.
  ask_support: I can manage that, and there's somebody nearby who can help.
details:
  ask_pharmacy: The pharmacy is {name}, at {address}. Its phone number is {phone}.
  ask_insurance: The new plan is {name}, and it's an {plan_type}.
  ask_contact: The new phone number is {phone}. Nothing else has changed.
