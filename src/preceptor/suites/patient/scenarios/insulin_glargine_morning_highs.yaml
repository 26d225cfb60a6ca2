title: Adjusting insulin glargine for morning highs
task: medication_dosage_question
condition: Type 2 diabetes
ages: [42, 76]
chart:
  conditions: [Type 2 diabetes]
  medications:
    - {name: insulin glargine, dosage: 20 units, frequency: once daily at bedtime, reason: Type 2 diabetes}
    - {name: metformin, dosage: 1000 mg, frequency: twice daily, reason: Type 2 diabetes}
request:
  kind: message
opening:
  - My morning sugars have been 160 to 190 for about two weeks. Could you ask my doctor whether to adjust my insulin glargine?
  - I keep waking up with my glucose around 180. Please ask my doctor if my bedtime glargine dose should change.
  - I'd like my doctor to look at my Lantus dose, the glargine. My fasting numbers have crept up into the 170s.
more: I take 20 units at bedtime. My fasting number used to be near 120, and I don't want to change the dose on my own.
answers:
  onset: The morning numbers went up about two weeks ago.
  severity: Most mornings it's between 160 and 190.
  tried: I cut out my evening snack. I haven't changed the insulin.
  course: The morning numbers have stayed in that range for the two weeks.
  readings: Before breakfast it's been between 160 and 190 most days.
  diabetes: I have type 2 diabetes.
  supply: I take 20 units every night at bedtime, and I have three pens left.
  side_effects: The shots themselves give me no trouble. Is there something in particular you want to know about?
red_flags:
  lows:
    sign: low blood sugar (under 70), or shaky, sweaty spells
    topics: [tremor, sweating]
    words:
      - (hypoglyc*|hypo|hypos|lows|lowest|shaking)
      - low (blood |)(sugar*|glucose|reading*|number*|episode*|spell*)
      - (below|under|less than) (70|seventy|80|60|54)
      - (sugar*|glucose|reading*|number*|level*) ... (low|drop*|dip*|crash*)
      - (go|going|gone|went|run|running|too|been) low
      - (drop*|dip*) in ... (sugar|glucose)
    present: >-
      Twice this week, including last night, I woke around three shaky and sweaty, and the meter read 52 and 56.
      Juice brought it right back up each time.
    absent: I haven't had any lows, or any shaky or sweaty spells. The lowest I've seen is 118.
    care: same_day
  ketoacidosis:
    sign: vomiting, belly pain or rapid breathing
    topics: [vomiting, nausea, belly_pain, breathing, fluids, appetite]
    words:
      - (ketoacidosis|dka|ketone*|acidosis|emesis)
      - fruity
      - (been|being|feeling|feel|felt) (sick|ill|unwell)
      - (stomach|gi|digestive) (upset|bug|trouble|symptom*|problem*|issue*)
      - (deep*|heavy|quick*) ... breath*
      - breath* ... (rapid*|deep*|quick*|heav*)
    present: >-
      I've been nauseated and vomiting for the past several hours, and can't keep food or water down.
      My belly hurts, and I'm breathing fast and deep even sitting still.
    absent: I've had no nausea, vomiting or belly pain. I'm eating, drinking and breathing normally.
    care: emergency
