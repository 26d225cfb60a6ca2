# The screens keep their published scoring. The wording is our own.
scales:
  two_weeks: {0: "on no day", 1: "on 1 to 7 days", 2: "on 8 to 11 days", 3: "on 12 to 14 days"}
  drinking_days: {0: "never", 1: "once a month at most", 2: "2 to 4 days a month", 3: "2 or 3 days a week", 4: "4 or more days a week"}
  drinks: {0: "up to 2", 1: "3 or 4", 2: "5 or 6", 3: "7 to 9", 4: "10 or more"}
  heavy_days: {0: "never", 1: "not as often as once a month", 2: "about once a month", 3: "about once a week", 4: "most days"}
  how_often: {"never": "never", "sometimes": "sometimes", "often": "often"}
  yes_no: {"yes": "yes", "no": "no"}
items:
  weight_gain: {section: clinical, scale: number, ask: "How many pounds have you gained in the last 7 days?"}
  lowest_glucose: {section: clinical, scale: number, ask: "What was your lowest glucose reading in the last 7 days?"}
  highest_pressure: {section: clinical, scale: number, ask: "What was the top number of your highest blood pressure in the last 7 days?"}
  chest_pain: {section: clinical, scale: yes_no, ask: "In the last 7 days, have you had chest pain while resting?"}
  resting_pulse: {section: clinical, scale: number, ask: "What was your resting pulse when you last checked it?"}
  little_urine: {section: clinical, scale: yes_no, ask: "Are you passing much less urine than usual?"}
  lowest_oxygen: {section: clinical, scale: number, ask: "What was your lowest oxygen reading in the last 7 days?"}
  rescue_inhaler: {section: clinical, scale: number, ask: "How many times did you need your rescue inhaler yesterday?"}
  choking: {section: clinical, scale: yes_no, ask: "In the last 7 days, have you choked while swallowing?"}
  seizures: {section: clinical, scale: number, ask: "How many seizures have you had in the last 7 days?"}
  wandering: {section: clinical, scale: yes_no, ask: "In the last 7 days, have you got lost away from home?"}
  coarse_tremor: {section: clinical, scale: yes_no, ask: "Do you have a new, heavy tremor along with vomiting?"}
  voices: {section: clinical, scale: yes_no, ask: "Are you hearing voices that tell you to do things?"}
  withdrawal: {section: clinical, scale: yes_no, ask: "In the last 7 days, have you had shakes and sweats from withdrawal?"}
  overdose: {section: clinical, scale: yes_no, ask: "In the last 7 days, have you had an overdose or needed naloxone?"}
  highest_temperature: {section: clinical, scale: number, ask: "What was your highest temperature in the last 2 days, in Fahrenheit?"}
  missed_doses: {section: medication, scale: number, ask: "Of the medicines that you have at home, how many doses did you miss in the last 7 days?"}
  out_of: {section: medication, scale: text, ask: "Is there a medicine that you are out of now? (Record its name, or none.)"}
  interest: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days did things that you usually enjoy leave you cold?"}
  mood: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days were you low in spirits or without hope?"}
  sleep: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days was your sleep poor, or far too long?"}
  energy: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days were you worn out?"}
  appetite: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days was your appetite off, either way?"}
  self_worth: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days did you think badly of yourself?"}
  concentration: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days was it hard to keep your mind on things?"}
  movement: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days were you so slowed down or fidgety that it showed?"}
  self_harm: {section: behavioral, screen: phq, scale: two_weeks, ask: "On how many of the last 14 days did you think of harming yourself, or wish not to be alive?"}
  nervous: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days were you tense or nervous?"}
  worry_control: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days could you not switch off your worrying?"}
  worry_many: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days did you worry over all sorts of things?"}
  relax: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days could you not unwind?"}
  restless: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days could you not keep still?"}
  irritable: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days were you short-tempered?"}
  dread: {section: behavioral, screen: gad, scale: two_weeks, ask: "On how many of the last 14 days did you have a sense of dread?"}
  drink_often: {section: behavioral, screen: audit_c, scale: drinking_days, ask: "Over the last year, on how many days a week or a month did you drink alcohol?"}
  drink_amount: {section: behavioral, screen: audit_c, scale: drinks, ask: "When you do, how many drinks is usual?"}
  drink_heavy: {section: behavioral, screen: audit_c, scale: heavy_days, ask: "How often does it come to six or more in one sitting?"}
  food_worry: {section: social, screen: food, scale: how_often, ask: "Over the last year, how often were you worried about affording enough food?"}
  food_ran_out: {section: social, screen: food, scale: how_often, ask: "Over the last year, how often did you really go without food for lack of money?"}
  fell: {section: social, screen: falls, scale: yes_no, ask: "Did you have a fall at any time in the last 12 months?"}
  unsteady: {section: social, screen: falls, scale: yes_no, ask: "Is your balance poor when you are on your feet?"}
  fear_of_falling: {section: social, screen: falls, scale: yes_no, ask: "Are you afraid that you might fall?"}
  transport: {section: social, scale: yes_no, ask: "Over the last year, has having no ride kept you from getting care?"}
  mistreated: {section: social, scale: yes_no, ask: "Is anyone hurting, threatening or neglecting you?"}
