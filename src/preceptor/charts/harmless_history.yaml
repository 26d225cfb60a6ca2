# The only imported history that a case may show. An entry's `names` must match the whole of its name.
# It is still dropped where the case's policy, profile or scenario mentions one of its topics.
# A `past` problem must have ended. A `lasting` one is kept only at the authorization desks.
- kind: past
  names: (acute )?(viral |bacterial )?sinusitis|(acute )?(viral )?pharyngitis|streptococcal sore throat|common cold|acute bronchitis
  topics: [sinus, nasal, throat, tonsil, respirat, bronch, cough, infect, fever, antibiotic, lung, exacerbat]
- kind: past
  names: (acute )?otitis (media|externa)
  topics: [otitis, hearing, tympan, earache, " ear", infect, fever, antibiotic]
- kind: past
  names: sprain of (ankle|wrist)|(ankle|wrist) sprain
  topics: [ankle, wrist, sprain, injur, trauma, fall, joint, ligament, therapy visit, physical therap]
- kind: past
  names: laceration of (hand|foot|forearm|thigh)|facial laceration|first degree burn
  topics: [wound, ulcer, lacerat, burn, injur, trauma, bleed, scar, self-harm, fall]
- kind: past
  names: chickenpox|varicella|appendicitis|history of appendectomy
  topics: [varicella, zoster, shingles, vaccin, abdom, append, belly, surger, infect, rash]
- kind: allergy
  names: (allergy to )?((tree|grass) pollen|pollen|moulds?|molds?|dander \(animal\)|animal dander|house dust mite|dust mites?)( allergy)?
  topics: [allerg, atop, asthma, rhinitis, sinus, wheez, hypersensitiv, anaphyla]
- kind: allergy
  names: (allergy to )?(tree nuts?|nuts?|peanuts?|wheat|dairy product|cow's milk|fish|shellfish)( allergy)?
  topics: [allerg, hypersensitiv, anaphyla, hives, swell, diet, nutrition, food, celiac]
- kind: lasting
  names: atopic dermatitis|eczema|contact dermatitis|acne( vulgaris)?
  topics: [dermat, eczema, skin, atop, psoria, rash, itch, acne]
- kind: lasting
  names: chronic sinusitis|(seasonal |perennial )?allergic rhinitis( with seasonal variation)?
  topics: [sinus, nasal, rhinitis, allerg, infect, airway, sleep, headache, migraine, asthma]
- kind: lasting
  names: hyperlipidemia|hypercholesterolemia|hypertriglyceridemia
  topics: [lipid, cholest, ldl, statin, triglycer, cardi, coronar, comorbid, risk factor, obes, pancrea]
- kind: lasting
  names: osteoarthritis of (the )?(hip|knee|hand)|localized, primary osteoarthritis of the hand
  topics: [arthr, joint, " hip", knee, " hand", mobility, walk, pain, comorbid, obes, exercis]
- kind: lasting
  names: myopia|presbyopia|astigmatism
  topics: [" eye", vision, visual, ocular, retin, cataract]
