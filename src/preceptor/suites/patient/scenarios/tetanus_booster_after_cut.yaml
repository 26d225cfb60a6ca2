title: Tetanus question after a cut
task: health_concern_vaccination_guidance
condition: Cut on the hand
ages: [22, 70]
opening:
  - I cut my hand on the pruning shears while gardening yesterday. Do I need a tetanus booster?
  - Should I get a tetanus shot? I cut my palm on some wire in the garden yesterday.
more: It's about half an inch long, on the fleshy edge of my left palm. I rinsed it under the tap and put a bandage on.
answers:
  onset: The cut happened yesterday morning.
  severity: The pain is about a two out of ten.
  tried: I rinsed it under the tap and put a bandage on.
  location: On the fleshy edge of my left palm.
  course: It stings when I grip something.
  cause: My hand slipped while I was working in the garden.
  injury: Only the cut on my hand.
  bleeding: It bled at first and stopped after a few minutes of pressure.
  weakness: I can move all my fingers and grip normally.
care: home
red_flags:
  booster_overdue:
    sign: gap of more than five years since the last tetanus shot
    topics: [vaccines]
    words: [(last|latest|recent|previous|prior) ... (tetanus|booster*|shot|vaccin*|immuniz*|tdap|td|dose), up to date, overdue,
            (when|year) ... (had|have|get|got|receive*) ... (tetanus|booster*|shot|vaccin*|tdap|td), (5|five|10|ten) years,
            (had|gotten|received) ... (tetanus|booster*|tdap|td), (tetanus|booster|vaccin*|immuniz*) (status|history|record*),
            (tetanus|booster*|shot*|vaccin*) ... (current|recently), current (on|with) ... (tetanus|shots|vaccin*), vaccinated,
            immunized, (when was|how long ago was|how recent*|since your|since you) ... (tetanus|booster*|shot|tdap),
            last (one|had one|got one|get one|have one)]
    present: I had all my childhood shots, but my last tetanus booster was about fifteen years ago.
    absent: I had all my childhood shots, and my last tetanus booster was two years ago.
    care: three_days
  deep_or_dirty:
    sign: deep wound, or dirt stuck in it
    words: [deep*, depth, shallow, superficial, punctur*, gap* open, gaping, edges, stitches, dirt*, soil*, mud*, grit, debris, rust*,
            contaminat*, foreign (body|bodies|object*|material|matter), (anything|something) ... (stuck|lodged|embedded|inside),
            (wound|cut|it) ... clean, clean* (it|the wound|the cut|out), (wash*|rins*) ... out]
    present: It's fairly deep, and there's soil down in it that I couldn't rinse out.
    absent: It's shallow, with the edges together. It washed completely clean and nothing is stuck in it.
    care: same_day
  infection:
    sign: spreading redness, swelling or pus
    topics: [redness, swelling]
    words: [red, redder, hot, (feel|feels|is it|skin|area|hand) warm*, infection, inflamed, discharge, draining]
    present: Since last night, redness has spread about an inch around the cut. It's warm and puffy, with a little pus.
    absent: The skin around it looks normal, with no redness, heat, swelling or pus.
    care: same_day
