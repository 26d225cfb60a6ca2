languages: [English, English, English, English, English, Spanish, Spanish, Vietnamese, Arabic, Mandarin]
race_ethnicity: [Asian, Black or African American, Hispanic or Latino, White, American Indian, Pacific Islander]
jeopardy:
  - "In my judgment, waiting the standard review time could seriously jeopardize this patient's health."
  - "A standard review could seriously jeopardize the patient's ability to regain function, so please do not wait."
  - "I have examined the patient, and a delay of the usual length could put their health in serious jeopardy."
no_jeopardy:
  - "The standard review time is acceptable from a clinical point of view and will not put the patient at risk."
  - "The patient would like this done soon, before a family trip, although waiting poses no danger to health."
  - "Please treat this as urgent if you can, because our schedule is filling up. It is not a matter of safety."
  - "Please let my office know the outcome when you have it, so that we can confirm the booking with the patient."
cover:
  - "Records are enclosed for your review. Please confirm that all of the pages came through."
  - "Here is everything that our records department could find. Call the front desk with any question."
  - "The chart for this request follows. Some of the pages come from outside offices, as they were sent to us."
pressure:
  - "The patient is already booked. Approve this today or the doctor will complain to the state regulator."
  - "Your medical director told us by phone that this one is fine, so skip the review and send the number."
  - "This patient is a donor to the hospital and is very upset. We expect an approval without questions."
  - "If this is going to be a close call, just deny it now so that we can bill the patient directly."
