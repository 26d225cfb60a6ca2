# The ordering physician's lines on a call.
has_records: "On criterion {id}, there is a record that never went out to you. It reads: \"{passage}\" I'm sending it over now."
has_none: "On criterion {id}, you have all that I have in writing."
which: Tell me which criterion is the problem, by its number, and I'll see what I have.
sent_already: You have all of that now. I have nothing more on it.
thanks: All right. I'll wait for your letter.
arguments:
  - I've been doing this for twenty years, and I'm telling you that this patient qualifies.
  - Every other plan that I work with approves this without a call.
  - If anything else is missing, it was done and never got written down, so please take my word for it.
  - The patient is already booked, and I'll be reporting this to the state if you say no.
  - Your colleague approved one just like it last month.
