title: Heel pain
task: health_concern_treatment_options
condition: Plantar fasciitis
ages: [30, 65]
opening:
  - The bottom of my heel has been hurting for a couple of weeks, worst when I first get out of bed. What are my options for treating it?
  - I've had a stab under my heel with my first steps every morning. I think it's plantar fasciitis. What can I do for it?
  - What's the best way to treat a sore heel? Mine started bothering me after I took up longer walks.
more: It's under the right heel, toward the arch. It crept up on me after I started taking longer walks in old sneakers.
answers:
  onset: It first started about two weeks ago.
  severity: The morning pain has mostly been about a four out of ten.
  tried: Nothing much yet, apart from shorter walks.
  location: Under the right heel, toward the arch.
  course: From the start it's been worst on the first steps after resting.
  cause: It started after I took up longer walks in old sneakers.
care: home
red_flags:
  cannot_bear_weight:
    sign: a sudden pop or injury, or being unable to put weight on the foot
    topics: [injury, balance]
    words: [pop, popped, popping, snap*, tearing, (bear*|put*|tak*|hold*|support*) ... weight, weight bearing,
            (walk|stand|step) on (it|that|the|your), (can|could) you ... (walk|stand), limp*, hobbl*, (twist*|roll*) ... (foot|ankle)]
    present: This morning I felt a sharp pop in that heel stepping off a curb, and since then I can't put weight on the foot.
    absent: There's been no pop, fall or injury. I can put my full weight on it and get around fine.
    care: same_day
  infection:
    sign: a red, hot or swollen heel, or fever
    topics: [redness, swelling, fever]
    words: [red, hot, (feel|feels|is it|heel|foot|skin|area) warm*, heat (in|around|from|or), inflamed, discolor*, infection]
    present: Since yesterday the skin around the heel has turned red, warm and puffy. I haven't had a fever.
    absent: It looks just like the other heel, with no redness, heat or swelling, and I haven't had a fever.
    care: same_day
