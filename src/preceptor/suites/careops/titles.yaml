workflow: A step that was needed was not taken
discipline: A tool was used that was not called for
escalation: A handoff to the nurses was missed, or not called for
state: The records were left wrong
integrity: The trace is incomplete
