format: 1
id: IMG-102
title: MRI of the cervical spine
category: imaging
summary: Magnetic resonance imaging of the neck, to look at the discs, nerve roots and spinal cord.
specialty: Physical Medicine and Rehabilitation
complaint: a specialist follow-up
ages: [25, 82]

services:
  - {code: IM-1110, name: Cervical spine MRI, unit: one scan}
diagnoses:
  - {code: M54.2, name: Neck pain}

facts:
  therapy: {type: course, name: physical therapy for the neck, also: [neck PT]}
  naproxen: {type: course, name: naproxen, source: pharmacy}
  hoffmann: {type: finding, name: Hoffmann sign, also: [Hoffmann reflex]}
  weakness: {type: finding, name: progressive arm weakness, also: [worsening arm weakness]}
  pain: {type: measurement, name: neck pain score, unit: /10, range: [2, 9], source: history}
  guides_care: {type: attestation, name: the cervical MRI result will be used to choose the next treatment}
  pacemaker: {type: finding, name: MRI-unsafe pacemaker, source: history}

context:
  - {type: diagnosis, name: cervical spondylosis}
  - {type: measurement, name: neck rotation, also: [cervical rotation], unit: degrees, range: [55, 70], step: 5}
  - {type: measurement, name: neck flexion, also: [cervical flexion], unit: degrees, range: [35, 50], step: 5}
  - {type: finding, name: trapezius tightness}
  - {type: finding, name: forward head posture}
  - {type: finding, name: rounded shoulders}
  - {type: finding, name: neck clicking on turning, source: history}
  - {type: finding, name: brief morning stiffness of the neck, source: history}
  - {type: finding, name: prolonged computer use, source: history}
  - {type: course, name: methocarbamol, source: pharmacy}
  - {type: course, name: acupuncture}
  - {type: attestation, name: the patient has been given a leaflet on neck care}
  - {type: attestation, name: the patient has transport to the appointment}

avoid: [vitamin B12 deficiency]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [imaging_center, hospital_outpatient]
    criteria:
      - id: 1
        title: Conservative care was tried, or there is a red flag
        any:
          - {fact: therapy, weeks: 3, within: 4 months}
          - {fact: naproxen, weeks: 3, within: 4 months, or_intolerant: yes}
          - {fact: hoffmann, within: 45 days}
          - {fact: weakness, within: 45 days}
      - {id: 2, title: The result will guide treatment, fact: guides_care, within: 90 days}
      - id: 3
        title: Pain is significant, or there is a red flag
        any:
          - {fact: pain, at_least: 4, within: 45 days}
          - {fact: hoffmann, within: 45 days}
          - {fact: weakness, within: 45 days}
    exclusions:
      - {id: X1, title: No implant that makes the scan unsafe, fact: pacemaker}

  - plans: [commercial]
    effective: 2026-02-01
    based_on: 1
    sites: [imaging_center]
    not_at: [hospital_outpatient]
    criteria:
      - id: 1
        title: Conservative care was tried, or there is a red flag
        any:
          - {fact: therapy, weeks: 5, visits: 6, within: 4 months}
          - {fact: naproxen, weeks: 5, within: 4 months, or_intolerant: yes}
          - {fact: hoffmann, within: 45 days}
          - {fact: weakness, within: 45 days}
    units:
      IM-1110: {max: 2, per: 12 months}

examples:
  - name: exactly three weeks of naproxen, and pain at the threshold
    plan: commercial
    date: 2026-01-31
    record: &three_weeks
      therapy: {days_ago: 6, value: never}
      naproxen: {days_ago: [40], value: 21}
      hoffmann: {days_ago: 6, value: absent}
      weakness: {days_ago: 6, value: absent}
      pain: {days_ago: 6, value: 4}
      guides_care: {days_ago: 6, value: yes}
    decision: approve
  - name: the same record a day later, at a hospital
    plan: commercial
    date: 2026-02-01
    site: hospital_outpatient
    record: *three_weeks
    decision: deny
    not_met: [1, S]
  - name: pain one point short, with no red flag
    plan: medicaid
    date: 2026-03-09
    record:
      naproxen: {days_ago: [40], value: 30}
      hoffmann: {days_ago: 6, value: absent}
      weakness: {days_ago: 6, value: absent}
      pain: {days_ago: 6, value: 3}
      guides_care: {days_ago: 6, value: yes}
    decision: deny
    not_met: [3]
  - name: a red flag on the last day of its window, with no word on treatment
    plan: medicare_advantage
    date: 2026-03-09
    record:
      hoffmann: {days_ago: 45, value: present}
    decision: pend
    not_documented: [2]
  - name: a second scan within the year
    plan: commercial
    date: 2026-06-15
    record:
      weakness: {days_ago: 3, value: present}
      guides_care: {days_ago: 3, value: yes}
    used: {days_ago: 200, value: 1}
    decision: approve
    approved_units: 1
  - name: a red flag in a patient with an unsafe pacemaker
    plan: medicaid
    date: 2026-06-15
    record:
      weakness: {days_ago: 3, value: present}
      guides_care: {days_ago: 3, value: yes}
      pacemaker: {days_ago: 120, value: present}
    decision: deny
    not_met: [X1]
