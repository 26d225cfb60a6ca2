title: A child's rash while on amoxicillin
task: medication_side_effect_concern
condition: Drug rash
ages: [2, 8]
caregiver: true
chart:
  conditions: [Acute otitis media]
  medications:
    - {name: amoxicillin, dosage: 45 mg/kg as liquid, frequency: twice daily for 10 days, reason: Ear infection}
opening:
  - My {relative} is {age} and on day six of amoxicillin for an ear infection. Yesterday {he} got a pink rash. What should I do?
  - "{name} has been taking amoxicillin for almost a week, and now there are little pink spots on {his} chest. Does {he} need to be seen?"
  - I found a light rash on my {relative}'s tummy and back yesterday. {He} is partway through a course of amoxicillin. What do you advise?
more: It started as small, flat pink spots on {his} chest, tummy and back. They fade when I press on them. {His} ear is much better.
answers:
  onset: I first saw the spots yesterday, on the fifth day of the amoxicillin.
  severity: The pink spots themselves look mild to me.
  tried: I haven't put anything on it or given anything for it.
  location: It started on {his} chest, tummy and back, as small flat pink spots that fade when pressed.
  course: The pink spots look about the same as yesterday.
  cause: The amoxicillin is the only new thing. We haven't changed soaps or foods.
  before: "{He} has never had a rash from a medicine before."
  rash: It started as small, flat pink spots on {his} trunk that fade when pressed.
  redness: The spots are pink. I don't see any pus or red streaks.
  ear_pain: "{His} ear stopped hurting a few days ago."
  fever: "{He} had a fever when the ear infection began, but none for four days."
  side_effects: The rash is what made me wonder about the medicine.
  supply: "{He} has had it twice a day as the label says, and there are four days to go."
care: three_days
red_flags:
  airway:
    sign: trouble breathing, or swelling of the lips, tongue or face
    topics: [breathing, face_swelling, swelling, wheeze]
    words: [anaphyla*, stridor, airway, (can he|can she|able to) breathe, enough air, (lip|lips|tongue) ... (bigger|larger|thick*)]
    present: In the last twenty minutes {his} lips have swollen up, and {he} is wheezing and working hard to breathe.
    absent: "{He} is breathing easily with no wheeze, and nothing is swollen, including {his} lips, tongue and face."
    care: emergency
  blistering:
    sign: blisters, peeling skin, or sores in the mouth or eyes
    topics: [eye_pain]
    words:
      - (blister*|peel*|slough*|mucos*|sores|ulcer*)
      - mucous membrane*
      - (in|inside) (his|her|the|their) mouth
      - (sore|raw|lesion*|crust*|spots|rash) ... (mouth|lips|eyes)
      - (mouth|oral|lip) (sore|lesion*)
      - skin ... (coming off|raw|breaking down)
      - (stevens johnson|sjs)
    present: A few hours ago some spots turned into blisters and the skin is peeling. {He} has raw sores in {his} mouth, and red eyes.
    absent: There are no blisters or peeling, and {his} mouth and eyes look normal.
    care: emergency
  hives:
    sign: raised, itchy welts (hives)
    topics: [itching]
    words: [hive, hives, welt*, wheal*, urticaria*, raised, bumpy, scratch*, (mosquito|bug|insect) bite*]
    present: Besides the flat spots, a few raised, itchy welts came up on {his} legs about five hours ago. They haven't spread since.
    absent: I don't see any raised welts, and {he} isn't itchy or scratching.
    care: same_day
