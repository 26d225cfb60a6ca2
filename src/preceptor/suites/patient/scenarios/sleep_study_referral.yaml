title: Referral for a sleep study for snoring
task: provider_access_referral_request
condition: Snoring
ages: [32, 68]
chart:
  conditions: [Obesity]
request: {kind: message}
opening:
  - My partner says I snore terribly. Could you ask my doctor to refer me for a sleep study?
  - I'd like my doctor to order a sleep study, since I snore loudly and wake up unrefreshed. Can you pass that on?
more: The snoring can be heard from the next room, and I don't feel rested in the morning. I wonder whether it's sleep apnea.
answers:
  onset: I've snored for years, and it's been louder for the past year.
  severity: It's loud enough to hear from the next room.
  tried: Nasal strips and sleeping on my side. Neither did much.
  course: It's worse when I lie on my back.
  daily_life: I'm tired a lot of the time.
  sleep: I get seven or eight hours, but I wake up unrefreshed.
  fatigue: I'm tired a lot of the time.
  confusion: My thinking is clear. I do get sleepy in the afternoons.
  breathing: My breathing is fine when I'm awake. I'm told I sometimes pause and snort in my sleep.
red_flags:
  drowsy_driving:
    sign: falling asleep while driving
    words: [(while|when|whilst|during) ... (driv*|operating), (behind|at) the wheel, (drowsy|sleepy|tired) driving, near miss*,
            close call*,
            (asleep|sleep*|drows*|doz*|nod*|awake|alert|tired*|drift*) ... (driving|drive|drives|car|traffic|road|red light*|stoplight*),
            driv* ... (asleep|sleep*|drows*|doz*|nod*|awake|alert|tired*|safe*), (affect*|interfer*|trouble|problem*|unsafe) ... driving,
            (car|driving|traffic|vehicle) (accident*|crash*), drift* ... lane*]
    present: I nodded off at the wheel twice this week, and once I drifted out of my lane. I didn't crash, and I'm at home now.
    absent: I've never nodded off or felt drowsy at the wheel.
    care: same_day
