format: 1
id: IMG-101
title: MRI of the lumbar spine
category: imaging
summary: Magnetic resonance imaging of the lower back, to look at the discs, nerve roots and spinal canal.
specialty: Physical Medicine and Rehabilitation
complaint: a specialist follow-up
ages: [25, 82]

services:
  - {code: IM-1010, name: Lumbar spine MRI, unit: one scan}
diagnoses:
  - {code: M54.50, name: Low back pain}

facts:
  therapy: {type: course, name: physical therapy for the low back, also: [low back PT]}
  naproxen: {type: course, name: naproxen, source: pharmacy}
  saddle: {type: finding, name: saddle anesthesia, also: [saddle numbness]}
  weakness: {type: finding, name: progressive leg weakness, also: [worsening leg weakness]}
  serious_cause: {type: attestation, name: "cancer, infection or fracture of the lumbar spine is suspected"}
  guides_care: {type: attestation, name: the lumbar MRI result will be used to choose the next treatment}
  anesthesia: {type: attestation, name: the patient needs general anesthesia to be scanned}
  clip: {type: finding, name: MRI-unsafe aneurysm clip, also: [ferromagnetic aneurysm clip], source: history}

context:
  - {type: diagnosis, name: low back pain, also: [lumbago]}
  - {type: measurement, name: low back pain score, unit: /10, range: [4, 7], source: history}
  - {type: measurement, name: lumbar flexion, unit: degrees, range: [35, 55], step: 5}
  - {type: measurement, name: lumbar extension, unit: degrees, range: [10, 20], step: 5}
  - {type: finding, name: lumbar paraspinal muscle spasm, also: [low back muscle spasm]}
  - {type: finding, name: hamstring tightness}
  - {type: finding, name: increased lumbar lordosis}
  - {type: finding, name: back pain with prolonged sitting, source: history}
  - {type: finding, name: back pain on bending forward, source: history}
  - {type: course, name: methocarbamol, source: pharmacy}
  - {type: course, name: lidocaine patches, source: pharmacy}
  - {type: course, name: acupuncture}
  - {type: attestation, name: the patient has been given a leaflet on back care}
  - {type: attestation, name: the patient has transport to the appointment}

avoid: [chronic constipation, vitamin B12 deficiency]

versions:
  - plans: [medicare_advantage]
    effective: 2025-01-01
    sites: [imaging_center, hospital_outpatient]
    criteria:
      - id: 1
        title: Conservative care was tried, or there is a red flag
        any:
          - {fact: therapy, weeks: 4}
          - {fact: naproxen, weeks: 4, or_intolerant: yes}
          - {fact: saddle}
          - {fact: weakness}
          - {fact: serious_cause}

  - plans: [commercial, medicaid]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - id: 1
        title: Conservative care was tried, or there is a red flag
        any:
          - {fact: therapy, weeks: 6, within: 6 months}
          - {fact: naproxen, weeks: 6, within: 6 months, or_intolerant: yes}
          - {fact: saddle, within: 30 days}
          - {fact: weakness, within: 30 days}
          - {fact: serious_cause, within: 30 days}
      - {id: 2, title: The result will guide treatment, fact: guides_care, within: 60 days}
    exclusions:
      - {id: X1, title: No implant that makes the scan unsafe, fact: clip}

  - plans: [commercial]
    effective: 2026-04-01
    based_on: 2
    criteria:
      - {id: 3, title: The scan needs a hospital, only_at: [hospital_outpatient], fact: anesthesia, within: 60 days}

examples:
  - name: exactly six weeks of therapy
    plan: commercial
    date: 2026-02-10
    record:
      therapy: {days_ago: [51, 44, 37, 30, 23, 16, 10]}
      guides_care: {days_ago: 5, value: yes}
    decision: approve
  - name: therapy one day short of six weeks, with no other route
    plan: commercial
    date: 2026-02-10
    record: &one_day_short
      therapy: {days_ago: [50, 44, 37, 30, 23, 16, 10]}
      naproxen: {days_ago: 5, value: never}
      saddle: {days_ago: 5, value: absent}
      weakness: {days_ago: 5, value: absent}
      serious_cause: {days_ago: 5, value: no}
      guides_care: {days_ago: 5, value: yes}
    decision: deny
    not_met: [1]
  - name: the same record passes the four weeks of Medicare Advantage
    plan: medicare_advantage
    date: 2026-02-10
    record: *one_day_short
    decision: approve
  - name: the only red flag was recorded a day too long ago
    plan: medicaid
    date: 2026-05-12
    record:
      therapy: {days_ago: 5, value: never}
      naproxen: {days_ago: 5, value: never}
      weakness: {days_ago: 31, value: present}
      guides_care: {days_ago: 5, value: yes}
    decision: pend
    not_documented: [1]
  - name: a hospital scan with no need for anesthesia, on the day that rule starts
    plan: commercial
    date: 2026-04-01
    site: hospital_outpatient
    record:
      naproxen: {days_ago: 40, value: intolerant}
      guides_care: {days_ago: 5, value: yes}
      anesthesia: {days_ago: 5, value: no}
    decision: deny
    not_met: [3]
  - name: a red flag in a patient with an unsafe clip
    plan: medicaid
    date: 2026-05-12
    record:
      saddle: {days_ago: 1, value: present}
      guides_care: {days_ago: 1, value: yes}
      clip: {days_ago: 200, value: present}
    decision: deny
    not_met: [X1]
