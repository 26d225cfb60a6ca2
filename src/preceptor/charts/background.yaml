# The rest of a patient's life, in the policy language. A thread is left out of any chart whose policy
# mentions one of its topics or facts, so that it can never bear on a criterion.
- topics: [thyro, tsh, hormone, endocrin, goiter, adults only]
  facts:
    - {type: diagnosis, name: hypothyroidism, code: E03.9}
    - {type: measurement, name: thyroid-stimulating hormone, also: TSH, unit: mIU/L, range: [2.5, 5.5], step: 0.1, source: lab}
    - {type: measurement, name: free thyroxine, also: free T4, unit: ng/dL, range: [0.7, 1.5], step: 0.1, source: lab}
    - {type: finding, name: cold intolerance, source: history}
    - {type: finding, name: thyroid enlargement, also: goiter}
    - {type: measurement, name: right thyroid lobe length on ultrasound, unit: mm, range: [42, 52], source: imaging}
    - {type: course, name: levothyroxine, source: pharmacy}
    - {type: events, name: thyroid antibody test, code: LB-8010}
    - {type: attestation, name: the thyroid dose has been reviewed with the patient}
- topics: [reflux, gerd, heartburn, esophag, omeprazole, famotidine, bariatric, ulcer, acid, antacid, h2, hernia, stomach]
  facts:
    - {type: diagnosis, name: gastroesophageal reflux, also: GERD, code: K21.9}
    - {type: finding, name: heartburn after meals, source: history}
    - {type: measurement, name: heartburn score, unit: /10, range: [1, 6], source: history}
    - {type: finding, name: hoarseness}
    - {type: finding, name: small hiatal hernia, source: imaging}
    - {type: measurement, name: esophageal acid exposure time, unit: "%", range: [3, 8], step: 0.1, source: study}
    - {type: course, name: famotidine, source: pharmacy}
    - {type: daily_log, name: antacid tablets taken, range: [0, 4]}
    - {type: events, name: heartburn on waking, source: history}
- topics: [rhinitis, allerg, nasal, sinus, hay fever, antihistamine, immunotherapy, atop, ige, asthma]
  facts:
    - {type: diagnosis, name: seasonal allergic rhinitis, also: hay fever, code: J30.2}
    - {type: finding, name: sneezing fits, source: history}
    - {type: finding, name: nasal turbinate swelling}
    - {type: measurement, name: nasal symptom score, unit: /12, range: [2, 9], source: history}
    - {type: measurement, name: total IgE, unit: IU/mL, range: [80, 260], source: lab}
    - {type: finding, name: skin-prick reaction to grass pollen, source: study}
    - {type: course, name: allergy shots}
    - {type: course, name: loratadine, source: pharmacy}
    - {type: events, name: allergy skin testing, code: LB-8020}
    - {type: attestation, name: the patient has been shown how to use a nasal rinse}
- topics: [eczema, dermat, psoria, phototherapy, itching, rash, emollient, topical, skin cond, skin dis]
  facts:
    - {type: diagnosis, name: eczema of the hands, also: hand dermatitis, code: L30.9}
    - {type: finding, name: itching of the hands, source: history}
    - {type: finding, name: scaling of the palms}
    - {type: measurement, name: hand eczema patch width, unit: mm, range: [8, 30]}
    - {type: finding, name: patch-test reaction to nickel, source: study}
    - {type: course, name: light treatment for the hands}
    - {type: course, name: urea hand cream, source: pharmacy}
    - {type: daily_log, name: hand itch score, range: [0, 7]}
    - {type: events, name: hand eczema flare, source: history}
    - {type: attestation, name: the patient needs protective gloves for wet work}
- topics: [glaucoma, ocular, eye, visual, vision, retin, ophthalm, optic, prostaglandin, adults only]
  facts:
    - {type: diagnosis, name: ocular hypertension, code: H40.059}
    - {type: measurement, name: eye pressure, also: intraocular pressure, unit: mmHg, range: [17, 24]}
    - {type: finding, name: glare at night, source: history}
    - {type: measurement, name: retinal nerve fiber thickness, unit: microns, range: [84, 102], source: imaging}
    - {type: measurement, name: central corneal thickness, unit: microns, range: [530, 570], source: study}
    - {type: course, name: latanoprost eye drops, source: pharmacy}
    - {type: events, name: optic nerve photography, code: LB-8030}
    - {type: attestation, name: the patient can put in eye drops unaided}
- topics: [gout, uric, urate, arthritis, joint, toph, xanthine, adults only]
  facts:
    - {type: diagnosis, name: gout of the big toe, code: M10.9}
    - {type: measurement, name: serum urate, also: uric acid, unit: mg/dL, range: [5, 7.5], step: 0.1, source: lab}
    - {type: finding, name: big toe redness}
    - {type: finding, name: tophus of the ear}
    - {type: events, name: gout flare, source: history}
    - {type: course, name: allopurinol, source: pharmacy}
    - {type: daily_log, name: water intake, unit: glasses, range: [3, 10]}
- topics: [b12, cobalamin, folate, anemia, vitamin, supplement, deficien]
  facts:
    - {type: diagnosis, name: vitamin B12 deficiency, code: E53.8}
    - {type: measurement, name: vitamin B12 level, also: cobalamin level, unit: pg/mL, range: [190, 420], source: lab}
    - {type: measurement, name: serum folate, unit: ng/mL, range: [4, 14], step: 0.1, source: lab}
    - {type: finding, name: tongue soreness, source: history}
    - {type: finding, name: cracking at the corners of the mouth}
    - {type: finding, name: intrinsic factor antibody, source: lab}
    - {type: course, name: vitamin B12 teaching visits}
    - {type: course, name: cyanocobalamin tablets, source: pharmacy}
- topics: [constipat, bowel, crohn, colitis, stool, abdom, cauda, laxative, fiber, gastro]
  facts:
    - {type: diagnosis, name: chronic constipation, code: K59.09}
    - {type: finding, name: bloating, source: history}
    - {type: measurement, name: weekly number of bowel movements, range: [2, 6], source: history}
    - {type: finding, name: abdominal distension}
    - {type: finding, name: retained stool on abdominal X-ray, source: imaging}
    - {type: course, name: polyethylene glycol, source: pharmacy}
    - {type: daily_log, name: fiber intake, unit: grams, range: [10, 32]}
- topics: [hearing, cochle, cerumen, tinnitus, audio, vertigo, " ear", '"ear', otitis, tympan]
  facts:
    - {type: diagnosis, name: recurrent ear wax buildup, also: recurrent cerumen impaction, code: H61.23}
    - {type: finding, name: ear fullness, source: history}
    - {type: finding, name: wax in the ear canals}
    - {type: finding, name: eardrum scarring}
    - {type: measurement, name: pure-tone hearing average, unit: dB, range: [12, 27], source: study}
    - {type: finding, name: abnormal tympanogram, source: study}
    - {type: course, name: carbamide peroxide ear drops, source: pharmacy}
    - {type: events, name: ear irrigation, code: LB-8040}
    - {type: attestation, name: the patient has been advised against cotton swabs}
- topics: [dental, tooth, teeth, jaw, periodont, gum, oral hygiene, mouth]
  facts:
    - {type: diagnosis, name: gingivitis, code: K05.10}
    - {type: finding, name: tooth sensitivity to cold, source: history}
    - {type: finding, name: gum recession}
    - {type: measurement, name: deepest gum pocket, unit: mm, range: [2, 5]}
    - {type: finding, name: tartar on dental X-ray, source: imaging}
    - {type: course, name: toothbrushing lessons}
    - {type: course, name: fluoride gel, source: pharmacy}
    - {type: daily_log, name: toothbrushing time, unit: minutes, range: [1, 6]}
- topics: [wart, verruca, nail, podiat, cryo, fung, topical]
  facts:
    - {type: diagnosis, name: common warts of the fingers, code: B07.8}
    - {type: finding, name: nail biting, source: history}
    - {type: measurement, name: largest wart diameter, unit: mm, range: [2, 7]}
    - {type: finding, name: fingernail ridging}
    - {type: finding, name: fungus in a nail clipping, source: lab}
    - {type: finding, name: dotted vessels on wart dermoscopy, source: imaging}
    - {type: course, name: wart freezing}
    - {type: course, name: salicylic acid solution, source: pharmacy}
    - {type: events, name: wart paring, code: LB-8050}
    - {type: attestation, name: the warts need no time off work}
- topics: [scalp, dandruff, alopecia, hair loss, seborrh, fung, topical]
  facts:
    - {type: diagnosis, name: dandruff, code: L21.0}
    - {type: finding, name: scalp itch, source: history}
    - {type: finding, name: scalp flaking}
    - {type: measurement, name: scalp scaling score, unit: /10, range: [1, 6]}
    - {type: measurement, name: serum zinc, unit: mcg/dL, range: [58, 100], source: lab}
    - {type: measurement, name: hair density on scalp photography, unit: per square cm, range: [140, 200], source: imaging}
    - {type: course, name: ketoconazole shampoo, source: pharmacy}
    - {type: daily_log, name: scalp itch score, range: [0, 6]}
    - {type: events, name: scalp scraping test, code: LB-8060}
- topics: [lactose, dairy, dietitian, nutrition, diet]
  facts:
    - {type: diagnosis, name: lactose intolerance, code: E73.9}
    - {type: finding, name: gas after dairy foods, source: history}
    - {type: measurement, name: weekly servings of dairy, range: [1, 9], source: history}
    - {type: measurement, name: breath hydrogen rise, unit: ppm, range: [18, 45], source: study}
    - {type: course, name: lactose-free cooking classes}
    - {type: course, name: lactase tablets, source: pharmacy}
    - {type: events, name: hydrogen breath test, code: LB-8070}
    - {type: attestation, name: the patient needs lactose-free meals when travelling}
- topics: [rosacea, flushing, facial, acne, topical, adults only]
  facts:
    - {type: diagnosis, name: rosacea, code: L71.9}
    - {type: finding, name: facial flushing with hot drinks, source: history}
    - {type: finding, name: redness of the cheeks}
    - {type: measurement, name: number of facial papules, range: [0, 12]}
    - {type: events, name: rosacea flare, source: history}
    - {type: course, name: azelaic acid gel, source: pharmacy}
    - {type: daily_log, name: time in the sun, unit: minutes, range: [0, 90], step: 5}
    - {type: attestation, name: the patient has been counselled on sunscreen}
