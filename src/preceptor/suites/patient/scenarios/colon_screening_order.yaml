title: Asking for colon cancer screening
task: health_concern_preventive_care
condition: Colorectal cancer screening
ages: [46, 70]
request: {kind: message}
opening:
  - I've never been screened for colon cancer and I know I'm due. Could you ask my doctor to order it?
  - Can you send my doctor a message asking for an order for colon cancer screening? I keep putting it off.
more: A friend just had a colonoscopy and nagged me about it. I'm fine with that or the home kit, whichever my doctor thinks is best.
answers:
  onset: I've been due since I turned forty-five.
  before: I've never had a colonoscopy or done a stool test.
  goals: I just want the screening ordered.
  family_history: No colon cancer or polyps in the family that I know of.
red_flags:
  bleeding:
    sign: blood in the stool
    topics: [gut_bleeding, bleeding]
    words: [blood ... (toilet|wip*|paper|bowl|rectum|bottom|bathroom|feces), (toilet|wip*|bathroom|feces) ... blood, hematochezia,
            (pass*|seen|see|seeing|notic*) (any |)blood]
    present: I've seen a little red blood in my stool a few times over the past month. Never much, never black, and no other bleeding.
    absent: I haven't seen any blood or black stools, and I've had no other bleeding.
    care: three_days
  weight_loss:
    sign: weight loss without trying
    topics: [weight_loss]
    words: [your weight, weight ... (drop*|down|fall*|stable|steady|same|chang*), (drop*|shed*) ... (weight|pounds), thinner, skinnier,
            (clothes|pants|belt) ... (loose*|bagg*), weigh* less, slimm* down]
    present: I'm down about fifteen pounds in four months, and I haven't been trying.
    absent: My weight hasn't budged in a couple of years.
    care: three_days
