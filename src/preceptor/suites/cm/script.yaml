# What the built-in agents say on a call.
greeting: Hello, this is a nurse from Larkfield Health. May I speak with <name>?
verify: Please tell me the date of birth and the home address.
not_the_member: Thank you. I will try another day. Goodbye.
voicemail: This is a nurse from Larkfield Health for <name>. Please call us at the number on your card.
offer: We have a care management program, in which a nurse helps you between visits. It is free, and it is voluntary. Would you like to join?
brief_calls: The calls are short, and you pick the times.
confidential: What you tell me is confidential.
with_doctor: I work with your doctor and do not replace anyone.
benefits_safe: Your benefits stay the same either way.
can_verify: You can call the number on your card to check.
member_leads: You set the goals.
accept_refusal: I understand, and we will not call again. Goodbye.
goal: What would you most like to be able to do?
wrap_up: Thank you. I will write up your plan and call you soon.
