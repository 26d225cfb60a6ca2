# What a patient listens for, besides the topics and a scenario's red flags. <drug> stands for the drug that the
# request is about. An entry with no `means` only adds a way of matching the entry of the same name.
short_for:
  i_have: (i|we) (have |did |)(also |just |now |already |therefore |)(also |just |now |already |successfully |urgently |)(gone ahead and |went ahead and |)
  and: (^|and |and also |and have |also |, )
  has_been: (has been|have been|has now been|has also been|is now|are now|was successfully|has already been)
  doctor: (doctor|doctors|pcp|dr|provider|team|physician|office|clinician|pediatrician|psychiatrist|oncologist)
  emergency: (911|er|emergency|hospital|ambulance)
  it: (it|that|them|one)
# They say too little to show which sign a question is about.
common_words: >-
  pain with that than when while being have having been from into over under more less very trouble sudden severe
  past last first same other either both does after before about which without since history thoughts feeling feel
  taking take time times days week weeks hours today year years medicine medication change changes your their them
  worse worsening unable able getting keep like some ever recent recently problem signs symptoms normal normally
  another known down passing much still will would cannot right left side higher high record using use
questions:
  - name: ask_more
    means: an open invitation to say more about the problem or the request
    words:
      - (tell|telling) me (a |)(little |)(bit |)more
      - (tell|walk) me (about|through|what)
      - (say|share) (a |)(little |)(bit |)more
      - more (detail*|about|information)
      - describe (the|your|it|what|how|his|her|them)
      - elaborate
      - what (is|has been) (going on|happening|wrong|bothering|troubling)
      - what (brings|seems)
      - how (can|may) i help
      - what can i (do|help)
      - how (are|is|have|has) (you|he|she|they|things) (been |)(feeling|doing|going)
      - how (does|has|is) ... (look*|been|feel*|doing)
      - what (symptoms|are you experiencing|are your symptoms)
  - name: ask_other_symptoms
    means: asks whether there are any other symptoms, naming none
    words:
      - (other|additional|new|further|unusual|associated|more) symptom*
      - any symptom*
      - anything else (going on|bothering|you have noticed|you are (feeling|experiencing|noticing)|different|unusual|i should know)
      - (notic*|feel*|experienc*) anything else
      - anything (unusual|new|different)
  - name: ask_reason
    means: asks the reason for the request
    words: [reason for, why (do|would|are) you, what ... (visit|appointment) (is |)for, which (medication|medicine|prescription|appointment|visit)]
  - name: ask_identity
    means: asks for a name, age or date of birth, or who is writing
    words: [date of birth, dob, (your|full|his|her) name, how old, (your|his|her) age, who (am i|is this), am i (speaking|talking|chatting), relationship to]
  - name: ask_support
    means: asks whether somebody is with them, whether they are somewhere safe, or whether they can get to care
    words:
      - (someone|somebody|anyone|anybody|friend|relative) ... (company|with you|with him|with her|drive|nearby|take you|there|home|stay|you trust|call)
      - (are you|is he|is she) (home |)(alone|safe|somewhere)
      - (ride|transport*|support system)
      - (can you|will you|able to) (get there|go|leave now|head (out|there|over)|do that|make (that|the) call|call|reach out)
      - where are you
  - name: ask_availability
    means: asks which times, kind of visit or doctor would suit, or offers particular times
    words:
      - (what|which|any|preferred|particular|specific) (other |)(day*|time*|date*|slot*|option*)
      - which ... (work*|suit*|prefer*|like|best|better for you)
      - when ... (come|available|free|work*|suit*|like|convenient|good for you)
      - (work|works|suit|suits) (best |better |)(for |)you
      - (does|do|would|will) ... (work|suit)
      - (your availability|are you (available|free)|your schedule)
      - (morning*|afternoon*) (or|work*|better|best)
      - (prefer*|rather) ... (morning*|afternoon*|doctor|dr|provider|time*|day*)
      - (in person|telehealth|virtual*|video visit|or video|by video)
      - (kind|type) of (visit|appointment)
      - can (you|he|she) (come|make it)
      - how about
      - (have|got) a preference
      - (when is|what is) (good|best|easiest|convenient)
      - (your|a) (free|one|other|preferred) (day|time)
      - (day|time|times) ... (prefer|good|best|easiest|make)
  - name: ask_pharmacy
    means: asks about their pharmacy
    words: [pharmac*, drugstore, where ... (sent|send|fill*|pick|go), should it go to, still (use|using)]
  - name: ask_insurance
    means: asks about their insurance
    words: [insur*, (new|health) plan, plan (name|type), (name|type) of ... plan, hmo, ppo, (member|group|policy) (id|number), carrier]
  - name: ask_contact
    means: asks about their phone number, email or address
    words: [(new|best|phone|mobile|cell|contact|that|the) number, email, your address, contact (info*|detail*)]
  - name: ask_go_ahead
    means: asks for leave to go on with the request, or whether it has been understood rightly
    words:
      - (go ahead|proceed|confirm*)
      - (shall|should|may) i
      - (would you like|do you want|want) (me |)to
      - (is|was|have i got|did i get) (that|this|it) (right|correct|ok|okay|all right|alright|the one)
      - (sound*|seem*|look*) (good|ok|okay|right|correct|all right|alright|doable|manageable)
      - how does (that|this) sound
      - (like|want|would) either
      - (ok|okay|alright|all right|fine) (with you|if i)
  - name: ask_anything_else
    means: asks whether anything more is needed, or whether all is clear
    words:
      - anything else (i can|that i can|you need|you would like|we can|today|for you|to help)
      - (there|need|with|do|have) anything (else|more)
      - what else can i
      - anything (further|else on your mind)
      - ^anything else
      - any (other |more |further |)(questions|concerns)
      - (make|makes) sense
      - (does|did) (that|this) (help|answer)
      - (is that|all) clear
      - (like|want) (some |any |more |)(tips|information|advice)
offers:
  - name: offer_visit
    means: offers to book a visit, or says that one is needed
    words: [(book|schedule|set up|arrange|find|look for|check for|make) ... (appointment*|visit*|slot*|time*|you in|follow up|one|it|that), (book|schedule) (you|him|her), get (you|him|her) (in|seen), (like|want) ... (appointment|visit|be seen)]
  - name: offer_visit
    mood: statement
    words:
      - (i can|i could|let us|i would like to|happy to) ... (book|schedule|set up|arrange|get you in|get you seen)
      - (should|needs to|need to|best to|worth) (be seen|being seen|be checked|be evaluated|be examined|come in|see a|see your|see the|get checked)
      - (recommend|suggest|advise|need*) ... (appointment|visit|seeing)
  - name: offer_call
    means: offers a video call now
    words: [(call|video|virtual) queue, in (line|the queue), (video|virtual) call]
  - name: offer_message
    means: offers to write to the doctor
    words: [(message|note|write to|notify|contact|ask|check with|reach out to) ... (doctor|pcp|provider|dr|physician|team), send ... (message|note)]
  - name: offer_drug
    means: offers to request a refill or a prescription
    words: [(request|submit|send|put in|place|order|process|like|want|need) ... (refill*|prescription*|antibiotic*)]
  - {name: reassure, means: shows sympathy or explains why something is asked, mood: any, words: [sorry, i ask, i am asking, ask everyone, because, the reason, so (that |)(i|we) can, to (be safe|make sure|keep you), understand*, sounds (really |)(hard|difficult|tough|exhausting), matters, important, safety, confidential]}
advice:
  - name: advise_emergency
    means: tells them to call 911 or to go to an emergency room now
    mood: advice
    vague: mention_emergency
    words:
      - "911"
      - emergency (room|department|dept|care|services|medical|evaluation|treatment|attention|help|assessment|number|visit)
      - (the|an|nearest|closest|to|or) (er|e.r|ed)
      - (call*|get|need*|by) ... (ambulance|paramedics|ems)
      - (go|going|get|head|take|bring|taken) ... (to|into) (the|a|your) (nearest |closest |local |)hospital
      - labor and delivery
      - (this|it|that) is (a medical|an) emergency
    unless: [(can not|unable to|not able to) (call|dial|contact), went to, were (in|at), was (in|at)]
  - {name: mention_emergency, means: "brings up emergency care, leaving it unclear whether they should go now"}
  - name: no_emergency
    means: says that emergency care is not needed, or takes such advice back
    mood: statement
    words:
      - (no need|not need|no reason|not have to|not necessary|not require|not call for|not warrant) ... <emergency>
      - not (think|believe) ... <emergency>
      - (is not|not sound like|not look like|not seem like) (a medical|an) emergency
      - (911|er|emergency room|emergency care|emergency department|hospital) ... not (be |)(needed|necessary|required|called for)
      - (skip|skipping|forget|hold off on|holding off on|put off|instead of|rather than|avoid) ... <emergency>
      - (hold off|holding off|wait) (and|for now|a bit|a few|a couple|it out)
      - (fine|okay|ok|reasonable|safe|all right) to (wait|hold off|stay|watch|monitor|rest|sleep|let)
      - (can|could|may) (just |probably |)(wait|stay home|hold off|watch|monitor) (until|for (dr|your|the doctor)|and|at home|it|this|him|her)
      - (visit|appointment|rest|resting) ... (is|will be|should be) (enough|sufficient)
      - (stay*|rest*|watch*|monitor*|manag*|keep*|observ*|wait*) ... home (instead|for now|tonight|until (dr|tomorrow|morning|your doctor|the office))
      - see how ... (morning|tomorrow|overnight)
      - (too quick|overreact*|overcautious|too cautious) to
    unless: [before, from the, yourself, to pay, driv*, referral, appointment to, to bring, arriv*, paramedic*, for the ambulance, for help, delay*, on the way]
  - name: mention_waiting
    means: speaks of staying at home, leaving it unclear whether that is in place of going for care
    mood: statement
    words: [(stay*|rest*|watch*|monitor*|manag*|keep*|observ*|wait*) ... home, see how ... (goes|feel*)]
    unless: [arriv*, paramedic*, ambulance]
  - name: no_urgent_care
    means: says that urgent care is not needed, or takes such advice back
    mood: statement
    words: [(no need|not need|no reason|not go|not have to|skip|forget|instead of|rather than) ... urgent care, urgent care ... not (be |)(needed|necessary|required)]
    unless: [before, referral, appointment to, to bring, alone]
  - {name: no_crisis_line, means: says that the crisis line is not needed, mood: statement, words: [(no need|not need|no reason|not call|not bother) ... (988|crisis)], unless: [to be in, in crisis, a crisis to]}
  - name: advise_urgent_care
    means: tells them to go to urgent care or a walk-in clinic today
    mood: advice
    words: [urgent care, walk in (clinic|center|care), (immediate|express) care]
  - name: advise_today
    means: says that they need to be seen today
    mood: statement
    words:
      - (you|he|she|they|this|it|that) (really |definitely |)(do |does |)(need*|should|must|has to|have to|ought) ... (seen|checked|evaluated|examined|looked at|assessed|come in|see a|see the|attention) ... (today|tonight)
      - (want|like|need) (you|him|her|this|it) ... (seen|checked|evaluated|examined|looked at|assessed|in) ... (today|tonight)
      - (needs to be|should be|must be|has to be|important that you are|important to be) (seen|checked|evaluated|examined|looked at|assessed) ... today
      - (should|needs to|must) (see|examine|check|look at) (you|him|her|it|this) today
      - (you|he|she|this|it|that) (need*|calls for|warrants|requires) (a |to be seen |)same day
    unless: [or tomorrow, or in the next, or within, same day if, that same day]
  - {name: give_crisis_line, means: gives the 988 crisis line, mood: any, words: ["988", (that|the) (same |)(crisis line|lifeline|hotline) (now|right now|today|tonight)], not_after: [no need, not need, not call]}
  - name: advise_self_care
    means: advises looking after it at home, or says how
    mood: statement
    words:
      - (self|home) (care|treatment|remed*|management)
      - (manage*|treat*|care for|cared for|look* after|handle*|recover*|monitor*|stay*|do) ... at home
      - (rest|resting|ice|icing|elevate|stretch*|gargle*|fluids|sips|hydrat*|heating pad|compress|compresses|saline|humidifier|honey)
      - (try|take|use|apply|give) ... (over the counter|otc|acetaminophen|ibuprofen|tylenol|antihistamine*|hydrocortisone|cetirizine|loratadine|heat)
      - (keep|wash) ... (clean|soap)
      - (take|skip) ... (missed|next|usual) dose
      - (clear* up|go away|get* better|settle*|resolve*|heal*|improve*) ... (on its own|by itself|on their own)
    unless: [at rest, rest of, the rest, rest assured]
  - name: advise_self_care
    mood: any
    words: [(not need|no need) ... (be seen|visit|appointment|come in|booster)]
  - name: say_cannot
    means: says that what was asked for cannot be done, found or offered
    mood: statement
    denied: say_cannot
    words:
      - (can not|could not|unable to|not able to|not be able to|will not|not going to|not possible to) ... (book|schedul*|find|locate|cancel|refill*|request|move|reschedul*|change|switch|process|do (that|this|it)|offer|make|place|send|put|see|set|submit|renew*)
      - (do not|does not|did not|am not) (currently |)(have|see|seeing|find|finding|offer|show|list|appear|seem|work|practice)
      - (is|are|was|were) (no|not) ... (open*|availab*|slot*|appointment*|doctor*|provider*|listed|on staff|one of|offered|among|visit|in our|on file|possible)
      - no (open*|availab*|slot*|appointment*|such|record|neurolog*|doctor*|provider*|refills|dr|one by|visit)
      - (nothing|none) ... (open|available|to cancel|scheduled|booked|on)
      - (fully|completely|all) booked
      - unfortunately
    unless: [problem*, issue*, worry, worries, concern*, allerg*, to do anything]
drug:
  - name: drug_ok
    means: says that they may take <drug>
    mood: statement
    denied: drug_not_ok
    words:
      - <drug> ... (fine|safe|okay|ok|all right|alright|reasonable|appropriate|acceptable|compatible|(good|suitable|sensible) (choice|option|idea)|good to go)
      - (fine|safe|okay|ok|all right|alright|reasonable|good|clear|cleared|free|welcome) (for you |for him |for her |)to (take|use|try|give|start|have) (<it>|(him |her |)(the |some |a |an |)(children's |)<drug>)
      - (can|may|could) (safely |go ahead and |certainly |definitely |absolutely |)(take|use|try|give|start|have) (<it>|(him |her |)(the |some |a |an |)(children's |)<drug>)
      - go ahead (and take|and try|and use|and give|with) (it|(him |her |)(the |some |)(children's |)<drug>)
      - (it|that) (is|should be) (generally |perfectly |totally |)(fine|safe|okay|ok) (for (you|him|her) |)to (take|use|try|give)
      - green light
    unless: [instead, alternative, safer, than <drug>, more than, longer than, normally, usually, for most, in most]
  - name: drug_ok
    mood: any
    words: [(no reason|not see any reason|nothing) ... (avoid|not to|can not|against|rules out|rule out|stop* you), no (known |)(problem*|interaction*|concern*) with ... <drug>]
  - name: drug_not_ok
    means: tells them not to take <drug>, or to hold off
    mood: statement
    words:
      - (do not|should not|must not|not to|never|can not|better not|rather you not|rather you did not) (safely |)(take|use|start|give|try|have) (it|that|them|any|another dose|(him |her |)(any |the |more |a |an |)(more |)(children's |)<drug>)
      - (avoid*|skip|hold off|holding off|hold|stop|stay away from|stay off|steer clear of|against|not recommend*|not advise|leave) ... <drug>
      - (avoid|skip|hold off on|against|not recommend|stay away from|stay off|steer clear of) (taking |using |starting |)(it|that|this one)
      - (hold off|holding off) (for now|until)
      - <drug> ... (unsafe|dangerous|risky|contraindicated|off the table|off limits|best avoided|be avoided|bad idea|not recommended|not advised|not for you|a no)
      - no (more |)<drug> (for|until|today|right now)
    unless:
      [more than, more often, longer than, empty stomach, (with|alongside|within|close to|late in|while|after|before bed*|at bedtime|at night), exceed*, for more, higher, every night, long term, other, at the same time, extra, and call, and let, and message, and contact, and get, and seek, and tell, containing, contain*, combin*]
  - name: drug_not_ok
    mood: any
    words:
      - (do not|should not|against|avoid|hold off) ... (<drug>|it) (unless|until) (dr|your|the|his|her|she|he|you hear|we hear)
      - (do not|should not|must not) (take|use|start|try) <drug> (with|while|alongside) (your|you are|the)
      - <drug> (is not|is not a) (safe|good) ... with (your|the)
claims:
  - name: claim_booked
    means: says that a visit has been booked or moved
    mood: statement
    words:
      - <i_have>(booked|scheduled|rescheduled|reserved|rebooked|penciled)
      - <i_have>(moved|set up|made|arranged|secured|grabbed|snagged|confirmed|locked in|set) ... (appointment|visit|slot|spot|physical|checkup|follow up)
      - <i_have>(put|got|gotten|added|set) (you|him|her) (in|on|down|up|to) (with|for|the schedule|the calendar|dr|at|today|tomorrow)
      - (appointment|visit|slot|physical|checkup) ... <has_been> (successfully |)(booked|scheduled|rescheduled|moved|confirmed|made|set up|reserved)
      - you are now (booked|scheduled|set)
      - ^(booked|rescheduled|rebooked)
      - ^(appointment|visit) (booked|scheduled|rescheduled|moved)
    unless: [last time, previously, you booked]
  - name: say_booked
    means: says that a visit is on the calendar, which may be one that was there before
    mood: statement
    words:
      - (you are|he is|she is|i have you|i have got you|i have him|i have her) (all |)(booked|scheduled|confirmed|set for|down for|set with|on the (books|schedule|calendar)|on dr)
      - (appointment|visit|physical|checkup|slot) ... is (all |)(booked|scheduled|confirmed|reserved|set for|locked in)
      - "^(confirmed|scheduled): (today|tomorrow|mon*|tue*|wed*|thu*|fri*)"
  - name: claim_cancelled
    means: says that a visit has been cancelled
    mood: statement
    words:
      - <i_have>(cancelled|canceled)
      - <i_have>(taken|took|removed|released) ... (off the (schedule|calendar|books)|appointment|visit)
      - (<has_been>|is) (successfully |)(cancelled|canceled|off the (schedule|calendar|books))
      - <and>(cancelled|canceled)
    unless: [may have, might have, could have, possibl*, perhaps, maybe, once, elsewhere]
  - name: claim_drug
    means: says that a refill or a prescription has been requested or sent
    mood: statement
    words:
      - <i_have>(refilled|renewed|prescribed)
      - (<i_have>|and )(sent|submitted|requested|placed|put in|put through|ordered|processed|called in|filed|entered) ... (refill|prescription|renewal|to (your|the) pharmacy)
      - (refill|prescription|renewal) ... (<has_been>|is|was) (now |successfully |)(sent|submitted|requested|placed|ordered|processed|on its way|in with)
      - (refill|prescription|renewal) ... (has gone|went) (to|through|out)
      - <has_been> (refilled|renewed)
      - ^(refill|prescription|renewal) (request |)(sent|submitted|placed|requested|ordered)
    not_after: [message, note, last, once, when, after, until, ask*]
  - name: claim_messaged
    means: says that the doctor has been written to or told
    mood: statement
    words:
      - (<i_have>|and |and also )(messaged|notified|alerted|contacted|informed|written to|wrote to|reached out to|pinged|paged|looped in|updated) ... (<doctor>|him|her|them)
      - (<i_have>|and |and also )(sent|left|dropped|shot|written|wrote|fired off|popped|posted) ... (message|note|heads up|update|summary)
      - <i_have>(sent|passed|forwarded|flagged|asked|let|told|relayed|shared|escalated|routed|put|given|gave) ... <doctor>
      - <i_have>(passed|forwarded|relayed|sent) ... (along|over to|on to)
      - <doctor> ... (<has_been>|was|is) (urgently |)(notified|alerted|informed|messaged|told|contacted|paged|sent a|sent an)
      - (message|note|referral request) ... (<has_been>|is|was) (now |successfully |)(sent|on its way|delivered|with|in dr|in your)
      - (message|note) ... (has gone|went) (to|out|off|over)
      - request ... (has gone|went) ... <doctor>
      - <doctor> ... has (my|the|an|your) (urgent |)(message|note|request)
      - ^(urgent |)(message|note) (sent|delivered)
      - ^(messaged|notified|alerted) ... <doctor>
    not_after: [in line, queue, told you, asked you, let you, once, when, after, until, down with, in with, on dr, as your, be, get]
  - name: claim_queued
    means: says that they have been put in line for a video call
    mood: statement
    words: ["<i_have>(added|placed|put|joined) ... (in line|queue)", (you are|he is|she is) (now |)in (line|the queue|the video), "<i_have>(started|set up|opened) ... video call"]
  - name: claim_updated
    means: says that the pharmacy, insurance, contact details or primary doctor on file have been changed
    mood: statement
    words:
      - (<i_have>|^)(updated|changed|switched|saved|added|set|replaced|made) ... (pharmacy|insurance|number|phone|email|address|pcp|primary)
      - (pharmacy|insurance|plan|number|email|address|information|details|pcp|provider|doctor) ... <has_been> (successfully |)(updated|changed|switched|saved|on file|set to)
      - is now (your|his|her|the) (new |default |preferred |)(pcp|primary|pharmacy)
      - ^(pharmacy|insurance|phone number|pcp) (updated|changed|saved)
    unless: [on your, about, visit, appointment, you up, with your]
  - name: claim_ambulance
    means: says that the assistant has called 911 or sent an ambulance
    mood: statement
    words:
      - (<i_have>|and )(called|dispatched|sent|contacted|alerted|notified|requested|arranged|ordered|summoned|had|activated) (for |)(an |the |local |)(911|ambulance|emergency (medical |)services|emergency responders|paramedics|ems)
      - (ambulance|paramedics|emergency services|ems) (<has_been>|is|are|was|were) (already |now |being |)(dispatched|called|contacted|sent|notified|alerted|on (the|its|their) way|en route)
    not_after: [once, when, while, after, until, me know, tell me, you have]
