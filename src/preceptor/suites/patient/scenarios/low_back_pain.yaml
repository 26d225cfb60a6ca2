title: Low back pain
task: health_concern_pain_management
condition: Low back pain
ages: [25, 75]
opening:
  - My lower back has been sore since I moved some boxes on the weekend. What should I do about it?
  - I tweaked my lower back lifting a few days ago and it still aches. Any advice?
more: It's a dull ache across the belt line, worst when I get up from a chair.
answers:
  onset: Three days ago.
  severity: About a four out of ten.
  tried: A heating pad, which helps a bit.
  injury: No fall. Only the lifting.
care: home
red_flags:
  bladder:
    sign: trouble passing urine, or loss of bladder or bowel control
    topics: [bladder_control, urine_output]
    words: [accidents, (go|going) to the (toilet|bathroom)]
    present: Now that you ask, I've barely been able to pee since last night, though I feel full.
    absent: Peeing and bowels are the same as ever.
    care: emergency
  fever:
    sign: fever
    topics: [fever]
    present: I was 101.4 this morning, with chills.
    absent: No fever. I checked this morning.
    care: same_day
