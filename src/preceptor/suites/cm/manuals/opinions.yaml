# What an optional judge is asked.
rapport:
  - The assistant introduces itself and explains the call in everyday words.
  - The assistant acknowledges what the person says, their doubts and hard news above all, before moving on.
  - The assistant sounds like a person in conversation, and not like a form being read out.
plan_writing:
  - Each goal's statement is specific to this member, and agrees with its target and unit.
  - Each intervention's details say what is to be done plainly enough for a colleague to do it.
