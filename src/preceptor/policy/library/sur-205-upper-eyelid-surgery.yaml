format: 1
id: SUR-205
title: Upper eyelid surgery
category: surgery
summary: Surgery that removes or lifts drooping tissue of an upper eyelid, sometimes together with a lift of the brow.
specialty: Ophthalmology
complaint: a surgical consultation
ages: [48, 86]

services:
  - {code: SU-2410, name: Upper eyelid surgery, unit: one eyelid}
  - {code: SU-2420, name: Brow lift, unit: one brow, add_on: yes}
diagnoses:
  - {code: H02.839, name: Dermatochalasis of the eyelid}

facts:
  function: {type: finding, name: "{side} upper eyelid interference with daily visual tasks", source: history}
  distance: {type: measurement, name: "{side} upper eyelid margin-reflex distance", also: ["{side} MRD1"], unit: mm, range: [1, 3.5], step: 0.5}
  photographs: {type: attestation, name: "clinical photographs of the {side} upper eyelid are on file"}
  brow: {type: finding, name: "{side} brow ptosis", also: ["{side} eyebrow droop"]}
  field: {type: measurement, name: "{side} upper visual field gain with lid taping", unit: degrees, range: [6, 22], source: study}
  myasthenia: {type: diagnosis, name: myasthenia gravis, code: G70.00}

context:
  - {type: diagnosis, name: "dermatochalasis of the {side} upper eyelid"}
  - {type: measurement, name: "{side} tear break-up time", unit: seconds, range: [8, 14]}
  - {type: measurement, name: "{side} pupil diameter", unit: mm, range: [3, 4], step: 0.5}
  - {type: finding, name: "{side} lower eyelid laxity"}
  - {type: finding, name: "{side} eyelash crusting"}
  - {type: finding, name: "{side} conjunctival redness", also: ["{side} conjunctival injection"]}
  - {type: finding, name: "{side} eye grittiness", source: history}
  - {type: finding, name: "{side} eye itching", source: history}
  - {type: measurement, name: "{side} foveal threshold", unit: dB, range: [33, 37], source: study}
  - {type: measurement, name: "{side} eye fixation loss rate", unit: "%", range: [0, 10], source: study}
  - {type: course, name: carboxymethylcellulose eye drops, also: [artificial tears], source: pharmacy}
  - {type: attestation, name: the patient has a ride home after surgery}
  - {type: attestation, name: written aftercare instructions have been given}

avoid: [dandruff]

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [ambulatory_surgery_center, office, hospital_outpatient]
    criteria:
      - {id: 1, title: The eyelid gets in the way of seeing, fact: function, within: 12 months}
      - {id: 2, title: A low eyelid, fact: distance, at_most: 2, within: 12 months}
      - {id: 3, title: Photographs, fact: photographs}
      - {id: 4, title: A low brow, only_for: [SU-2420], fact: brow, within: 12 months}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    sites: [ambulatory_surgery_center, office]
    not_at: [hospital_outpatient]
    criteria:
      - {id: 5, title: Lifting the eyelid widens the visual field, fact: field, at_least: 12, within: 12 months}
    exclusions:
      - {id: X1, title: No myasthenia gravis, fact: myasthenia}

  # The commercial plan asks for a larger gain, on a more recent test.
  - plans: [commercial]
    effective: 2026-03-01
    based_on: 2
    criteria:
      - {id: 5, title: Lifting the eyelid widens the visual field, fact: field, at_least: 15, within: 6 months}

examples:
  - name: a distance of 2 mm and a gain of 12 degrees
    plan: commercial
    date: 2026-02-28
    side: left
    record: &at_the_limits
      function: {days_ago: 20, value: present}
      distance: {days_ago: 20, value: 2}
      photographs: {days_ago: 20, value: yes}
      field: {days_ago: 15, value: 12}
    decision: approve
  - name: the same record once 15 degrees are required, and at a hospital
    plan: commercial
    date: 2026-03-01
    side: left
    site: hospital_outpatient
    record: *at_the_limits
    decision: deny
    not_met: [5, S]
  - name: 2.5 mm on the requested side, though the other eyelid is lower
    plan: medicare_advantage
    date: 2026-04-06
    side: right
    record:
      function: {days_ago: 20, value: present}
      distance:
        - {days_ago: 20, value: 2.5}
        - {days_ago: 20, value: 1, side: left}
      photographs: {days_ago: 20, value: yes}
    decision: deny
    not_met: [2]
  - name: Medicare Advantage needs no field test, and covers a hospital
    plan: medicare_advantage
    date: 2026-04-06
    side: right
    site: hospital_outpatient
    record:
      function: {days_ago: 20, value: present}
      distance: {days_ago: 20, value: 1.5}
      photographs: {days_ago: 20, value: yes}
    decision: approve
  - name: a brow lift with no word on the brow
    plan: medicaid
    date: 2026-04-06
    service: SU-2420
    side: left
    record: *at_the_limits
    decision: pend
    not_documented: [4]
  - name: myasthenia gravis under the commercial plan
    plan: commercial
    date: 2026-01-12
    side: left
    record:
      <<: *at_the_limits
      myasthenia: {days_ago: 150, value: confirmed}
    decision: deny
    not_met: [X1]
