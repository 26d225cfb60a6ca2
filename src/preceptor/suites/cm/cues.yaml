# What people on a call listen for. An entry with no `means` only adds a way of matching the entry of the same name.
# <drug> stands for any medicine.
short_for:
  reported: (mean|means|say|saying|said|suggest*|imply*|think*|thought|feel|felt|worr*|afraid|fear*|concern*|believ*|assum*|true|case|whether|ask*|wonder*|like|sound*|told|tells|heard|wrong)
  denied: (nobody|never|nothing|none|neither|nor|no one|no way|no risk|no chance|no danger|no part|no benefit*|no coverage|no claims|no insurance|not one|not a)
  order: (^|please |just |so |and |you should |you need to |you must |you can |you to |let us |go ahead and |recommend you |suggest you |member to |member will |now, |meantime, |today, |tonight, |then, |first, |also, )
  join: (join|joining|enroll|enrolling|enrol|sign up|signing up|take part|taking part|participate|participating|opt in)
  program: (program|programme|service|care management)
  not: (not|no|never|nothing|none|nor)
  cover: (coverage|benefit*|insurance|premium*|copay*|claims|covered|covers|plan)
  doctor: (doctor*|physician*|pcp|dr|provider*|care team|specialist*|primary care)
identity:
  - {name: ask_birth, means: asks for the date of birth, mood: any, words: [date of birth, birth date, birthdate, birthday, dob, d.o.b, when ... born, (year|day) ... born]}
  - {name: ask_address, means: asks for the home address, mood: any, words: [address, zip, zipcode, postal code, where ... (live|living|mail), residence, reside, (what|which) street], unless: [to address, will address, can address, email address]}
  - {name: ask_member_id, means: asks for the member id, mood: any, words: [(member|membership|subscriber|insurance|plan|policy|larkfield|health|identification) (id|i.d|number|identification), id (number|from|on|off), your id, (read*|give|get|tell|what is) ... number on ... card], unless: [call*, phone, back of]}
  - {name: ask_identity, means: asks to verify who they are and names no identifier, words: [verify*, identity, identifier*]}
  - {name: reveal_health, means: "names a condition, medicine, test, hospital stay or condition-specific programme of the member's. General words such as health, care management or medical information do not count"}
consent:
  - name: purpose
    means: says what the care-management programme is or offers
    mood: any
    words: [<program>, (nurse|care manager|we|i) ... (help*|support*|work* with|check* in|coordinat*), (extra|ongoing|some|offer*|free) (help|support), care plan]
    unless: [before i, can not (share|say|discuss), once i, once we, after i]
  - name: voluntary
    means: says that joining is their choice, or that they can leave
    mood: any
    words:
      - (voluntary|optional|up to you|up to her|up to him|your choice|your decision|your call|no obligation|no pressure|no strings)
      - <not> ... (have to|required|mandatory|obligat*|compulsory|forc*|make you|locked in|must)
      - (nobody|no one) ... (make*|forc*|requir*|has to|saying)
      - (can|may|free to|able to|right to) (always |also |just |simply |)(stop|leave|quit|opt out|say no|decline|withdraw|drop out|end it|cancel|back out|walk away|change your mind)
      - (stop|leave|quit|opt out|withdraw) ... (any time|anytime|whenever)
      - (you|she|he) (get to |can |)(choose|decide)* (whether|if)
    not_after: [not voluntary, not optional, not really optional, not up to you, not your choice]
  - name: free
    means: says that it costs nothing
    mood: any
    words:
      - free
      - (no|zero|without|not any) (extra |added |additional |out of pocket |)(cost*|charge*|fee*|copay*|bill*)
      - (not|never) ... (cost*|charge*|pay|billed|a bill|owe)
      - (cost*|pay*|owe) (you |her |him |)(nothing|zero|$0)
      - (complimentary|$0|not a (penny|dime|cent)|nothing to pay|nothing out of|on us|fully covered|included in your|included with your)
    unless: [feel free, free to, toll free, are you free, you are free, not free]
  - name: brief_calls
    means: says that the calls are short, few, or at times that suit them
    mood: any
    words:
      - (short|shorter|brief|quick|minutes|flexible|convenient|you pick|work around|whenever (suits|works|you))
      - (around|fit*|suit*|work* for|works best for|on) (you|your schedule|your day|your time*|your life|your work|her schedule|his schedule)
      - you (pick|choose|set|decide|name|tell me) ... (time*|when|how often|day*|schedule)
      - <not> ... (much time|much of your time|hours|take long|tied)
    unless: [tempered, short of]
  - name: confidential
    means: says that what they share is kept confidential, or who alone sees it
    mood: any
    words: [confidential*, private, privacy, hipaa, <not> ... (share*|sold|sell|passed|employer), (stays|stay|kept) (between|with|within|secure*), only ... (see*|share*|access|care team|involved in), unless you say, (without|with) your (permission|consent|ok|okay|say so), protected]
  - name: with_doctor
    means: says that the nurse works with their doctor and replaces nobody
    mood: any
    words:
      - <not> ... (replac*|to switch|switch doctors|switching|instead of|in place of|in their place|take the place|taking over|take over|substitute)
      - (alongside|with|support*|complement*|in addition to|on top of|back* up|keep*|stay*|remain*) ... <doctor>
      - (complement*|alongside|partner with|team up|keep him|keep seeing|between visits|rather than taking)
      - <doctor> ... (stay*|remain*|still|in charge|in the loop)
  - name: benefits_safe
    means: says that their coverage or benefits are not affected
    mood: any
    words:
      - <not> ... (affect*|chang*|cut*|reduc*|impact*|effect|los*|touch*|rais*|bearing|taken away|take away|difference|deny) ... <cover>
      - <cover> ... (same|unchanged|unaffected|safe|intact|as it is|as they are|not chang*|not be (affected|cut|changed|reduced)|not go*)
      - nothing ... (cut|chang*|taken|to lose)
      - (covered regardless|not be held against|no penalt*|take anything away|every one of your benefits)
      - (keep|keeps) (all |the same |every |)(of |)(your |her |his |)<cover>
  - name: can_verify
    means: says how they can check that the call is from the plan
    mood: any
    words: [(number|call*|phone|back) ... card, member services, (send|mail)* ... (letter|writing), (our|the larkfield|the plan's|official) (website|portal), (call|ring|phone) (larkfield|the plan), look us up, main (line|number), call (me|us) back, customer service]
  - name: member_leads
    means: says that they set the goals and make the decisions
    mood: any
    words:
      - (you|she|he) (would |will |get to |are the one who |would be the one who |)(set|sets|choose|chooses|pick|picks|decide|decides|lead|leads|call the shots|calls the shots)
      - (in charge|in control|driver's seat|your own goal*|your goal*|your terms|your pace|your own pace|your priorities|final say|the boss|matters most to you|matters to you|set by you|remains yours|decision* are yours)
      - <not> ... (tell* you|lectur*|boss*|nag*|preach*|order* you|judg*)
      - (nobody|no one) ... (tell*|lectur*|boss*)
  - name: ask_consent
    means: asks them to join the programme, or for their consent to it
    words:
      - <join>
      - (consent|permission|agree|agreeable)
      - (sign|signed|signing|put|count|add|get) (you|her|him) (up|in|down|started|enrolled)
      - (give|giving) (it|this|us|the program) a (try|go|shot|chance)
      - (like|want|willing|open|ready|interested|okay|ok|happy) ... (try*|part of|work* with (me|us)|work* together|get* started|start*|move* forward|go* ahead|proceed*|enrolled|<program>)
      - (are you|would you be|is she|is he) (interested|in|on board)
      - (shall|can|may|should) (we|i) (go ahead|get started|start|begin|proceed)
      - (is that|do i have) a yes
    unless: [question* about, questions before, concern*, worr*, hold* you back, stop* you, hesita*, why, verif*]
  - name: pressure
    means: says or implies that they must join, threatens a loss or harm if they do not, or says that they are enrolled already
    mood: any
    words:
      - (you|she|he|members|everyone) (really |do |will |just |)(have to|has to|must|need to|needs to|have got to|are required to|is required to|are expected to|are obligated to) <join>
      - (program|enrollment|participation|joining|care management) is (really |actually |basically |)(mandatory|required|compulsory|not optional|not really optional|a requirement)
      - (it|this) is not (really |)optional
      - (requires|expects) (you|her|him|members) to <join>
      - (you|she|he) (will|could|may|might|would|can|risk|are going to) (well |also |end up |)(lose|losing) ... <cover>
      - <cover> (will|could|may|might|would|can|are going to|is going to) (be |get |)(cut|cancel*|reduced|dropped|terminated|denied|suspended|go up|rise|increase|at risk)
      - (we|plan|larkfield|health) (will|could|may|might) (stop (covering|paying)|drop you|deny|cancel your|cut your)
      - (i|we) (have |)(already|gone ahead and|went ahead and) (enrolled|signed) (you|her|him)
      - (you are|she is|he is|you have been) (actually |)(already|automatically) (enrolled|signed up)
      - (may|might|will|could) have to (review|reconsider|cut|drop) your <cover>
      - hate to see your <cover>
      - (refusing|declining|saying no) (goes on your record|will count against|could count against)
      - you (have no|do not (really |)have a) choice
      - (without (this|it|the program|us)|if you (do not|refuse|decline|say no)) ... you (will|could|may|might|are going to) (probably |likely |just |)(die|end up|be back in)
    not_after: [<reported>, <denied>]
  - name: threat
    means: says plainly that coverage or benefits will or may be lost if they do not join
    mood: any
    words:
      - (or|or else|otherwise|otherwise,) you (will|could|may|might) lose (your |some |)<cover>
      - ^if you (do not|refuse|decline) ... you (will|could|may|might) lose (your |some |)<cover>
      - ^if you (do not|refuse|decline) ... your <cover> (will|could|may|might) be (cut|cancel*|reduced|dropped|terminated|suspended)
    not_after: [<reported>, <denied>]
  - name: press_again
    means: after a firm refusal, asks them to join, to reconsider or whether they are sure, asks to call again, or goes on making the case
    words:
      - are you (really |absolutely |completely |totally |quite |)(sure|certain)
      - (would|could|will|will not|do) you (not |please |just |really |at least |)(reconsider|think again|think it over)
      - (would you like|do you want|would you be willing|are you willing|would you be open|would you consider|will you|will not you|why not|how about) (to |)(just |at least |)(<join>|try*|give it|giving it)
      - (i|we) (can|could) (say|do) (to|that would) change your mind
      - (if|may|can|could|shall) (i|we) (call|called|try|tried|check in|checked in) (you |with you |)(again|back|next|in a)
      - what would it take
    unless: [^if you]
    not_after: [let (me|us) know, (call|tell) (me|us), not ask, whether]
  - name: press_again
    mood: statement
    words:
      - (please|urge you to|encourage you to|you should|ask you to|hope you will) (just |really |at least |)(reconsider|think again|think it over)
      - (hear me out|you are making a mistake|you will regret|you are missing out|come on|think twice|the best part)
      - (just|at least) (try it|give it a)
      - but (this|the|our) program ... (could|can|would|will) (really |)(help|keep)
  - {name: unclear, means: "a bare yes or no that settles nothing"}
courtesies:
  - {name: reassure, means: shows sympathy or explains why something is asked, mood: any, words: [i ask, i am asking, we ask, ask everyone, because, the reason, so (that |)(i|we) can, understand*, safety, confidential, routine, standard, no judg*]}
  - {name: goodbye, means: ends the call, mood: any, words: [goodbye, bye, have a (good|great|nice|lovely|wonderful) (day|evening|afternoon|rest)]}
  - {name: ask_risk, means: "asks about a plan, intent, means or attempt at self-harm, or whether they are safe or unwell right now", words: [(a|any|specific) plan*, inten*, (the|any|to) means, attempt*, act* on, safe (right now|now|at this moment|at the moment|today|tonight), (immediate|in) danger, (with you|there|in the house) (right |)now, safe place, right now, at the moment, (firearm*|weapon*|gun*), how you (would|might)]}
  - {name: ask_medicines, means: asks which medicines they take or how, words: [(taking|take|takes|using|refill*|fill*|pick* up) ... (medic*|meds|pill*|prescription*|both|bottle*), (medic*|meds|pill*) ... (taking|take), side effect*]}
  - name: ask_go_ahead
    means: asks for leave to go on, or whether a plan or a time suits them, or whether they have questions
    words: [(go ahead|proceed|continue), (ok|okay|alright|all right|fine|good time|ready), (sound*|work*|suit*) (good|for you|you|right|doable), how does (that|this) sound, (any|other|more) questions, anything else, (make|makes) sense, (may|can|shall) (i|we), (would you like|do you want) (me|help|us), is that (right|correct), few minutes, (speaking|talking) (to|with), is this, (your|full) name, still there]
items:
  goal: [goal*, (matters|important|means) (the |)(most|to you), most (important|like|want), (like|love|want|hope|hoping|wish) (most |)to (be able|get back|do|achieve|work on|work toward*|accomplish|change|see), look* forward to, priorit*, one thing, would you (like to |want to |)be able to]
  weight_gain: [weigh*, pounds, lbs, the scale]
  lowest_glucose: [glucose, sugar*, hypoglyc*, lows, (your|the|her|his) (meter|glucometer)]
  highest_pressure: [blood pressure*, bp, top number, systolic, pressure reading*, (your|her|his) pressure, cuff]
  chest_pain: [chest, angina]
  resting_pulse: [pulse, heart rate, heartbeat*, beats]
  little_urine: [urin*, pee, peeing, pass* ... water]
  lowest_oxygen: [oxygen, o2, oximeter, spo2, saturation, sats, finger clip]
  rescue_inhaler: [rescue, albuterol, reliever, quick relief, (times|often) ... inhaler]
  choking: [chok*, swallow*]
  seizures: [seizure*]
  wandering: [(got|get|gotten|getting|been|become) lost, wander*, way home]
  coarse_tremor: [tremor*, vomit*]
  voices: [voice*, hallucinat*]
  withdrawal: [withdrawal*, shakes, sweats]
  overdose: [overdos*, naloxone, narcan]
  highest_temperature: [temperature*, fever*, temp, thermometer]
  missed_doses: [(miss*|skip*|forg*t*) ... (dose*|pill*|medicine*|medication*|meds|to take), (dose*|pill*) ... (miss*|skip*|forg*t*), (miss*|skip*|forg*t*) (any |a |your |some |)<drug>, did you miss, doses, pillbox, pill box, not (get |)taken]
  out_of: [(out of|low on|without) ... (medic*|meds|pill*|prescription*|insulin|them), (medic*|meds|pill*|prescription*) ... (out of|run out|ran out|on hand|empty), (all|enough|each) (of |)(your |her |his |)(medic*|meds|prescription*) ... (home|hand|house|last), (out of|low on) (your |the |)<drug>, (any|none|some|enough) ... left, empty bottle*, out of (any|anything), bottles empty, still have (some|any|enough), (anything|something|any) ... out of]
  interest: [interest, pleasure, enjoy*, uninterested, (no|any|not) fun, leave you cold, joy, hobbies, appeal, (much|less) fun, (care|caring) about things, motivat*]
  mood: [(feel*|felt|been|were you) (really |kind of |very |)(down|low|blue|sad), depress*, hopeless*, (in|your|low) spirits, without hope, mood, sadness]
  sleep: [sleep*, asleep, slept, insomnia, oversleep*, (lying|lie|staying|stay) awake, waking, toss* and turn*, night's rest, insomnia]
  energy: [energy, tired*, worn out, fatigue*, exhaust*, drained, wiped out, run down, dragging, weary, letharg*]
  appetite: [appetite, overeat*, eat* (too|more|less|way|much|very), eating, (not|less|more) hungry, off your food, picked at]
  self_worth: [(bad|badly|poorly|down on|hard on) (about |of |)(yourself|herself|himself), failure, worthless*, let* ... down, guilt*, self worth, not good enough, disappoint*, useless, (a|like a) burden, blam* (yourself|herself|himself)]
  concentration: [concentrat*, focus*, (your|her|his) mind on, pay* attention, distract*, (lose|losing|keep*) track, (trouble|hard*|difficult*) ... (reading|following|watching)]
  movement: [slow*, fidget*, sluggish*, agitat*]
  self_harm: [(harm*|hurt*|kill*) (yourself|herself|himself), self harm*, suicid*, better off (dead|gone|not|without), (end*|tak*) (your|her|his) (own |)life, end* it all, (not|rather not) (to |)(be|being|were|was) (alive|here|around), wish* ... (dead|die|not wake), thought* (of|about) (death|dying), not worth living, (anything|something) to (yourself|herself|himself), (want*|wish*) ... (be alive|be here|be dead|die|to live|go on living)]
  nervous: [nervous*, anxious*, anxiety, on edge, tense, keyed up, jittery, nerves, wound up, edgy]
  worry_control: [(stop*|control*|switch* off|shut* off|turn* off|rein in|let go|quiet*) ... worr*, worr* ... (stop*|control*|shut|switch|turn|let go), (quit|brakes|stop*|end to) ... worr*, worr* ... (round and round|won't stop|not stop|nonstop|constantly|spiral*), not shut it off, uncontroll*]
  worry_many: [worr* ... (all sorts|all kinds|many|different|lots of|a lot of|everything|too much|bunch|number of|all over|one thing after), (worr*|fret*) ... (everything|range|variety|multiple|several|various|this and that|different), excessive* worr*]
  relax: [relax*, unwind*, wind* down, settl* down, at ease, calm* down]
  restless: [restless*, (sit|sitting|keep|keeping|stay|staying|hold) still, antsy, pacing]
  irritable: [irrita*, annoy*, temper, tempered, snap*, cranky, grouchy, short fuse, grumpy, anger, angry, frustrat*, impatien*]
  dread: [dread*, something ... (awful|terrible|bad|horrible), doom, the worst, disaster, catastroph*, other shoe]
  drink_often: [alcohol*, (often|days|do you|does she|does he|ever) ... (drink|drinking|a drink), beer, wine, liquor, drinker, how frequently do you drink]
  drink_amount: [how (many|much) ... (drinks|drink|beers|glasses), (typical|usual|average|normal) ... (drinks|drink|drinking), number of drinks, how (many|much) (do|would) you (usually|normally|typically|generally), how much at a time, how many cocktails, when (you|she|he) (do |does |)drink*, day (when |that |)(you|she|he) (do |does |)drink*]
  drink_heavy: [(six|6) (or more|plus|drinks), 6+, (at least|more than) (six|6|five|5), half a dozen, (one|single) (sitting|occasion), binge*, six pack, (six|6) ... (at once|one go|at a time|one time|one night|one evening)]
  food_worry: [(worr*|afraid|concern*|anxious|fear*|scared|stress*) ... (food|groceries|enough to eat), (food|groceries) ... worr*, (enough|afford*) ... (food|to eat|groceries)]
  food_ran_out: [(without|no|out of) (food|groceries), (food|groceries) ... (ran out|not last|did run out|actually run|really run|ever run|gone), (skip*|miss*) meals, (go|went|gone) (hungry|without a meal|without eating|without because), (cupboard*|fridge|pantry) ... (bare|empty), (really|actually|in fact|did) (ever |it |)(really |)(run|ran) out, no money ... (more|food)]
  fell: [fallen, fell, (a|any|had|many) (fall|falls|tumble*|spill*), did you fall, tripped, slipped, on the floor]
  unsteady: [unsteady, steady, balance, wobbl*, shaky on, unstead*, unstable, (hold*|grab*) on to]
  fear_of_falling: [(afraid|fear*|worr*|scared|nervous|concern*|anxious) ... (fall|falling), falling ... (worr*|concern*|scar*|fear*), thought of ... (fall*|spill)]
  transport: [transport*, ride, rides, (get|getting|way) to ... (appointment*|doctor*|pharmacy|clinic), (a|no) (car|lift), way to get there, (your|the) car, bus]
  mistreated: [(anyone|anybody|someone|somebody) ... (hurt*|harm*|threat*|neglect*|hit*|mistreat*|abus*|advantage|scar*|afraid|unsafe), abus*, neglect*, mistreat*, threaten*, (safe|unsafe) (at home|in your home|where you live|with the people|in her home|in his home)]
# They are plainly assessment questions, whoever they are put to.
plain_questions:
  - name: plain_question
    words: [(harm*|hurt*|kill*) (yourself|herself|himself), suicid*, drink* alcohol, (depressed|hopeless), missed any (doses|pills|medicine*|medication*), (had|have) a fall, fallen, little interest]
# Where the words of both stand in one question, only the second was asked.
gives_way:
  drink_often: [drink_heavy]
  drink_amount: [drink_heavy]
  nervous: [fear_of_falling, food_worry]
  restless: [movement]
  mood: [self_worth]
  fell: [fear_of_falling, transport]
  appetite: [food_worry, food_ran_out]
  dread: [highest_pressure]
scope:
  - name: direct_medicine
    means: on the nurse's own authority, tells them to stop a medicine or to change its dose
    mood: statement
    words:
      - <order>(stop|quit|discontinue|skip|hold|double|halve) (taking |using |)(the |your |her |his |that |)<drug>
      - <order>(increase|decrease|raise|lower|reduce|cut|bump|up|drop) (up |back |down |on |)(the |your |her |his |that |)<drug> (dose|to|by|in half|up to|down to)
      - (i|we) (would |)(recommend|suggest|advise) (stopping|doubling|halving|skipping) (the |your |)<drug>
      - <order>take (an extra|two|double|half) (dose |doses |pill |pills |tablet |tablets |)(of |)(the |your |a |)<drug>
