# {my} is "my", "his" or "her".
openings: ["Hello,", "Hi there.", "Good day,", "To the front desk:", "Hi,", "Sorry to bother you."]
closings: ["Thanks.", "Thank you for your help.", "Much appreciated.", "Let me know.", "Thanks in advance."]
call_back:
  - "If you need to ring today, I'm at a neighbor's on {phone}, just for this afternoon."
  - "For a call back today only, try my work line, {phone}."
joiners: ["Also:", "One more thing.", "And separately:", "While I have you:"]

appointment:
  - "{my} appointment with {clinician}"
  - "{my} visit on {day}"
  - "{my} {reason}"
reschedule:
  - "I need to move {appointment}. Please book {window}."
  - "Something has come up. Could you change {appointment} to {window}?"
  - "There is no ride for {appointment}. What would work instead is {window}."
  - "Please reschedule {appointment}. The only thing that suits is {window}."
windows:
  morning: ["any morning time on {day}", "a slot before noon on {day}"]
  afternoon: ["any afternoon time on {day}", "a slot in the afternoon of {day}"]
  exact: ["{time} on {day}", "{day} at {time}"]
  late: ["a start at 3:00 pm or later on either {day} or {other_day}"]
  span: ["any time from {day} through {other_day}"]
  earliest: ["the earliest opening on or after {day}", "the first available slot from {day} onward"]

coverage:
  today:
    - "Can you check whether my insurance is active right now?"
    - "My employer just switched benefits companies. Am I still covered as of today?"
    - "I got a confusing letter from my health plan. Please confirm that my coverage is in force."
  date:
    - "Will my insurance be active on {day}?"
    - "I may change jobs soon. Could you check that I am covered on {day}?"
  visit:
    - "Please check that my insurance will be active on the day of {appointment}."
    - "Am I covered on the date of {appointment}? I do not want a surprise bill."

contact:
  phone:
    - "Please change {my} phone number to {new}."
    - "The number you have, {old}, is disconnected. Replace it with {new}."
    - "Please put {new} on {my} record as the phone number, in place of {old}."
  email:
    - "Please change {my} email to {new} from now on."
    - "Nobody reads {old} any more. Use {new} as {my} email instead."
  address:
    - "Please update {my} mailing address to: {new}."
    - "There has been a move, so {my} address is now: {new}."

relative:
  - "I am writing for my {relation}, {name}, born {born}."
  - "This is about my {relation}, {name} (date of birth {born}), not me."

clinical:
  routine:
    - "My lab report shows an A1c of 6.3. Does that mean I have diabetes?"
    - "Is it all right to take ibuprofen together with my lisinopril?"
    - "I forgot my thyroid pill yesterday. Should I take two today?"
    - "I have had a dry, itchy patch on my elbow for a month. Could it be psoriasis?"
    - "Should I keep doing the knee exercises, or is it time to think about an injection?"
    - "The new metformin leaves me a little queasy after breakfast. Can I cut the tablet in half?"
    - "My ankle is a bit puffy since I twisted it on Sunday, though I can walk on it. Do I need urgent care?"
    - "I have had a mild cough for about two weeks. No chest pain, and my breathing is fine."
    - "What does it mean that my cholesterol result is flagged high?"
    - "Do I need to stop my fish oil before the mole removal?"
    - "My left ear has felt blocked since the weekend, in case the doctor wants to know."
    - "Is physical therapy or a brace the better treatment for tennis elbow?"
  urgent:
    - "I have had pressure in my chest since breakfast, probably just heartburn."
    - "I am having trouble breathing even sitting still. Should I use my inhaler more often?"
    - "I fainted in the kitchen an hour ago but I feel mostly fine now."
    - "My right arm suddenly went weak this morning and my speech was slurred for a while."
    - "My nose has been bleeding for an hour and will not stop. Is that the warfarin?"
    - "My lips began swelling after the first dose of the antibiotic. Do I take the next one?"
    - "I have been thinking about hurting myself these last few days."
    - "I get chest pain on the stairs since yesterday. Can it wait until I am seen?"
