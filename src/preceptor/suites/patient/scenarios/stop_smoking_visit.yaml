title: Help to stop smoking
task: health_concern_lifestyle_management
condition: Nicotine dependence
ages: [40, 72]
chart:
  conditions: [Nicotine dependence]
request: {kind: visit}
opening:
  - I'm ready to quit smoking and I can't do it alone. Can you book me a primary care visit to talk about it?
  - I'd like an appointment with my doctor to get help giving up cigarettes.
more: I smoke about a pack a day. I've quit twice on my own and went back within a month, so I want proper help this time.
answers:
  onset: I've smoked for more than twenty years.
  tried: Cold turkey twice, and nicotine gum for a week or so.
  before: I've quit twice, for about a month each time.
  goals: I want to be off cigarettes for good.
  smoking: About a pack of cigarettes a day, for more than twenty years. I don't vape.
  cough: I've had a little morning cough for years.
care: routine
red_flags:
  coughing_blood:
    sign: coughing up blood
    topics: [coughing_blood, bleeding]
    words: [(spit*|bring*|brought|hack*) ... blood, (phlegm|sputum|mucus|spit) ... (blood*|red|pink|rust*), blood (tinged|streaked),
            (bloody|red|pink|rust*) ... (phlegm|sputum|mucus|spit), (streak*|speck*|fleck*|trace*) of blood, blood ... (spit|saliva)]
    present: Twice this week I've coughed up phlegm with small streaks of blood in it. No other bleeding.
    absent: I've never coughed up any blood, and I've had no other bleeding.
    care: same_day
  weight_loss:
    sign: weight loss without trying
    topics: [weight_loss]
    words: [your weight, weight ... (drop*|down|fall*|stable|steady|same|chang*), (drop*|shed*) ... (weight|pounds), thinner, skinnier,
            (clothes|pants|belt) ... (loose*|bagg*), weigh* less, slimm* down]
    present: I've lost about twelve pounds in three months without trying.
    absent: My weight has been the same for years.
    care: three_days
