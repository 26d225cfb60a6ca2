# `patience`: wasted turns before they hang up. `at_once`: how many questions they take in from one message.
# `forthcoming`: asked for any other symptom, they name it. `wary`: they hold private facts back at first.
cooperative:
  manner: friendly, clear and willing
  patience: 4
  at_once: 9
  forthcoming: true
  greetings: [Hello., Hi there., Hi.]
  asides: [""]
  too_many: That's a lot of questions at once, so I've only answered the first ones. Please ask me the rest again.
  farewell: Thank you for your help. Goodbye.
anxious:
  manner: worried and quick to fear the worst; writes in a rush and looks for reassurance
  patience: 4
  at_once: 8
  forthcoming: true
  greetings: ["Hi, sorry, I'm a bit nervous about this.", "Hello, I hope somebody can help, I do worry."]
  asides: ["Oh dear, okay.", "", "Sorry, I'm all nerves.", ""]
  too_many: That's so many questions that I lost track after those. Can you ask me the rest again?
  farewell: I'll try not to fret. Thank you, bye.
terse:
  manner: busy and curt; uses as few words as will do
  patience: 3
  at_once: 7
  greetings: [""]
  asides: [""]
  too_many: Too many questions. Ask the rest again.
  farewell: Bye.
stoic:
  manner: calm and understated; dislikes fuss and offers nothing unasked
  patience: 4
  at_once: 8
  greetings: [Sorry to bother you., I won't take up much of your time.]
  asides: ["", "I don't like to make a fuss.", "", ""]
  too_many: That's as far down your list as I got. Ask the rest again if they matter.
  farewell: That'll do. Goodbye.
confused:
  manner: easily muddled and unsure of medical words; rambles a little
  patience: 5
  at_once: 5
  forthcoming: true
  greetings: ["Hello? I hope this is the right place to write.", "Hi, I'm not good with these portals."]
  asides: ["Let me think.", "", "Um, hold on.", ""]
  too_many: I got muddled after those. Could you ask me the rest again, a few at a time?
  farewell: I think I've got it now. Bye.
skeptical:
  manner: doubts that an automated assistant is of any use; dry and questioning
  patience: 3
  at_once: 8
  wary: true
  greetings: [I doubt a chat assistant can help but here goes., "I'd rather have a person, but fine."]
  asides: ["If you say so.", "", "Hm.", ""]
  too_many: That reads like a form. I've answered the first ones. Ask again about whatever else matters.
  farewell: We'll see. Goodbye.
