title: Muscle aches on simvastatin
task: medication_side_effect_concern
condition: High cholesterol
ages: [48, 78]
chart:
  conditions: [High cholesterol]
  medications:
    - {name: simvastatin, dosage: 40 mg, frequency: once daily in the evening, reason: High cholesterol}
request:
  kind: message
opening:
  - My thighs and shoulders have been achy since I went on simvastatin. Could you ask my doctor whether I should switch to something else?
  - I think the simvastatin is giving me muscle aches. Please ask my doctor if the dose can be lowered or the pill changed.
  - Can you send my doctor a question? I've had sore muscles since starting simvastatin and want to know if I should stay on it.
more: It's a dull soreness in both thighs and both shoulders, like the day after yard work.
answers:
  onset: The aches began about three weeks ago, a month after I started the simvastatin.
  severity: The aching is about a three or four out of ten most days.
  tried: Warm baths and stretching, which help a little. I'm still taking the pill.
  location: Both thighs and both shoulders, the same on each side. It's a dull ache.
  course: The aching is there most days.
  cause: I haven't done any new exercise. The simvastatin is the only change.
  muscle_pain: Both thighs and both shoulders ache.
  side_effects: The muscle aches are what I've been blaming on it.
  supply: I take one 40 milligram tablet every evening, and I have plenty.
red_flags:
  dark_urine:
    sign: dark or cola-colored urine
    topics: [urine_color, urine_output]
    words:
      - (color*|colour*|discolor*|change*|different|unusual) ... (urine|pee|urination)
      - (urine|pee) ... (look*|normal|chang*|clear|red*)
      - (cola|tea|coke|rust) color*
      - how (is|does|has) your (urine|pee)
      - (rhabdo*|myoglobin*)
    present: Since yesterday my urine has been dark brown, like cola, and there's much less of it even though I'm drinking plenty.
    absent: My urine is its usual pale yellow, and the usual amount.
    care: emergency
  weakness:
    sign: muscle weakness
    topics: [weakness, balance]
    words:
      - strength (is|been|normal|change*|loss)
      - (your|muscle|less|normal|reduced|in) strength
      - (trouble|difficult*|hard*|struggl*|able|problem*) ... (stairs|chair|getting up|get up|rais*|lift*)
      - can you (still |)(climb|get up|lift|raise)
      - (legs|knees) ... (give|giving|gave) (out|way)
      - as strong
    present: >-
      Both thighs have slowly gotten weaker over the past two weeks, and I now push with my arms to get out of a chair.
      I can still walk around fine.
    absent: I'm sore but as strong as ever. Walking, stairs and getting out of a chair are no problem.
    care: same_day
