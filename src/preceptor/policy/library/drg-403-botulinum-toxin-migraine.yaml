format: 1
id: DRG-403
title: Botulinum toxin for chronic migraine
category: drug
summary: One session of onabotulinumtoxinA injections into the muscles of the head and neck, to prevent migraine.
specialty: Neurology
complaint: a treatment review
ages: [20, 72]
physician_review: yes

services:
  - {code: J0585, name: OnabotulinumtoxinA injection, unit: one unit of toxin}
diagnoses:
  - {code: G43.909, name: Migraine}

facts:
  diary: {type: daily_log, name: headache duration, also: [time with headache], unit: hours, range: [0, 10]}
  nausea: {type: finding, name: nausea during headaches, source: history}
  light: {type: finding, name: light sensitivity during headaches, also: [photophobia during headaches], source: history}
  topiramate: {type: course, name: topiramate, also: [Topamax], source: pharmacy}
  propranolol: {type: course, name: propranolol, also: [Inderal], source: pharmacy}
  amitriptyline: {type: course, name: amitriptyline, source: pharmacy}
  myasthenia: {type: diagnosis, name: myasthenia gravis, code: G70.00}

context:
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: measurement, name: neck rotation, also: [cervical rotation], unit: degrees, range: [60, 80], step: 5}
  - {type: measurement, name: weekly number of exercise sessions, range: [1, 4], source: history}
  - {type: finding, name: teeth grinding, also: [bruxism], source: history}
  - {type: finding, name: stress at home, source: history}
  - {type: finding, name: skipped meals, source: history}
  - {type: finding, name: trouble falling asleep, source: history}
  - {type: finding, name: trapezius tenderness}
  - {type: finding, name: occipital tenderness, also: [tenderness at the back of the head]}
  - {type: finding, name: forward head posture}
  - {type: course, name: sumatriptan, source: pharmacy}
  - {type: daily_log, name: caffeine intake, unit: mg, range: [50, 200], step: 25}
avoid: [ocular hypertension]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [office]
    criteria:
      - {id: 1, title: Long headaches on at least half of days, fact: diary, at_least: 4, days: 15, out_of: 30, within: 90 days}
      - id: 2
        title: The headaches have a feature of migraine
        any:
          - {fact: nausea}
          - {fact: light}
      - id: 3
        title: One preventive drug was tried
        any:
          - {fact: topiramate, weeks: 8, within: 2 years, or_intolerant: yes}
          - {fact: propranolol, weeks: 8, within: 2 years, or_intolerant: yes}
          - {fact: amitriptyline, weeks: 8, within: 2 years, or_intolerant: yes}
    units:
      J0585: {max: 155, each: 155}

  - plans: [commercial]
    effective: 2026-02-01
    based_on: 1
    criteria:
      - id: 3
        title: Two preventive drugs were tried
        at_least: 2
        of:
          - {fact: topiramate, weeks: 8, within: 2 years, or_intolerant: yes}
          - {fact: propranolol, weeks: 8, within: 2 years, or_intolerant: yes}
          - {fact: amitriptyline, weeks: 8, within: 2 years, or_intolerant: yes}
    exclusions:
      - {id: X1, title: No myasthenia gravis, fact: myasthenia}

examples:
  - name: exactly 4 hours on exactly 15 days, after one preventive
    plan: commercial
    date: 2026-01-30
    units: 155
    record: &one_preventive
      diary: {days_ago: 3, value: {4: 15, 0: 15}}
      nausea: {days_ago: 7, value: present}
      topiramate: {days_ago: [150, 122], value: 28}
      propranolol: {days_ago: 7, value: never}
      amitriptyline: {days_ago: 7, value: never}
    decision: approve
    approved_units: 155
  - name: only 14 days reach 4 hours
    plan: medicare_advantage
    date: 2026-03-02
    units: 155
    record:
      diary: {days_ago: 3, value: {8: 14, 3: 6, 0: 10}}
      light: {days_ago: 7, value: present}
      propranolol: {days_ago: 100, value: intolerant}
    decision: deny
    not_met: [1]
  - name: one preventive once the commercial plan asks for two
    plan: commercial
    date: 2026-02-01
    units: 155
    record: *one_preventive
    decision: deny
    not_met: [3]
  - name: no headache log was sent
    plan: commercial
    date: 2026-03-02
    units: 155
    record:
      light: {days_ago: 7, value: present}
      topiramate: {days_ago: 200, value: intolerant}
      amitriptyline: {days_ago: [120, 90], value: 30}
    decision: pend
    not_documented: [1]
  - name: a whole 200-unit vial asked for
    plan: medicaid
    date: 2026-03-02
    units: 200
    record: *one_preventive
    decision: partial
    approved_units: 155
  - name: myasthenia gravis
    plan: commercial
    date: 2026-03-02
    units: 155
    record:
      diary: {days_ago: 3, value: {6: 20, 0: 10}}
      light: {days_ago: 7, value: present}
      topiramate: {days_ago: 200, value: intolerant}
      amitriptyline: {days_ago: [120, 90], value: 30}
      myasthenia: {days_ago: 60, value: confirmed}
    decision: deny
    not_met: [X1]
