format: 1
id: SUR-202
title: Total hip replacement
category: surgery
summary: Surgery that replaces the worn surfaces of a hip joint with an implant, as a treatment for arthritis.
specialty: Orthopedic Surgery
complaint: a discussion of treatment options
ages: [45, 85]

services:
  - {code: SU-2110, name: Total hip replacement, unit: one hip}
diagnoses:
  - {code: M16.9, name: Osteoarthritis of the hip}

facts:
  grade: {type: measurement, name: "{side} hip Kellgren-Lawrence grade", also: ["{side} hip KL grade"], range: [1, 4], source: imaging}
  pain: {type: finding, name: "{side} hip pain", source: history}
  function: {type: finding, name: "loss of {side} hip function in daily activities", source: history}
  therapy: {type: course, name: "physical therapy for the {side} hip", also: ["{side} hip PT"]}
  meloxicam: {type: course, name: meloxicam, also: [Mobic], source: pharmacy}
  bmi: {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [32, 48], step: 0.5}
  infection: {type: finding, name: "skin infection over the {side} hip"}

context:
  - {type: measurement, name: "{side} hip flexion", unit: degrees, range: [100, 115], step: 5}
  - {type: measurement, name: "{side} hip internal rotation", unit: degrees, range: [20, 30], step: 5}
  - {type: measurement, name: "{side} hip abduction", unit: degrees, range: [30, 40], step: 5}
  - {type: measurement, name: leg length difference, unit: mm, range: [2, 6]}
  - {type: finding, name: "{side} hip crepitus"}
  - {type: finding, name: "{side} hamstring tightness"}
  - {type: finding, name: "{side} hip clicking", source: history}
  - {type: finding, name: "brief morning stiffness of the {side} hip", source: history}
  - {type: measurement, name: "{side} femoral neck-shaft angle", unit: degrees, range: [126, 132], source: imaging}
  - {type: finding, name: "bone island in the {side} femur", source: imaging}
  - {type: course, name: glucosamine, source: pharmacy}
  - {type: course, name: preoperative teaching visits}

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [hospital_outpatient, ambulatory_surgery_center, inpatient_hospital]
    criteria:
      - {id: 1, title: Arthritis on imaging, fact: grade, at_least: 2}
      - id: 2
        title: Pain and loss of function
        all:
          - {fact: pain, within: 12 months}
          - {fact: function, within: 12 months}
      - id: 3
        title: Non-surgical care was tried
        any:
          - {fact: therapy, weeks: 8}
          - {fact: meloxicam, weeks: 8, or_intolerant: yes}
    exclusions:
      - {id: X1, title: No infection at the surgical site, fact: infection, within: 21 days}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - id: 1
        title: Arthritis on imaging
        any:
          - {fact: grade, at_least: 4, within: 18 months}
          - all:
              - {fact: grade, at_least: 3, within: 18 months}
              - {fact: age, at_least: 55}
      - {id: 4, title: Body mass index, fact: bmi, at_most: 42, within: 6 months}

  # Commercial members' non-surgical care must now be longer, and recent.
  - plans: [commercial]
    effective: 2026-07-01
    based_on: 2
    criteria:
      - id: 3
        title: Non-surgical care was tried
        any:
          - {fact: therapy, weeks: 10, visits: 6, within: 9 months}
          - {fact: meloxicam, weeks: 10, within: 9 months, or_intolerant: yes}

examples:
  - name: grade 3 at age 55, a BMI of 42 and exactly eight weeks of therapy
    plan: commercial
    date: 2026-06-30
    side: right
    age: 55
    record: &at_the_limits
      grade: {days_ago: 60, value: 3}
      pain: {days_ago: 14, value: present}
      function: {days_ago: 14, value: present}
      therapy: {days_ago: [75, 64, 53, 42, 31, 20]}
      meloxicam: {days_ago: 14, value: never}
      bmi: {days_ago: 14, value: 42}
    decision: approve
  - name: grade 3 at age 54
    plan: commercial
    date: 2026-06-30
    side: right
    age: 54
    record: *at_the_limits
    decision: deny
    not_met: [1]
  - name: eight weeks of therapy is too short once ten are required
    plan: commercial
    date: 2026-07-01
    side: right
    age: 55
    record: *at_the_limits
    decision: deny
    not_met: [3]
  - name: Medicare Advantage takes grade 2 and has no BMI limit
    plan: medicare_advantage
    date: 2026-08-03
    side: left
    age: 72
    record:
      grade: {days_ago: 60, value: 2}
      pain: {days_ago: 14, value: present}
      function: {days_ago: 14, value: present}
      meloxicam: {days_ago: [80, 52], value: 28}
      bmi: {days_ago: 14, value: 46}
      infection: {days_ago: 22, value: present}
    decision: approve
  - name: the therapy was for the other hip
    plan: medicaid
    date: 2026-03-02
    side: left
    age: 60
    record:
      grade: {days_ago: 60, value: 4}
      pain: {days_ago: 14, value: present}
      function: {days_ago: 14, value: present}
      therapy: {days_ago: [90, 76, 62, 48, 34, 20], side: right}
    decision: pend
    not_documented: [3]
