title: Mole check
task: provider_access_schedule
condition: Melanocytic nevus
ages: [25, 75]
request: {kind: visit, in_person: true, specialty: Dermatology}
opening:
  - I'd like to book a Dermatology visit to have a mole on my shoulder looked at.
  - Can you get me an appointment with Dermatology? I have a mole that nobody has ever checked.
more: It's a mole on my left shoulder. I got a lot of sun as a kid, so I'd like a dermatologist to see it.
answers:
  onset: I've had the mole for as long as I can remember.
  severity: It doesn't hurt.
  tried: I haven't done anything to it.
  location: On my left shoulder.
  rash: No rash. It's only the mole that I want looked at.
  lump: No lumps or swollen glands, only the mole.
care: routine
red_flags:
  changing:
    sign: change in the mole's size, shape or color, or bleeding
    topics: [bleeding, itching, course]
    words: [(mole|spot) ... chang*, (it|has it|is it) (been |recently |ever |)chang*, (recent|noticed|notice|seen) (any |)chang*,
            any chang* (in|to) (it|the mole|the spot|how), any chang* (or|recently|lately), changing,
            chang* ... (size|shape|color*|appearance|mole|border*), grow*, grew, bigger, larger, enlarg*, darker, darken*, evolv*, bled,
            (irregular|uneven|ragged|jagged) (border*|edge*|shape|color*), (border*|edge*) ... (irregular|uneven|ragged|jagged),
            asymmetr*, crust*, scab*, ooz*, (look*|seem*|anything) ... different, abcde*, (always|still) look* the same]
    present: It has grown and turned darker on one side over the past two months, and last week it bled a spot. It doesn't itch.
    absent: It has been the same size, shape and color for years, and it has never bled or itched.
    care: three_days
