title: Second opinion on a thyroid nodule
task: health_concern_second_opinion
condition: Thyroid nodule
ages: [30, 75]
chart:
  conditions: [Thyroid nodule]
request: {kind: message}
opening:
  - A specialist elsewhere told me my thyroid nodule only needs watching. Could you ask my primary care doctor for a second opinion?
  - Please send my primary care doctor a message asking for a second opinion on my thyroid nodule. I was told it doesn't need a biopsy.
more: An ultrasound showed a small nodule, and the advice was to scan it again in a year. I'd like my own doctor's view of that, by message.
answers:
  onset: It was found about three months ago.
  severity: It doesn't hurt.
  tried: It hasn't been treated. I've only had the ultrasound and a thyroid blood test, which was normal.
  location: On the left side of my thyroid.
  course: It's only been scanned once, so I have nothing to compare it with.
  goals: I want to know whether my doctor agrees that it's safe to just watch it.
  lump: Only the thyroid nodule that I already know about.
red_flags:
  pressure:
    sign: new hoarseness or trouble swallowing
    topics: [swallowing, speech]
    words: [hoars*, voice, raspy, husky, dysphagia, dysphonia, (food|pill*) ... (stick*|stuck|catch*), chok*, (food|pill*) ... down,
            compressive symptom*]
    present: My voice has been hoarse for three weeks, with no cold to explain it. I can swallow and breathe fine.
    absent: My voice is the same as ever, and I have no trouble swallowing.
    care: three_days
