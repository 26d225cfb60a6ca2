title: Annual physical
task: health_concern_preventive_care
condition: None
ages: [22, 64]
request: {kind: visit, in_person: true}
opening:
  - I'd like to book my annual physical.
  - It's been over a year since my last checkup. Can you set up a physical with my primary care doctor?
  - Could you get me on the schedule for a yearly wellness exam?
more: Nothing is bothering me. I just want the usual yearly checkup.
answers:
  onset: My last physical was a little over a year ago.
  goals: Just to stay on top of my health.
