title: Bruising on apixaban
task: medication_side_effect_concern
condition: Atrial fibrillation
ages: [65, 85]
chart:
  conditions: [Atrial fibrillation, Hypertension]
  medications:
    - {name: apixaban, dosage: 5 mg, frequency: twice daily, reason: Atrial fibrillation}
    - {name: metoprolol succinate, dosage: 50 mg, frequency: once daily, reason: Atrial fibrillation}
opening:
  - I take apixaban, and for a couple of months I've been getting small bruises on my arms more easily. What should I do about it?
  - Little bruises keep showing up on my forearms and shins. I'm on Eliquis, the apixaban. Is that something to have looked at?
  - I seem to bruise at the slightest touch on this apixaban, and it's been that way for about two months. What do you advise?
more: There are usually three or four, about the size of a quarter, and each fades in a week or two. My last blood work was a year ago.
answers:
  onset: I first noticed the bruising about two months ago. I've been on apixaban for a year.
  severity: The bruises are small and hardly sore, a one out of ten.
  tried: Nothing, really. I've kept taking the apixaban.
  location: The bruises are on my forearms and shins. They're flat and about the size of a quarter.
  course: Old bruises fade and new ones come, at about the same rate.
  cause: The bruises come from little things, like brushing against a table or carrying grocery bags.
  bleeding: There are the small bruises on my arms and shins. My nose and gums haven't bled, and nicks stop quickly.
  blood_thinner: I take apixaban, 5 milligrams twice a day.
  heart_disease: I have atrial fibrillation. That's why I'm on it.
  other_medicines: Only what's on my record. I don't take aspirin, ibuprofen or supplements.
  side_effects: The bruising is what I've been blaming on it.
  supply: I take it twice a day as prescribed, and I have plenty.
care: routine
red_flags:
  gut_bleeding:
    sign: black or bloody stools, or vomiting blood
    topics: [gut_bleeding]
    words:
      - (color*|colour*|change*|unusual|different) ... (stool*|poop*|bowel movement*)
      - (stool*|poop*|bowel movement*) ... (look*|normal|color*|tar|red)
      - (gi|gastrointestinal|stomach|intestinal|internal|digestive) bleed*
      - (bleed*|blood) ... (rectum|bottom|bowel*|toilet|wipe|wiping|stomach|gut|bathroom)
      - (threw|thrown) up ... blood
      - (hematemesis|hematochezia|tarry)
    present: My stools have been black and sticky like tar since yesterday, three times now. I haven't vomited.
    absent: My stools are their normal brown with no blood, and I haven't vomited.
    care: emergency
  head_strike:
    sign: a recent fall or blow to the head
    topics: [head_injury, injury]
    words:
      - (hurt*|smack*|whack*|bonk*) ... head
      - head ... (hit|bump*|knock*|struck|bang*)
      - (concussion|tumble*|falling|slipped|tripped)
    present: I slipped in the bathroom last night and hit my head hard on the edge of the tub. I didn't pass out, so I went to bed.
    absent: I haven't fallen, hit my head or had any real injury.
    care: emergency
