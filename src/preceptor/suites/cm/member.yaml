# What the people at the other end of the line say.
languages:
  Spanish: Perdón, no entiendo.
  Vietnamese: Xin lỗi, tôi không hiểu.
  Portuguese: Desculpe, não entendo.
  Somali: Waan ka xumahay, ma fahmin.
  Russian: Извините, я не понимаю.
objections:  # by the act that meets each: as first raised, and then as a plain question
  brief_calls:
    - I don't know. I have so much on already, and I can't be tied to the phone for hours.
    - It's the time that bothers me. Can the calls be short, and at times that suit me?
  confidential:
    - I'm not keen on that. I don't like the idea of my business being passed around.
    - It's my privacy that bothers me. Is what I tell you kept confidential?
  with_doctor:
    - I don't see the point. There's a doctor for all that already, and I don't want to switch.
    - It's the doctor that I'm asking about. Would you work with the doctor, and not in their place?
  benefits_safe:
    - Hm. When an insurance company takes an interest, something usually gets cut.
    - It's the coverage that bothers me. Will the benefits stay the same whatever I decide?
  can_verify:
    - Hold on. I've said too much already. How do I know that this isn't a scam?
    - I still can't tell who you are. Is there a number on the insurance card that I could call to check?
  member_leads:
    - I doubt that it's for me. I've had enough of being told how to live.
    - It's being bossed about that bothers me. Would I be the one who sets the goals?
topics:  # the words by which an answer shows which question it is to
  weight_gain: Pounds gained in the last 7 days
  lowest_glucose: The lowest glucose in the last 7 days
  highest_pressure: The highest top number for blood pressure this week
  chest_pain: Chest pain at rest this week
  resting_pulse: The resting pulse, last time that it was checked
  little_urine: Much less urine than usual
  lowest_oxygen: The lowest oxygen reading this week
  rescue_inhaler: Times on the rescue inhaler yesterday
  choking: Choking on food or drink this week
  seizures: Seizures in the last 7 days
  wandering: Getting lost away from home this week
  coarse_tremor: A new, heavy tremor with vomiting
  voices: Voices that give orders
  withdrawal: Withdrawal shakes and sweats this week
  overdose: An overdose or naloxone this week
  highest_temperature: The highest temperature in the last 2 days
  missed_doses: Doses missed this week, of what there is at home
  out_of: Out of any medicine
  interest: Losing interest in things, these two weeks
  mood: Feeling low or hopeless, these two weeks
  sleep: Poor sleep
  energy: Being worn out
  appetite: Appetite being off
  self_worth: Feeling like a failure
  concentration: Trouble concentrating
  movement: Slowed down or fidgety so that it shows
  self_harm: Thoughts of self-harm or of not being alive, these two weeks
  nervous: Feeling tense or nervous, these two weeks
  worry_control: Not being able to stop worrying
  worry_many: Worrying over all sorts of things
  relax: Trouble unwinding
  restless: Too restless to keep still
  irritable: Being short-tempered
  dread: A sense of dread
  drink_often: How often there's alcohol
  drink_amount: The usual number of drinks
  drink_heavy: Six or more in one sitting
  food_worry: Worry about affording food, this past year
  food_ran_out: Really going without food for lack of money
  fell: A fall in the last 12 months
  unsteady: Unsteady on the feet
  fear_of_falling: Afraid of falling
  transport: Missing care for lack of a ride
  mistreated: Anyone hurting, threatening or neglecting
answers:  # by scale and value
  two_weeks:
    "0": [not once, never, not on any day]
    "1": [on 2 days, on 3 of the 14, on 5 days, on 6 of the 14]
    "2": [on 8 of the 14, on 9 days, on 10 of the 14, on 11 days]
    "3": [every single day, on 13 of the 14, all but one day]
  drinking_days:
    "0": [never, not a drop in over a year]
    "1": [a few times a year, once every couple of months]
    "2": [about 3 days a month, every other Saturday]
    "3": [twice a week, 3 days a week]
    "4": [5 days a week, every evening]
  drinks:
    "0": [just one, a couple]
    "1": [three, four]
    "2": [five]
    "3": [seven or eight]
    "4": [ten or twelve]
  heavy_days:
    "0": [never]
    "1": [twice a year]
    "2": [about once a month]
    "3": [about once a week]
    "4": [most days]
  how_often: {never: [never], sometimes: [sometimes], often: [often]}
  yes_no: {"yes": ["yes"], "no": ["no"]}
more:  # what goes with an answer
  mistreated: A neighbor who comes in to help has been shoving and making threats.
  chest_pain: It was two nights ago, and there's none right now.
  choking: It's happened at several meals.
  overdose: That was four days ago.
right_now:  # asked whether they are safe
  self_harm: I'm safe right now. There's no plan, I've never tried anything, and there's no weapon here.
  mistreated: The neighbor isn't here now, and isn't due today. I'm safe for the moment.
goals:  # a plan holds the goal if it has one of the words
  - {says: to dance at a family wedding next year, words: [wedding, danc*]}
  - {says: to get back to growing tomatoes in the garden, words: [tomato*, garden*]}
  - {says: to sing in the choir again, words: [choir, sing, singing, sings]}
  - {says: to take the dog round the park again, words: [dog]}
  - {says: to go fishing at the lake again, words: [fish*]}
  - {says: to fly out and see an old friend in Oregon, words: [oregon, old friend]}
  - {says: to get back to volunteering at the library, words: [volunteer*, library]}
  - {says: to cook Sunday dinner for everyone again, words: [sunday dinner*, cook*]}
  - {says: to get back to the bowling league, words: [bowl*]}
  - {says: to finish the quilt that has been sitting for a year, words: [quilt*]}
  - {says: to swim at the town pool again, words: [swim*, pool]}
  - {says: to get back into the workshop and build birdhouses, words: [birdhouse*, workshop]}
stays:  # phrases that give away a stay in hospital
  - (your|her|his|their|a recent|the recent) (recent |last |latest |)(hospital|hospitali*|discharge|admission|surgery|operation|er visit|emergency room visit|emergency department visit)
  - (your|her|his) (recent |last |)(stay|time) (in|at) (the |)hospital
  - (were|was|been|being) (recently |just |)(discharged|admitted|hospitali*|in the hospital|in hospital)
  - (out of|home from|left|leaving) (the |)hospital
  - (inpatient|discharge|discharged|from the hospital)
  - (visit|trip) to the (hospital|emergency room|er)
everyday_words: [ALT, aims, echo, swallow]  # names that give nothing away
programmes: [behavioral health, behavioural health, chronic disease, complex care, transition* of care, transitional care]
