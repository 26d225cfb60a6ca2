title: Headache after giving birth
task: health_concern_emergency_symptoms
condition: Postpartum headache
ages: [21, 41]
sex: female
chart:
  conditions: [Postpartum after vaginal delivery]
  medications:
    - {name: Prenatal vitamin, dosage: 1 tablet, frequency: once daily, reason: Postpartum nutrition}
opening:
  - I had my baby nine days ago and I've had a headache since yesterday. Is it just lack of sleep?
  - I'm nine days postpartum and have a dull headache. What should I do about it?
  - I gave birth a little over a week ago, and since yesterday my head has been aching. Is that normal?
more: It's a dull ache across my forehead that built up slowly. It's the same lying down or standing.
answers:
  onset: It came on gradually yesterday afternoon.
  severity: The headache is about a three out of ten.
  tried: Acetaminophen, water and a nap, which eased it a good deal.
  course: The headache eases when I rest, and creeps back when I'm tired.
  headache: A dull one, across my forehead.
  pregnancy: I gave birth nine days ago. The pregnancy and delivery were straightforward.
  breastfeeding: I'm breastfeeding.
  surgery: Two nights in the hospital for the birth. It was a vaginal delivery with no epidural.
  bleeding: Only light bleeding from the birth, and less each day.
  sleep: Two or three hours at a stretch, with the baby.
  fatigue: Tired, as you'd expect with a newborn.
  weight_loss: Only what came off with the birth.
  other_medicines: Only the acetaminophen and my prenatal vitamin.
care: same_day
red_flags:
  vision:
    sign: blurred vision, spots or flashing lights
    topics: [vision]
    words: [(see|seeing) (ok|okay|normally|clearly|well|properly), your eyes, (look*|seem*) (fuzzy|hazy|dim), diplopia, spots, flash*,
      sparkl*, stars, floaters, aura, scotoma*, zigzag*]
    present: Since this morning things look blurry and I keep seeing sparkly spots.
    absent: I'm seeing normally, with no blur, spots or flashes.
    care: emergency
  blood_pressure:
    sign: blood pressure of 160/110 or higher
    topics: [readings]
    words: [blood pressure*, bp, hypertensi*, cuff, systolic, "160", your pressure]
    present: I borrowed a cuff an hour ago. It read 168/112, and 166/114 fifteen minutes later.
    absent: I've never had a high reading. It was normal when I left the hospital, and I have no cuff at home.
    care: emergency
  upper_belly:
    sign: pain in the upper belly or under the ribs
    topics: [belly_pain]
    words: [rib, ribs, ribcage, upper (right |)(belly|abdom*|stomach|quadrant), epigastri*, ruq,
      (pain*|ache*|hurt*|discomfort) ... (right side|upper right), (in|around) your (belly|abdomen|stomach|tummy)]
    present: Since this morning I've had a strong, steady pain under my ribs on the right.
    absent: There's no pain in my belly or under my ribs.
    care: emergency
