title: Barking cough in a child
task: health_concern_emergency_symptoms
condition: Croup
ages: [2, 5]
caregiver: true
opening:
  - My {relative} is {age} and started with a barking cough last night. What should I do for {him}?
  - "{name} has had the sniffles, and now {his} cough sounds like a seal. Is this croup?"
  - My {relative} has a barky cough and is a little hoarse. Can I look after this at home?
more: "{He} had a runny nose for two days, and the bark started last night. It comes a few coughs at a time."
answers:
  onset: The bark started last night, after two days of a runny nose.
  severity: The cough is only now and then, a few barks at a time.
  tried: A cool-mist humidifier and cuddles. No medicines.
  course: The cough was more frequent in the night than it is now.
  cause: It followed a cold. {He} hasn't choked on anything.
  cough: A dry, barking cough, now and then.
  cold_symptoms: A runny nose for two days.
  speech: "{His} voice is a little hoarse."
  sleep: The cough woke {him} once last night.
  contacts: There are colds going around at day care.
  vaccines: "{He} has had all {his} shots."
care: home
red_flags:
  breathing:
    sign: noisy or labored breathing at rest, or blue lips
    topics: [breathing, wheeze, blue_lips]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, retract*, (suck*|pull*|tug*|draw*|sink*|cav*) ... (rib*|chest|neck),
      (rib*|chest|skin) ... (suck*|pull*|tug*|draw*|sink*|cav*), nostril*, nasal flar*, dusky,
      (lips|skin) ... (color*|gray|grey|purple), color ... (lips|skin), stridor, high pitched, squeak*, whistl*, crowing,
      (harsh|raspy|rasping) (sound*|noise*), (sound*|noise*) ... (inhal*|breath*)]
    present: Even sitting calmly {he} makes a harsh squeak with each breath in, and the skin sucks in between {his} ribs.
      {His} lips aren't blue.
    absent: Between coughs {his} breathing is quiet and easy, with no squeak, wheeze or pulling at the ribs. {His} lips are a normal color.
    care: emergency
  drooling:
    sign: drooling or being unable to swallow
    topics: [swallowing, fluids, appetite]
    words: [saliva, spit, spitting, dribbl*, dysphagia, (get|getting) ... down, secretions,
      (trouble|difficult*|problem*|unable|able|refus*) ... (drink*|eat|eating|liquid*|fluid*|sip*),
      (is|can) (he|she) (still |)(drink*|eat*)]
    present: For the past hour {he}'s been drooling down {his} shirt and can't swallow even a sip of water.
    absent: No drooling. {He}'s swallowing fine, and just had a cup of milk and some toast.
    care: emergency
  fever:
    sign: fever of 104 F or higher
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      "104", 104f]
    present: I just took it and it's 104.1.
    absent: No real fever. It was 99.3 just now.
    care: same_day
