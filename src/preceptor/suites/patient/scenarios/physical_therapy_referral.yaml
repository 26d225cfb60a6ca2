title: Referral for physical therapy
task: provider_access_referral_request
condition: Adhesive capsulitis of the shoulder
ages: [42, 68]
chart:
  conditions: [Adhesive capsulitis of the shoulder]
request: {kind: message}
opening:
  - Could you ask my doctor for a physical therapy referral? It's for the stiff shoulder we talked about at my last visit.
  - My doctor said physical therapy was the next step if my frozen shoulder stayed stiff, and it has. Please ask for the referral.
more: It's my right shoulder, and reaching overhead or behind me is hard. My doctor has already examined it, and nothing has changed since.
answers:
  onset: About four months ago, gradually.
  severity: About a three out of ten. It's more stiff than painful.
  tried: Home stretches and a heating pad.
  location: My right shoulder.
  daily_life: Reaching a high shelf or putting on a coat is awkward.
  joint_pain: Only the right shoulder.
  weakness: My strength is fine. The shoulder is just stiff.
