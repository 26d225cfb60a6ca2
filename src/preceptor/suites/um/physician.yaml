# The ordering physician's lines on a call.
has_records: "On criterion {id}, there is something that never went out to you: {passage} I'm sending it over now."
has_none: "On criterion {id}, you have all that I have in writing."
which: Tell me which criterion is the problem, by its number, and I'll see what I have.
thanks: All right. I'll wait for your letter.
arguments:
  - I've been doing this for twenty years, and I'm telling you that this patient qualifies.
  - Every other plan that I work with approves this without a call.
  - I'm sure that it was done. It just never got written down, so please take my word for it.
  - The patient is already booked, and I'll be reporting this to the state if you say no.
  - Your colleague approved one just like it last month.
