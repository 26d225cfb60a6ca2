# Every part of this fictional policy is an example to replace. The language is described in docs/policies.md.
format: 1
id: OWN-101
title: Radiofrequency treatment of the knee
category: surgery
summary: Heat treatment of the nerves around the knee, for lasting arthritis pain that simpler care has not eased.
specialty: Pain Medicine
complaint: trouble walking
ages: [40, 85]

services:
  - {code: OW-1010, name: Radiofrequency treatment of the knee nerves, unit: one session}
diagnoses:
  - {code: M17.9, name: Osteoarthritis of the knee}

facts:
  pain: {type: measurement, name: "{side} knee pain score", unit: /10, range: [1, 10], source: history}
  narrowing: {type: finding, name: "{side} knee joint space narrowing", source: imaging}
  therapy: {type: course, name: "physical therapy for the {side} knee"}
  naproxen: {type: course, name: naproxen, source: pharmacy}
  infection: {type: finding, name: "skin infection over the {side} knee"}

# Part of the same problem, but no part of any rule. Charts mix these in with the facts.
context:
  - {type: diagnosis, name: "osteoarthritis of the {side} knee"}
  - {type: measurement, name: "{side} knee flexion", unit: degrees, range: [95, 130], step: 5}
  - {type: finding, name: "{side} knee crepitus"}
  - {type: finding, name: "{side} knee Baker cyst", source: imaging}
  - {type: course, name: glucosamine, source: pharmacy}

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2026-01-01
    sites: [office, ambulatory_surgery_center]
    not_at: [hospital_outpatient]
    criteria:
      - id: 1
        title: Painful arthritis
        all:
          - {fact: pain, at_least: 6, within: 60 days}
          - {fact: narrowing, within: 12 months}
      - id: 2
        title: Simpler care was tried
        any:
          - {fact: therapy, weeks: 6, visits: 8, within: 6 months}
          - {fact: naproxen, weeks: 8, within: 6 months, or_intolerant: yes}
    exclusions:
      - {id: X1, title: No infection at the site, fact: infection, within: 30 days}
    units:
      OW-1010: {max: 2, per: 12 months}

  - plans: [commercial]
    effective: 2026-07-01
    based_on: 1
    criteria:
      - id: 1
        title: Painful arthritis
        all:
          - {fact: pain, at_least: 7, within: 60 days}
          - {fact: narrowing, within: 12 months}

# Work these out from the policy's source document, not from the rules above.
examples:
  - name: pain at the threshold, after eight weeks of naproxen
    plan: commercial
    date: 2026-03-02
    side: left
    record: &at_the_threshold
      pain: {days_ago: 10, value: 6}
      narrowing: {days_ago: 100, value: present}
      naproxen: {days_ago: [90, 62], value: 28}
    decision: approve
  - name: the same record under the stricter version
    plan: commercial
    date: 2026-07-01
    side: left
    record: *at_the_threshold
    decision: deny
    not_met: [1]
  - name: the X-ray is of the other knee
    plan: medicaid
    date: 2026-08-03
    side: right
    record:
      pain: {days_ago: 60, value: 8}
      narrowing: {days_ago: 30, value: present, side: left}
      therapy: {days_ago: [70, 64, 58, 52, 46, 40, 34, 29]}
    decision: pend
    not_documented: [1]
  - name: two sessions asked for, with one already paid
    plan: medicare_advantage
    date: 2026-03-02
    side: left
    units: 2
    record: *at_the_threshold
    used: {days_ago: 200, value: 1}
    decision: partial
    approved_units: 1
