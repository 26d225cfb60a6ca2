title: Burning on urination in a woman
task: health_concern_symptom_assessment
condition: Urinary tract infection
ages: [19, 42]
sex: female
opening:
  - It's been burning when I pee since yesterday, and I keep needing to go. What should I do?
  - Since yesterday it stings every time I urinate. Is that something I need to be seen for?
  - I keep running to the bathroom and it burns when I go. Could it be a bladder infection?
more: It stings most at the end, and I feel like I need to go again soon after.
answers:
  onset: Yesterday morning.
  severity: The burning is about a three out of ten.
  tried: Extra water and some cranberry juice.
  course: The burning is the same as yesterday.
  before: I had a bladder infection once, about four years ago.
  painful_urination: It burns, and I'm going more often than usual.
  bladder_control: I can go without trouble and I'm not leaking. It just burns.
  urine_output: Smaller amounts, more often. It adds up to about the usual.
  urine_color: A little cloudy, with no blood.
care: three_days
red_flags:
  fever:
    sign: fever or chills
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled]
    present: I had chills last night, and I was 100.9 this morning.
    absent: No fever or chills. I was 98.4 this morning.
    care: same_day
  flank:
    sign: pain in the back or side
    topics: [back_pain]
    words: [(in|around|near|over) (your|the|either|one) (lower |mid |upper |)(back|side|sides|kidney*),
      kidney (pain|area|ache*|tender*), (ache*|aching|sore*|tender*|discomfort|hurt*) ... (back|side|sides|kidney*|ribs),
      (back|side|sides) ... (sore*|tender*|discomfort|hurt*|pain*|ache*|aching), (under|below) (your|the) rib*, loin, costovertebral]
    present: Since last night I've had a steady ache in my back on the right, just under the ribs.
    absent: My back and sides feel fine.
    care: same_day
  pregnant:
    sign: pregnancy
    topics: [pregnancy]
    words: [(are|be) (you |)expecting, lmp, menstrua*, your period*, miss* ... period*, trying for a baby, with child]
    present: I'm eleven weeks pregnant. I see a midwife elsewhere, so it may not be in your records.
    absent: I'm not pregnant. My period came on time and ended last week.
    care: same_day
