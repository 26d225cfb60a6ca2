format: 1
id: BEH-602
title: Partial hospital program
category: behavioral
summary: Structured psychiatric treatment during the day, with the patient going home each night.
specialty: Psychiatry
complaint: a treatment review
ages: [19, 76]

services:
  - {code: BH-6110, name: Psychiatric partial hospital day, unit: one day}
diagnoses:
  - {code: F33.9, name: Recurrent major depressive disorder}
  - {code: F31.9, name: Bipolar disorder}

facts:
  avoids_admission: {type: attestation, name: the patient would need inpatient psychiatric care without this program}
  hours: {type: measurement, name: planned weekly program time, also: [scheduled weekly program time], unit: hours, range: [15, 30]}
  certified_plan: {type: attestation, name: an individual treatment plan has been certified, by: a physician}
  phq9: {type: measurement, name: PHQ-9 score, also: [PHQ-9 total], range: [10, 24]}
  emergency_visits: {type: events, name: psychiatric emergency care, also: [emergency mental health care], code: BH-6190}
  sleep: {type: daily_log, name: sleep time, also: [sleep duration], unit: hours, range: [2, 8], step: 0.5}
  withdrawal: {type: finding, name: signs of alcohol withdrawal}

context:
  - {type: diagnosis, name: mood disorder}
  - {type: measurement, name: body weight, unit: kg, range: [72, 76], step: 0.5}
  - {type: measurement, name: daily number of cups of coffee, range: [1, 3], source: history}
  - {type: finding, name: good eye contact}
  - {type: finding, name: neat grooming}
  - {type: finding, name: soft speech}
  - {type: finding, name: financial stress, also: [money worries], source: history}
  - {type: finding, name: family support, source: history}
  - {type: finding, name: stable housing, source: history}
  - {type: course, name: lamotrigine, source: pharmacy}
  - {type: daily_log, name: time spent outdoors, unit: minutes, range: [10, 60], step: 5}
  - {type: attestation, name: the patient has transport to the program}
  - {type: attestation, name: the patient needs vegetarian meals at the program}

avoid: [rosacea]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [behavioral_health_facility, hospital_outpatient]
    criteria:
      - {id: 1, title: The program takes the place of an admission, fact: avoids_admission}
      - {id: 2, title: The program is intensive enough, fact: hours, at_least: 20}
      - {id: 3, title: There is a certified treatment plan, fact: certified_plan}
    units:
      # The cap is for one request. More days may be asked for at the next review.
      BH-6110: {max: 20}

  - plans: [commercial]
    effective: 2025-06-01
    based_on: 1
    criteria:
      - id: 4
        title: The illness is acute
        any:
          - {fact: emergency_visits, at_least: 2, within: 90 days}
          - all:
              - {fact: phq9, at_least: 15, within: 21 days}
              - {fact: sleep, at_most: 4, days: 7, out_of: 14, within: 45 days}
    units:
      BH-6110: {max: 15}

  - plans: [commercial]
    effective: 2026-03-01
    based_on: 2
    criteria:
      # Withdrawal needs medical care first, so the chart must say that it is absent.
      - id: 5
        title: Checked and free of alcohol withdrawal
        not: {fact: withdrawal, within: 21 days}

examples:
  - name: exactly 20 hours a week
    plan: medicare_advantage
    date: 2026-04-06
    units: 20
    record:
      avoids_admission: {days_ago: 2, value: yes}
      hours: {days_ago: 2, value: 20}
      certified_plan: {days_ago: 2, value: yes}
    decision: approve
    approved_units: 20
  - name: one hour a week short
    plan: medicaid
    date: 2026-04-06
    units: 10
    record:
      avoids_admission: {days_ago: 2, value: yes}
      hours: {days_ago: 2, value: 19}
      certified_plan: {days_ago: 2, value: yes}
    decision: deny
    not_met: [2]
  - name: score and short sleep at their thresholds, with more days asked for than allowed
    plan: commercial
    date: 2026-02-27
    units: 20
    record: &short_sleep
      avoids_admission: {days_ago: 2, value: yes}
      hours: {days_ago: 2, value: 25}
      certified_plan: {days_ago: 2, value: yes}
      phq9: {days_ago: 2, value: 15}
      sleep: {days_ago: 3, value: {4: 7, 6: 7}}
    decision: partial
    approved_units: 15
  - name: the same record once a check for withdrawal is required
    plan: commercial
    date: 2026-03-01
    units: 15
    record: *short_sleep
    decision: pend
    not_documented: [5]
  - name: one short night too few, and only one emergency visit
    plan: commercial
    date: 2026-04-06
    units: 15
    record:
      avoids_admission: {days_ago: 2, value: yes}
      hours: {days_ago: 2, value: 25}
      certified_plan: {days_ago: 2, value: yes}
      phq9: {days_ago: 2, value: 22}
      sleep: {days_ago: 3, value: {4: 6, 6: 8}}
      emergency_visits: {days_ago: [20]}
      withdrawal: {days_ago: 2, value: absent}
    decision: deny
    not_met: [4]
