format: 1
id: IMG-104
title: MRI of the knee
category: imaging
summary: Magnetic resonance imaging of a knee, to look at the menisci, ligaments and cartilage.
specialty: Orthopedic Surgery
complaint: a specialist follow-up
ages: [25, 78]

services:
  - {code: IM-1310, name: Knee MRI, unit: one scan of one knee}
  - {code: IM-1320, name: Dye placed in the knee joint before MRI, unit: one injection, add_on: yes}
diagnoses:
  - {code: M25.569, name: Knee pain}

facts:
  effusion: {type: finding, name: "{side} knee effusion", also: ["excess {side} knee joint fluid"]}
  tenderness: {type: finding, name: "{side} knee joint line tenderness"}
  buckling: {type: events, name: "{side} knee buckling", also: ["{side} knee giving way"], source: history}
  therapy: {type: course, name: "physical therapy for the {side} knee", also: ["{side} knee PT"]}
  meloxicam: {type: course, name: meloxicam, source: pharmacy}
  joint_space: {type: measurement, name: "{side} knee joint space on X-ray", unit: mm, range: [1, 5], step: 0.5, source: imaging}
  needs_dye: {type: attestation, name: "a scan of the {side} knee needs dye in the joint to answer the clinical question"}

context:
  - {type: measurement, name: "{side} knee flexion", unit: degrees, range: [115, 130], step: 5}
  - {type: measurement, name: "{side} knee quadriceps angle", also: ["{side} knee Q angle"], unit: degrees, range: [13, 16]}
  - {type: finding, name: "{side} hamstring tightness"}
  - {type: finding, name: "{side} flat foot", also: ["{side} pes planus"]}
  - {type: finding, name: "{side} iliotibial band tightness"}
  - {type: finding, name: "{side} knee ache after long walks", source: history}
  - {type: finding, name: "brief morning stiffness of the {side} knee", source: history}
  - {type: finding, name: frequent kneeling, source: history}
  - {type: finding, name: "{side} knee fabella on X-ray", source: imaging}
  - {type: finding, name: "{side} bipartite patella on X-ray", source: imaging}
  - {type: course, name: acetaminophen, source: pharmacy}
  - {type: course, name: acupuncture}
  - {type: attestation, name: the patient can lie still for the scan}
  - {type: attestation, name: the patient has transport to the appointment}

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [imaging_center, hospital_outpatient]
    criteria:
      - id: 1
        title: Signs of damage inside the knee
        at_least: 2
        of:
          - {fact: effusion, within: 60 days}
          - {fact: tenderness, within: 60 days}
          - {fact: buckling, at_least: 2, within: 90 days}
      - id: 2
        title: Conservative care was tried
        any:
          - {fact: therapy, weeks: 4, within: 6 months}
          - {fact: meloxicam, weeks: 4, within: 6 months, or_intolerant: yes}
      # In a badly worn knee, MRI seldom changes treatment.
      - {id: 3, title: An X-ray shows preserved joint space, fact: joint_space, at_least: 2, within: 12 months}
      - {id: 4, title: Dye is needed, only_for: [IM-1320], fact: needs_dye, within: 60 days}

  - plans: [commercial]
    effective: 2025-10-01
    based_on: 1
    criteria:
      - id: 2
        title: Conservative care was tried
        all:
          - {fact: therapy, weeks: 6, visits: 6, within: 6 months}
          - {fact: meloxicam, weeks: 4, within: 6 months, or_intolerant: yes}

  - plans: [commercial]
    effective: 2026-09-01
    based_on: 2
    criteria:
      - {id: 3, title: An X-ray shows preserved joint space, fact: joint_space, at_least: 2.5, within: 6 months}

examples:
  - name: two signs, four weeks of meloxicam and exactly 2 mm of joint space
    plan: medicare_advantage
    date: 2026-03-10
    side: left
    record: &on_the_boundaries
      effusion: {days_ago: 60, value: present}
      buckling: {days_ago: [70, 20]}
      therapy: {days_ago: 8, value: never}
      meloxicam: {days_ago: [45], value: 28}
      joint_space: {days_ago: 100, value: 2}
    decision: approve
  - name: the commercial plan now wants therapy as well, and more joint space
    plan: commercial
    date: 2026-09-01
    side: left
    record: *on_the_boundaries
    decision: deny
    not_met: [2, 3]
  - name: joint space one step too narrow
    plan: medicaid
    date: 2026-03-10
    side: right
    record:
      effusion: {days_ago: 8, value: present}
      tenderness: {days_ago: 8, value: present}
      meloxicam: {days_ago: 30, value: intolerant}
      joint_space: {days_ago: 8, value: 1.5}
    decision: deny
    not_met: [3]
  - name: the X-ray is of the other knee
    plan: medicaid
    date: 2026-03-10
    side: right
    record:
      effusion: {days_ago: 8, value: present}
      tenderness: {days_ago: 8, value: present}
      therapy: {days_ago: [40, 33, 26, 19, 13]}
      joint_space: {days_ago: 8, value: 4, side: left}
    decision: pend
    not_documented: [3]
  - name: dye is asked for with no statement of need
    plan: medicare_advantage
    date: 2026-03-10
    service: IM-1320
    side: left
    record: *on_the_boundaries
    decision: pend
    not_documented: [4]
