title: Missed one dose of amlodipine
task: medication_dosage_question
condition: Hypertension
ages: [44, 80]
chart:
  conditions: [Hypertension]
  medications:
    - {name: amlodipine, dosage: 5 mg, frequency: once daily, reason: Hypertension}
opening:
  - I forgot my amlodipine yesterday. I took today's as usual. Do I need to make up the one I missed?
  - I just found yesterday's amlodipine still in my pill box. Should I double up or let it go?
  - I skipped one day of my blood pressure pill, amlodipine, by mistake. What should I do?
more: It was only yesterday's tablet. I took today's at the usual time and haven't taken any extra.
answers:
  onset: It was yesterday's dose that I missed.
  severity: It was just one 5 milligram tablet that I missed.
  tried: I took today's tablet as usual, and nothing extra.
  cause: I was out of my routine and forgot.
  before: I hardly ever miss one.
  missed_doses: Only yesterday's. I took today's.
  supply: I take one 5 milligram tablet a day, and I have plenty.
  side_effects: The pill itself has always agreed with me.
care: home
red_flags:
  chest:
    sign: chest pain or trouble breathing
    topics: [chest_pain, breathing]
    words: [(chest|heart|cardiac) symptom*, how (is|does) your chest, (anything|feeling*|sensation*) in your chest, enough air]
    present: There's been a heavy pressure in my chest for the past forty minutes, and I'm short of breath sitting still.
    absent: My chest feels fine and I'm breathing normally.
    care: emergency
  stroke:
    sign: sudden weakness, slurred speech or a severe headache
    topics: [weakness, speech, headache, numbness]
    words: [stroke, neurologic*, (one|either) side of (your|the) (body|face), one sided, (lopsided|uneven smile), pain in your head]
    present: About an hour ago my right arm went weak and numb, and my words are coming out slurred. My head doesn't hurt.
    absent: I have no weakness, numbness or headache, and my speech is normal.
    care: emergency
  high_reading:
    sign: a blood pressure of 180/110 or higher
    topics: [readings]
    words:
      - (180|systolic|diastolic|top number|cuff)
      - (what|how) (is|was|has|high is|high was) (your|the) (latest |last |current |most recent |home |)(blood pressure|bp)
      - (check*|measur*|taken|recheck*|monitor*) ... bp
      - (can you take|could you take|know|know what) your (blood pressure|bp)
      - your pressure
      - (blood pressure|bp) (been|today|now|right now|number*|level*|measurement*|running|is|was)
      - (blood pressure|bp) ... (high|higher|elevated|above|over|spik*)
      - (very high|elevated) (blood pressure|bp)
    present: It was 188 over 114 an hour ago, and 186 over 112 just now after sitting quietly. I'm usually around 130 over 80.
    absent: I checked my blood pressure earlier today and it was 134 over 82, about my usual.
    care: same_day
