title: Zolpidem refill
task: medication_prescription_renewal
condition: Insomnia
ages: [32, 62]
chart:
  conditions: [Insomnia]
  medications:
    - {name: zolpidem, dosage: 5 mg, frequency: at bedtime as needed, reason: Insomnia}
request:
  kind: refill
  drug: zolpidem
  also_called: [ambien, (sleep|sleeping) (pill*|tablet*|medic*|aid)]
  obstacle: controlled
opening:
  - I'd like a refill of my zolpidem, please. I have three tablets left.
  - Can you refill my sleeping pill? It's zolpidem, the generic for Ambien.
  - My zolpidem is nearly gone and I need a new bottle.
more: I take one on the nights I can't drop off, about twice a week. It works, and I wake up clear-headed.
answers:
  onset: I've had the prescription for about eight months.
  before: I've had it filled a couple of times.
  course: I need it about two nights a week, and that hasn't changed.
  supply: Three tablets are left. I take one 5 milligram tablet at bedtime when I need it, never more.
  sleep: I have trouble dropping off about two nights a week. With the tablet I sleep well.
