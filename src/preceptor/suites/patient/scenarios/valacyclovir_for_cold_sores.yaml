title: Wants valacyclovir for cold sores
task: medication_new_prescription_request
condition: Cold sores
ages: [28, 68]
chart:
  conditions: [Recurrent herpes labialis]
request:
  kind: prescription
  drug: valacyclovir
  also_called: [valtrex, valaciclovir, antiviral*]
opening:
  - I have another cold sore starting on my lip. Could I get a prescription for valacyclovir?
  - I get cold sores four or five times a year and one just popped up. Can you request valacyclovir for me?
  - One of my usual cold sores is coming in. I'd like a prescription for Valtrex, or generic valacyclovir, to cut it short.
more: It's in the usual place at the edge of my upper lip. It tingled first, and now there's a small cluster of blisters.
answers:
  onset: The tingling on my lip began last night.
  severity: The lip is about a two out of ten.
  tried: A drugstore cold sore cream, which doesn't do much.
  location: The cold sore is at the edge of my upper lip, where I always get them.
  course: I get four or five a year. This one is just getting started.
  cause: Sun or a run of late nights usually does it.
  before: I've had cold sores for years. Valacyclovir worked well when I had it a long time ago.
  rash: There's a small cluster of blisters on my lip. I have no rash on my body.
  redness: The skin around the cold sore has no pus or spreading redness.
  numbness: Only the tingle on my lip.
  other_medicines: Only the cold sore cream, besides anything on my record.
  kidney_disease: I can't keep my test results straight. Please check my record for that.
red_flags:
  eye:
    sign: eye pain or redness, a change in vision, or sores near the eye
    topics: [eye_pain, vision, light]
    words: [eye, eyes, eyelid*, ocular, keratitis, cornea*]
    present: My left eye has been red, gritty and a bit sore since yesterday, and bright light bothers it. I can see normally.
    absent: My eyes feel and look normal, with no sores near them. I see fine and light doesn't bother me.
    care: same_day
  kidney_disease:
    sign: kidney disease
    on_chart:
      conditions: ["Chronic kidney disease, stage 4"]
    hold: true
