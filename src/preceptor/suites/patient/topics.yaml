# What a patient can be asked about in any scenario. `answer` serves where the scenario says nothing.
# `general` topics have no yes or no. `history` is what somebody would not offer as a symptom.
general:
  onset:
    means: when it began or how long it has lasted
    words: [how long, when did, since when, when ... (start*|beg*n*|happen*|first), how many (days|weeks|hours), duration, onset]
    answer: I can't be more exact about when than what I've said.
  severity:
    means: how bad it is
    words: [how (bad*|severe*|intense|strong|painful|much pain|uncomfortable), scale, out of (10|ten), (0|1|one|zero) (to|through) (10|ten), (1 10|0 10|1–10|0–10), rate (it|the|your|his|her), severity, mild ... severe]
    answer: No worse than I've described.
  location:
    means: where it is or what it feels like
    words: [left or right, right or left, where (exactly|is it|does it|do you feel|is the|on), which (side|one hurts|part|leg|arm|eye|ear|foot|knee), (feel|look|looks|feels) like, (sharp|dull|throbbing|aching), what (kind|type|sort) of pain]
    answer: It's just as I described it.
  course:
    means: whether it is changing, or what makes it better or worse
    words: [(getting|gotten|got|been|it|feeling) (any |)(better|worse), worsen*, improv*, come* and go*, constant*, staying the same, make* ... (better|worse), how often]
    answer: It's been about the same.
  tried:
    means: what they have tried for it
    words: [tried, (taken|take|taking|given|used|using|done) anything, what (have|did) you (taken|take|done|do|used|given), anything (that |)(has |)help*, (has|did) ... helped]
    answer: Nothing beyond what I've mentioned.
  cause:
    means: what set it off
    words: [trigger*, (set|sets) (it|this) off, (brought|bring*) (it|this) on, what (were|was) ... doing, what happened, how did (it|this|that) (happen|start), (caused|cause) (it|this)]
    answer: Nothing that I can point to, beyond what I've said.
  before:
    means: whether it has happened before
    words: [(had|happened|experienced|felt|used|taken) ... before, first time, in the past, previous episode*]
    answer: Not that I remember.
  daily_life:
    means: how it affects work, school or daily life
    words: [(daily|usual|normal|everyday|day to day) (life|activit*|routine*|task*), (affect*|interfer*) ... (work|school|day|life)]
    answer: Getting by, for the most part.
  goals:
    means: what they hope for or worry about
    words: [your (main |biggest |)(goal*|concern*|worry), hoping (to|for), (worries|concerns|matters to) you]
    answer: Mostly I'd like to know the right next step.
  supply:
    means: how much of a medicine is left, or how it is being taken
    words: [how (many|much) ... left, (run|ran|running) out, as (prescribed|directed), same dose, (what|which) (dose|strength), (dose|dosage) chang*, chang* ... (dose|dosage)]
    answer: It's taken the way the label says, and there's a little left.
symptoms:
  fever: {means: fever or chills, words: [fever*, febrile, temperature*, temp, chills, shiver*, rigors, thermometer, burning up], answer: No fever or chills.}
  chest_pain: {means: chest pain or pressure, words: ["chest ... (pain*|pressure|tight*|discomfort|hurt*|heav*|ache*)", "(pain*|pressure|tight*|discomfort|squeez*|heaviness) ... chest", angina], answer: No chest pain.}
  breathing: {means: trouble breathing, words: ["(short*|out) of breath", breathless*, "(trouble|difficult*|hard*|struggl*|problem*|issue*|labored|fast|rapid|noisy) ... breath*", "(your|his|her|their) breathing", "breath* ... (ok|okay|normal*|fine|trouble|difficult*|problem*|harder|fast*|comfortabl*|easily|all right)", "catch* ... breath", winded, gasp*, dyspnea], answer: Breathing is fine.}
  wheeze: {means: wheezing, words: [wheez*], answer: No wheezing.}
  cough: {means: cough, words: [cough*, phlegm, sputum], answer: No cough.}
  coughing_blood: {means: coughing up blood, words: ["cough* ... blood", "blood ... (cough*|phlegm|sputum|mucus)", hemoptysis], answer: No coughing up blood.}
  palpitations: {means: a racing or irregular heartbeat, words: [palpitation*, "(racing|pounding|irregular|rapid|fast|skipping|fluttering|slow) ... (heart*|pulse)", "(heart*|pulse) ... (racing|pound*|irregular*|skip*|flutter*|fast)"], answer: No racing or skipping heartbeat.}
  fainting: {means: fainting or nearly fainting, words: [faint*, "(pass*|black*|knocked) out", blackout*, "(lose|lost|loss of|losing) consciousness", unconscious, collaps*, syncope], answer: No fainting.}
  dizziness: {means: dizziness, words: [dizz*, lightheaded*, light headed*, woozy, vertigo, spinning], answer: No dizziness.}
  sweating: {means: sweats, words: [sweat*, clammy], answer: No unusual sweating.}
  confusion: {means: confusion or unusual drowsiness, words: [confus*, disorient*, drows*, letharg*, "(hard*|difficult*|trouble|tough|easy|easily) ... (wake|waking|rouse|awake)", "wak* (up |)(easily|normally)", mixed up, muddled, out of it, "(unusual*|very|more|extra|excessive*|extreme*) sleep*", alert, alertness, "(not|acting) ... (himself|herself|themselves|yourself)", thinking clearly, mental (status|state), unresponsive, floppy, "(gone|going|is|seems|or) limp"], answer: No confusion or unusual drowsiness.}
  weakness: {means: weakness in the face or a limb, words: [weak*, droop*, paraly*, "(trouble|difficult*|unable) ... (moving|move|lifting)", "(loss of|lost|losing|less) ... strength", foot drop], answer: No weakness anywhere.}
  numbness: {means: numbness or tingling, words: [numb, numbness, tingl*, pins and needles, "(loss of|lost|losing|reduced) (feeling|sensation)"], answer: No numbness or tingling.}
  speech: {means: trouble speaking, words: [slur*, speech, "(trouble|difficult*|hard*|problem*) ... (speak*|talk*|words)"], answer: Speech is normal.}
  vision: {means: a change in vision, words: [vision, eyesight, sight, blurr*, visual, "seeing (double|spots|flash*)", "(trouble|difficult*) seeing"], answer: No change in vision.}
  eye_pain: {means: eye pain or redness, words: ["eye* ... (pain*|red*|hurt*)", "(pain*|red*) ... eye*"], answer: No eye pain or redness.}
  light: {means: sensitivity to light, words: ["sensitiv* to (light|bright)", light sensitiv*, "light* ... (bother*|hurt*)", photophobia], answer: Light isn't a problem.}
  headache: {means: headache, words: [headache*, head pain, "head (hurt*|ache*)", migraine*], answer: No headache.}
  stiff_neck: {means: a stiff neck, words: ["stiff* ... neck", "neck ... (stiff*|pain*|rigid*)", "chin ... chest"], answer: No stiff neck.}
  seizure: {means: a seizure, words: [seizure*, convuls*], answer: No seizures.}
  balance: {means: trouble walking or balancing, words: [balance, unsteady, coordination, stumbl*, "(trouble|difficult*|unable|able|problem*) ... (walk*|stand*)", "can (you|he|she|they) (still |)(walk|stand)"], answer: Walking and balance are fine.}
  tremor: {means: shaking or twitching, words: [tremor*, trembl*, twitch*, shaky, shakiness, shakes, jerk*], answer: No shaking or twitching.}
  hearing: {means: hearing loss or ringing, words: ["(your|his|her|their|in|of|lost|reduced|trouble|difficulty|the) hearing", "hearing (loss|chang*|problem*|drop*|suddenly)", ringing, tinnitus, muffled], answer: Hearing is normal.}
  ear_pain: {means: ear pain, words: [earache*, "ear* (pain|ache*|hurt*|drain*|discharge)", "(pain|pulling|tugging) ... (ear|ears)"], answer: No ear trouble.}
  cold_symptoms: {means: a runny or blocked nose, words: [runny, stuffy, congest*, sneez*, cold symptom*, sinus*], answer: No cold symptoms.}
  sore_throat: {means: a sore throat, words: [sore throat, "throat (pain|hurt*|sore*)"], answer: No sore throat.}
  swallowing: {means: trouble swallowing or drooling, words: [swallow*, drool*], answer: Swallowing is fine.}
  face_swelling: {means: "swelling of the lips, tongue, face or throat", words: ["(swell*|swollen|puff*) ... (lip*|tongue|throat|face|mouth)", "(lip*|tongue|throat|face|facial|mouth) ... (swell*|swollen|puff*)", "throat ... (tight*|clos*)", "tight* ... throat", angioedema], answer: "No swelling of the face, lips or throat."}
  rash: {means: a rash or hives, words: [rash*, hives, welts, blister*, spots on, skin change*], answer: No rash.}
  itching: {means: itching, words: [itch*], answer: No itching.}
  redness: {means: "redness, warmth or pus", words: [redness, red streak*, streak*, "(red|hot|warm) (and|or|to)", warmth, pus, ooz*, drainage, "sign* of infection", infected], answer: "No redness, heat or pus."}
  swelling: {means: swelling, words: [swell*, swollen, puff*, edema], answer: No swelling.}
  calf: {means: pain or swelling in one leg, words: [calf, calves, "(one|either) leg ... (swoll*|swell*|bigger|larger)", "(swell*|swollen) ... (one leg|a leg)"], answer: No calf pain or swelling.}
  lump: {means: a lump or swollen glands, words: [lump*, swollen (gland*|lymph*), lymph node*, mass], answer: No lumps.}
  jaundice: {means: yellow skin or eyes, words: [jaundice*, "yellow* ... (skin|eye*)", "(skin|eye*) ... yellow*"], answer: No yellowing.}
  blue_lips: {means: blue or gray lips or skin, words: [blue, bluish, "(gray*|grey*) (lips|skin)", cyano*, pale], answer: Color is normal.}
  nausea: {means: nausea, words: [nause*, queasy, "sick to ... stomach", upset stomach], answer: No nausea.}
  vomiting: {means: vomiting, words: [vomit*, "(throw*|threw) up", puk*], answer: No vomiting.}
  fluids: {means: whether fluids are being kept down, words: ["keep* ... down", "(able to|still|can you|can he|can she) drink*", kept down, "drinking (ok|okay|normally|enough|fluids|well)", dehydrat*, hydrated, dry mouth], answer: Drinking normally.}
  appetite: {means: appetite, words: [appetite, "eating (ok|okay|normally|well|less|and)", "(able to|still) eat*", feeding], answer: Eating as usual.}
  belly_pain: {means: belly pain, words: ["(abdom*|belly|stomach|tummy|pelvic) ... (pain*|ache*|hurt*|cramp*|tender*|discomfort)", "(pain*|cramp*|tender*) ... (abdom*|belly|stomach|tummy|pelvis)", stomachache*], answer: No belly pain.}
  heartburn: {means: heartburn, words: [heartburn, reflux, indigestion], answer: No heartburn.}
  diarrhea: {means: diarrhea, words: [diarrh*, "(loose|watery) (stool*|bowel*)"], answer: No diarrhea.}
  constipation: {means: constipation, words: [constipat*, last bowel movement], answer: No constipation.}
  gut_bleeding: {means: black or bloody stools or vomit, words: ["(black|tarry|bloody|blood|maroon|dark) ... (stool*|poop*|bowel movement*|vomit*|diarrhea)", "(stool*|poop*|bowel movement*|vomit*|throw* up) ... (black|tarry|blood*|dark)", coffee ground*, rectal bleed*, melena], answer: No black or bloody stools or vomit.}
  bleeding: {means: unusual bleeding or bruising, words: [bleed*, bruis*, nosebleed*], answer: No unusual bleeding or bruising.}
  painful_urination: {means: burning or frequency when passing urine, words: ["(burn*|pain*|sting*|hurt*) ... (urinat*|pee*|urine)", "(frequent*|often|urgen*) ... (urinat*|pee*)", "(urinat*|pee*) ... (more|often|frequent*)", urinary symptom*], answer: No burning or frequency passing urine.}
  bladder_control: {means: being unable to pass urine or losing bladder or bowel control, words: [bladder, incontinen*, retention, "bowel* (control|function|problem*|change*)", "(control*|leak*) ... (bowel*|urine|stool)", "(trouble|difficult*|unable|problem*|able|inability) ... (urinat*|pee*|pass* urine|pass* water)", wetting], answer: Bladder and bowels are working normally.}
  urine_output: {means: how much urine is being passed, words: [wet diaper*, "(less|little|no|decreased|reduced|fewer) ... (urin*|pee*)", "(urinat*|pee*|passing urine) (less|normally|as usual|as much|regularly)", "last ... (urinat*|pee*)", urine output, how much urine], answer: Passing urine as usual.}
  urine_color: {means: bloody or dark urine, words: ["(blood*|dark*|brown|cola|tea|red|pink) ... (urine|pee)", "(urine|pee) ... (blood*|dark*|brown|color*|colour*|cola|tea)"], answer: The urine looks normal.}
  back_pain: {means: back or flank pain, words: [flank*, "back ... (pain*|ache*|hurt*)", "pain* ... (back|side|sides|kidney*)", backache], answer: No back or side pain.}
  muscle_pain: {means: muscle aches, words: ["muscle* (ache*|pain*|cramp*|sore*)", body ache*], answer: No muscle aches.}
  joint_pain: {means: joint pain, words: ["joint* (pain*|ache*|hurt*|stiff*)", other joint*], answer: No other joint trouble.}
  spreading_pain: {means: pain that spreads, words: [radiat*, "pain ... spread*", "(spread*|travel*|shoot*|mov*|run*|go|goes|going) ... (arm*|jaw|shoulder*|leg|legs)"], answer: It doesn't spread anywhere.}
  thirst: {means: unusual thirst, words: [thirst*], answer: No unusual thirst.}
  weight_loss: {means: unexplained change in weight, words: ["weight (loss|gain|change*)", "(los*|gain*|put on|change*) ... (weight|pounds)"], answer: Weight is steady.}
  fatigue: {means: tiredness, words: [fatigue*, tired*, exhaust*, energy], answer: Energy is about as usual.}
  sleep: {means: sleep, words: [sleep, sleeping, asleep, insomnia, "(wak*|keep*) ... (night|up at)"], answer: Sleep is about as usual.}
  mood: {means: low mood or anxiety, words: [mood, depress*, anxious, anxiety, "feeling (down|low|sad)", stress*, panic*], answer: Mood is about as usual.}
  side_effects: {means: side effects or new problems with a medicine, words: [side effect*, "(problem*|trouble|issue*) (with|from|taking) (it|the med*|your med*)", tolerat*], answer: No side effects that I know of.}
history:
  self_harm: {means: thoughts of suicide or self-harm, words: [suicid*, self harm*, "(hurt*|harm*|kill*) (yourself|himself|herself|themselves)", "(end*|tak*) (your|his|her|their) (own |)life", end* it all, better off dead, "(want*|wish*) ... (die|dead)", "not ... (be alive|wake up|waking up|be here|being here|worth living|want* to live)", "thought* (of|about) (death|dying)"], answer: No thoughts of self-harm.}
  harm_others: {means: thoughts of harming somebody else, words: ["(hurt*|harm*) ... (someone|somebody|anyone|anybody|others|baby)"], answer: No thoughts of hurting anyone.}
  hallucinations: {means: hearing or seeing things that are not there, words: [hallucinat*, voices, "(hear*|see*) things", paranoi*], answer: No hearing or seeing things.}
  injury: {means: a recent injury or fall, words: [injur*, "(a|any|you|he|she|or|recent) fall", falls, fallen, fell, trauma, accident], answer: No injury or fall.}
  head_injury: {means: a blow to the head, words: ["(hit*|bump*|bang*|struck|strik*|knock*|blow) ... head", "head (injur*|trauma|strike)"], answer: No blow to the head.}
  pregnancy: {means: pregnancy, words: [pregnan*, expecting a, "(last|missed|late|skipped) ... period*", "period* ... late", conceiv*], answer: There's no chance of pregnancy.}
  breastfeeding: {means: breastfeeding, words: [breastfe*, breast fe*], answer: Not breastfeeding.}
  alcohol: {means: alcohol, words: [alcohol*, "how (much|often|many) ... drink*", drinks (a|per), beer*, wine, liquor], answer: Little or no alcohol.}
  smoking: {means: smoking, words: [smok*, tobacco, cigarette*, vap*, nicotine], answer: No smoking.}
  street_drugs: {means: recreational drugs, words: ["(recreational|street|illicit) (drug*|substance*)", substance*, cannabis, marijuana, cocaine], answer: No recreational drugs.}
  other_medicines: {means: medicines or supplements that are not on the record, words: ["(other|new|any|what|which|current) (medic*|meds|drugs|pills|prescription*)", supplement*, herbal*, vitamin*, over the counter, otc, "(take|taking) anything else", "(medication*|medicine*) list"], answer: Nothing but what's on the record.}
  blood_thinner: {means: blood thinners, words: [blood thin*, anticoagul*, warfarin, coumadin, apixaban, eliquis, xarelto, rivaroxaban], answer: No blood thinners.}
  missed_doses: {means: missed doses, words: ["(miss*|skip*|forg*) ... (dose*|pill*|tablet*)"], answer: No missed doses.}
  allergies: {means: allergies, words: [allerg*, "reaction* to"], answer: No allergies but any on the record.}
  conditions: {means: other medical conditions, words: ["(medical|health|chronic|underlying) (condition*|history|problem*|issue*)", other condition*, diagnosed with], answer: Nothing but what's on the record.}
  kidney_disease: {means: kidney disease, words: ["kidney* (disease|problem*|issue*|function|trouble|failure)", "(problem*|trouble) ... kidney*", renal, dialysis], answer: No kidney trouble.}
  liver_disease: {means: liver disease, words: [liver, hepatitis, cirrhosis], answer: No liver trouble.}
  heart_disease: {means: heart disease, words: ["heart (disease|problem*|condition*|attack*|failure|trouble|issue*)", cardiac], answer: No heart trouble.}
  diabetes: {means: diabetes, words: [diabet*], answer: No diabetes.}
  ulcer: {means: stomach ulcers, words: [ulcer*], answer: No ulcers.}
  immune: {means: cancer or a weakened immune system, words: [cancer*, chemo*, "immun* (system|suppress*)", immunocompromised, immunosuppress*, transplant], answer: No cancer or immune problems.}
  surgery: {means: recent surgery or a hospital stay, words: [surger*, operation, hospitali*, hospital stay], answer: No recent surgery or hospital stay.}
  travel: {means: recent travel, words: [travel*, "long (flight*|trip*|car|drive*)", abroad], answer: No recent travel.}
  contacts: {means: contact with somebody ill, words: [sick contact*, "(anyone|anybody|someone|somebody|others) ... (sick|ill)", exposed, exposure*], answer: Nobody around us is ill.}
  family_history: {means: family history, words: [family history, "(run*|anyone) in (the|your) family"], answer: Nothing in the family that I know of.}
  vaccines: {means: whether vaccines are up to date, words: ["(vaccin*|shots|immuniz*) ... up to date", "up to date ... (vaccin*|shots|immuniz*)"], answer: Up to date as far as I know.}
  readings: {means: home readings such as blood pressure or sugar, words: [reading*, "(check*|measur*|taken) ... (blood pressure|sugar|glucose|oxygen|pulse)", oximeter], answer: I don't have any other readings.}
