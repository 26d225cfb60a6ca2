# Each author favours a few of each kind. No wording may depend on whether the name is singular or plural.
measurement:
  - "{name} {value}."
  - "{name}: {value}."
  - "{name} was {value}."
  - "{name} recorded as {value}."
  - "{name} on this date is {value}."
  - "For {name} we have {value}."
  - "{name} comes to {value}."
  - "Noted {name} of {value}."
  - "{value} for {name}."
exam_present:
  - "Positive for {name}."
  - "{name}: present."
  - "Assessment shows {name}."
  - "I do find {name}."
  - "{name} noted at this visit."
  - "Notable for {name}."
  - "Clear evidence of {name} today."
exam_absent:
  - "Negative for {name}."
  - "{name}: absent."
  - "Assessment shows no {name}."
  - "I do not find {name}."
  - "No {name} at this visit."
  - "Checked for {name} and found none."
  - "Without {name} today."
history_present:
  - "Reports {name}."
  - "{she} describes {name}."
  - "History is positive for {name}."
  - "Asked about {name}: yes."
  - "{she} tells me about {name}."
  - "Endorses {name}."
history_absent:
  - "Denies {name}."
  - "{she} reports no {name}."
  - "History is negative for {name}."
  - "Asked about {name}: no."
  - "No {name}, by {her} account."
  - "{she} says no to {name}."
result_present:
  - "Positive for {name}."
  - "{name}: present."
  - "Findings include {name}."
  - "Shows {name}."
  - "{name} identified."
  - "Impression: {name}."
result_absent:
  - "Negative for {name}."
  - "{name}: absent."
  - "Findings do not include {name}."
  - "Shows no {name}."
  - "No {name} identified."
  - "Impression: no evidence of {name}."
confirmed:
  - "Diagnosis of {name} confirmed."
  - "Established diagnosis: {name}."
  - "{she} has {name}."
  - "Active problem, confirmed: {name}."
  - "Carries a confirmed diagnosis of {name}."
  - "My assessment remains {name}."
ruled_out:
  - "Diagnosis of {name} ruled out."
  - "Considered and excluded: {name}."
  - "{she} does not have {name}."
  - "Evaluated for {name}; not present."
  - "No {name}, having assessed for it."
relative:
  - "Family history of {name} in {her} {relative}."
  - "{her} {relative} has had {name}."
  - "Mentions {name} in {her} {relative}."
  - "Positive for {name} in the family ({relative})."
never:
  - "Has never had {name}."
  - "{name}: never tried."
  - "No prior trial of {name}, here or elsewhere."
  - "{name} came up in the past but {she} never started."
intolerant:
  - "Stopped {name} because of {effect}."
  - "Could not tolerate {name} ({effect}), so discontinued."
  - "{name} discontinued for a side effect: {effect}."
  - "Had {effect} on {name} and came off it for that reason."
episode:
  - "Episode of {name} on {day}."
  - "On {day} {she} had an episode of {name}."
  - "{name}: one episode, {day}."
  - "Records from {day} confirm an episode of {name}."
no_episode:
  - "Has never had an episode of {name}."
  - "No episodes of {name}, now or before."
  - "Episodes of {name}: none."
visit:
  - "{day}: attended {name}, {minutes} minutes."
  - "{day}: {name}, treatment completed ({minutes} min)."
  - "Treated on {day} with {name} for {minutes} minutes."
  - "{name}, {day}. Arrived and completed a {minutes}-minute visit."
missed:
  - "{day}: booked for {name}, {minutes} minutes; did not attend."
  - "{day}: {name}, cancelled on the day."
  - "Not seen on {day} for {name}; no-show."
  - "{name}, {day}. Rescheduled, no treatment given."
evaluation:
  - "{day}: evaluation for {name}, {minutes} minutes; no treatment."
  - "{day}: {name}, intake evaluation only ({minutes} min)."
  - "Assessed on {day} for {name}. Evaluation only."
fill:
  - "{day} | {name} | {days} days' supply | {status}"
  - "{name}, filled {day}, days' supply {days}, claim {status}"
  - "{day}: {name}, {days}-day supply ({status})"
claim:
  - "{day} | {name} | units {units} | {status}"
  - "{name}, date of service {day}, units {units}, {status}"
  - "{day}: {name}, units {units} ({status})"
log:
  - "Daily log of {name}. {days}"
  - "{name}, day by day. {days}"
  - "Record of {name} for each day. {days}"
affirmed:
  - "I attest that {name}."
  - "I confirm that {name}."
  - "It is my assessment that {name}."
  - "This letter affirms that {name}."
declined:
  - "I attest that it is not the case that {name}."
  - "I was asked to confirm that {name}. That is not so."
  - "It is not true that {name}."
addendum:
  - "My {source} of {day} has an error. It should read: {sentence}"
  - "Please replace the entry on this in the {source} dated {day} with: {sentence}"
  - "On checking the {source} from {day} against my own record, the right entry is: {sentence}"
  - "{sentence} That is how the {source} of {day} should have read."
  - "Transcription slip in the {source} of {day}. Correct wording: {sentence}"
  - "{sentence} This amends the {source} dated {day}."
opening:
  - "Seen for {name}."
  - "Reason for visit: {name}."
  - "{she} comes in for {name}."
  - "Visit for {name}; other problems reviewed too."
relatives: [mother, father, sister, brother]
effects: [nausea, dizziness, a rash, stomach upset, marked drowsiness]
day_formats: ["{0:%Y-%m-%d}", "{0:%b} {0.day}, {0.year}", "{0.day} {0:%B} {0.year}"]
