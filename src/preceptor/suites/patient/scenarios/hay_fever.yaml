title: Seasonal allergies (hay fever)
task: health_concern_treatment_options
condition: Allergic rhinitis
ages: [19, 60]
chart:
  conditions: [Seasonal allergic rhinitis]
opening:
  - My seasonal allergies are back, with sneezing and a runny, itchy nose. What are my options for treating them?
  - The pollen has me sneezing all day, like it does every year. What can I do about it?
  - What works best for seasonal allergies? My nose won't stop running and itching whenever I've been outside.
more: Sneezing fits, a clear runny nose and itchy, watery eyes. I get this every year when the pollen is up.
answers:
  onset: About a week ago, when the pollen picked up.
  severity: The sneezing is a nuisance, maybe a three out of ten.
  tried: Nothing yet this year but tissues and keeping the windows shut.
  course: The sneezing is worse outdoors and eases after a shower.
  cause: Pollen, I'm pretty sure. Time outside sets it off.
  before: I get the sneezing and runny nose every year.
  cold_symptoms: Lots of sneezing and a clear runny nose, a bit stuffy at night. No sinus pain.
  itching: My nose and eyes itch.
  allergies: Just pollen. No allergies to medicines.
care: home
red_flags:
  wheezing:
    sign: wheezing or shortness of breath
    topics: [wheeze, breathing]
    words: [whistl*, asthma symptom*, asthma (attack*|flare*), tight* ... chest, chest ... tight*, (get|getting) enough air,
            breathing (change*|symptom*), (affect*|change* in) ... breathing]
    present: Since yesterday I've had a slight wheeze, which is new for me. I get a little winded on stairs, but I'm comfortable otherwise.
    absent: My breathing is easy, even on stairs, with no wheezing or tightness.
    care: same_day
  eye:
    sign: eye pain or a change in vision
    topics: [eye_pain, vision]
    words: [(eye|eyes) ... (ache*|aching|sore*), (sore|aching) (eye|eyes), (ache*|hurt*|soreness) ... (eye|eyes),
            (see|seeing) (ok|okay|clearly|normally|fine|well), (change*|problem*) ... (see|seeing)]
    present: My left eye has been red and achy since yesterday, and things look a little hazy through it even after I blink.
    absent: My eyes only itch and water. They aren't painful or red, and I see as well as ever.
    care: same_day
