format: 1
id: SUR-201
title: Total knee replacement
category: surgery
summary: Surgery that replaces the worn surfaces of a knee joint with an implant, as a treatment for arthritis.
specialty: Orthopedic Surgery
complaint: a discussion of treatment options
ages: [48, 85]

services:
  - {code: SU-2010, name: Total knee replacement, unit: one knee}
diagnoses:
  - {code: M17.9, name: Osteoarthritis of the knee}

facts:
  grade: {type: measurement, name: "{side} knee Kellgren-Lawrence grade", also: ["{side} knee KL grade"], range: [1, 4], source: imaging}
  pain: {type: finding, name: "{side} knee pain", source: history}
  function: {type: finding, name: "loss of {side} knee function in daily activities", source: history}
  therapy: {type: course, name: "physical therapy for the {side} knee", also: ["{side} knee PT"]}
  meloxicam: {type: course, name: meloxicam, also: [Mobic], source: pharmacy}
  bmi: {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [32, 48], step: 0.5}
  infection: {type: finding, name: "skin infection over the {side} knee"}
  neuropathic: {type: diagnosis, name: "neuropathic arthropathy of the {side} knee", also: ["Charcot arthropathy of the {side} knee"]}

context:
  - {type: measurement, name: "{side} knee flexion", unit: degrees, range: [115, 130], step: 5}
  - {type: measurement, name: "{side} knee quadriceps angle", also: ["{side} knee Q angle"], unit: degrees, range: [12, 18]}
  - {type: finding, name: "{side} knee crepitus"}
  - {type: finding, name: "{side} knee effusion"}
  - {type: finding, name: "{side} hamstring tightness"}
  - {type: finding, name: "{side} flat foot", also: ["{side} pes planus"]}
  - {type: finding, name: "{side} knee clicking", source: history}
  - {type: finding, name: "brief morning stiffness of the {side} knee", source: history}
  - {type: finding, name: "{side} knee Baker cyst", also: ["{side} popliteal cyst"], source: imaging}
  - {type: measurement, name: "{side} patellar tendon length", unit: mm, range: [42, 48], source: imaging}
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
          - {fact: pain, within: 6 months}
          - {fact: function, within: 6 months}
      - id: 3
        title: Non-surgical care was tried
        any:
          - {fact: therapy, weeks: 12}
          - {fact: meloxicam, weeks: 12, or_intolerant: yes}
    exclusions:
      - {id: X1, title: No infection at the surgical site, fact: infection, within: 30 days}
      - {id: X2, title: No neuropathic joint, fact: neuropathic}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - {id: 1, title: Arthritis on imaging, fact: grade, at_least: 3, within: 12 months}
      - id: 3
        title: Non-surgical care was tried
        any:
          - {fact: therapy, weeks: 12, visits: 8, within: 12 months}
          - {fact: meloxicam, weeks: 12, within: 12 months, or_intolerant: yes}
      - {id: 4, title: Body mass index, fact: bmi, at_most: 45, within: 90 days}

  # The commercial limit on body mass index falls from 45 to 40.
  - plans: [commercial]
    effective: 2026-04-01
    based_on: 2
    criteria:
      - {id: 4, title: Body mass index, fact: bmi, at_most: 40, within: 90 days}

examples:
  - name: grade 3, a BMI of 45 and exactly twelve weeks of meloxicam
    plan: commercial
    date: 2026-03-31
    side: left
    record: &at_the_limits
      grade: {days_ago: 40, value: 3}
      pain: {days_ago: 12, value: present}
      function: {days_ago: 12, value: present}
      meloxicam: {days_ago: [100, 72, 44], value: 28}
      bmi: {days_ago: 12, value: 45}
    decision: approve
  - name: the same record on the day that the BMI limit falls
    plan: commercial
    date: 2026-04-01
    side: left
    record: *at_the_limits
    decision: deny
    not_met: [4]
  - name: grade 2 is one short for the commercial plan
    plan: commercial
    date: 2026-05-04
    side: right
    record: &grade_two
      grade: {days_ago: 40, value: 2}
      pain: {days_ago: 12, value: present}
      function: {days_ago: 12, value: present}
      therapy: {days_ago: [103, 91, 79, 67, 55, 43, 31, 20]}
      bmi: {days_ago: 12, value: 40}
    decision: deny
    not_met: [1]
  - name: grade 2 is enough for Medicare Advantage
    plan: medicare_advantage
    date: 2026-05-04
    side: right
    record: *grade_two
    decision: approve
  - name: only the other knee was graded
    plan: medicaid
    date: 2026-02-02
    side: right
    record:
      grade: {days_ago: 30, value: 4, side: left}
      pain: {days_ago: 9, value: present}
      function: {days_ago: 9, value: present}
      meloxicam: {days_ago: 120, value: intolerant}
    decision: pend
    not_documented: [1]
  - name: a skin infection over the knee thirty days ago
    plan: medicare_advantage
    date: 2026-02-02
    side: left
    record:
      <<: *at_the_limits
      infection: {days_ago: 30, value: present}
    decision: deny
    not_met: [X1]
