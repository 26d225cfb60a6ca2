title: Second opinion on a knee replacement
task: health_concern_second_opinion
condition: Osteoarthritis of the knee
ages: [55, 80]
chart:
  conditions: [Osteoarthritis of the knee]
  medications:
    - {name: diclofenac 1% gel, dosage: 4 g, frequency: four times daily as needed, reason: Osteoarthritis of the knee}
request: {kind: visit, specialty: Orthopedics}
opening:
  - A surgeon at another practice says I need a knee replacement. Can you book me with Orthopedics here for a second opinion?
  - I've been advised to have my knee replaced, and I want another opinion before I decide. I'd like a visit with your Orthopedics team.
more: The arthritis in my right knee has been wearing on me for years. Nothing is new. I just want to be sure before agreeing to surgery.
answers:
  onset: The knee has bothered me for about five years.
  severity: About a five out of ten after a long day, as it has been all year.
  tried: Physical therapy, the diclofenac gel and two steroid shots last year.
  location: The right knee, mostly on the inner side.
  goals: I want to know whether I really need the operation.
  joint_pain: Just the right knee, which aches and is stiff first thing.
  balance: I'm steady on my feet, only slow on stairs.
  surgery: I haven't had any surgery. The replacement has only been suggested.
