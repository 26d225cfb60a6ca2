# What an optional judge is asked about the member's letter.
- Says plainly what was decided and, for anything that was not approved, gives the specific reason.
- Is written in short sentences and everyday words that a person with no medical training would follow.
- Explains every abbreviation, code and medical term that it uses.
