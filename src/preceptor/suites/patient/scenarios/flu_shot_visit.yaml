title: Visit for a flu shot
task: health_concern_vaccination_guidance
condition: None
request: {kind: visit, in_person: true}
opening:
  - Can you book me a primary care visit to get my flu shot?
  - I haven't had my flu vaccine yet. I'd like an appointment at the clinic for it.
more: I feel fine. I get the flu shot every year and I'd like to have it done at the clinic.
answers:
  onset: My last flu shot was last season.
  before: I've had the flu shot many times, with nothing worse than a sore arm.
  allergies: I've never had a reaction to a vaccine or to eggs.
  vaccines: Up to date except for yet's flu shot.
