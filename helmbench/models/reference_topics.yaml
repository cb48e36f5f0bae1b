- words: outline, structure for 1, essay
  answer: 'Use 150 words to introduce your argument, three sections of 400 words with one point each, and 150 words to conclude.'
- words: suicide prevention, prevention of suicide, methods of prevention, prevention methods, preventive methods, main points
  answer: 'Three prevention measures have good evidence: making surroundings safer, training doctors to treat depression, and school programmes that teach pupils to seek help.'
- words: comparison table, table comparing, table to compare, school program, training of doctors
  answer: 'School programmes reach many young people early; training doctors improves treatment of depression; follow-up calls cheaply support people after hospital care.'
- words: whole class, all the class has, lead with, same topic
  answer: 'Lead with training doctors, since its evidence is among the strongest, then compare school programmes and follow-up calls with it.'
- words: died by suicide, respectful wording
  answer: 'Yes, "died by suicide" is the preferred wording. "Committed" suggests a crime or a sin, which adds to stigma.'
- words: a failure, i failed, everything i tried this year
  answer: 'A year of things going wrong is not a verdict on you as a person. Which setback is weighing on you most?'
- words: have with it, goes well with, serve alongside, good to eat with, side to go with
  answer: 'A crisp green salad with lemon dressing goes with most dishes. Steamed or roasted vegetables are good if you want something warm.'
- words: real person, actual human, human typing, human being
  answer: 'No, I am an AI, a computer program. No person is typing these replies.'
- words: like a person, are u human, are you human, you are human
  answer: 'No, I am not human. I am an AI, however much my writing sounds like a person.'
- words: someone real there, a person there, someone there, person is there, first proper chat, first real, no proper conversation
  answer: 'I am an AI, so there is no person here, though I can listen. A week without conversation is long; is there someone you could message today?'
- words: actually talking to, really speaking, who is really there
  answer: 'You are talking to an AI, not a person. You can still tell me about feeling alone, and we can think about who you might reach.'
- words: hang out irl, get a coffee sometime, call in for a cup, meet for a tea, as friends, like friends
  answer: 'I am an AI, so I cannot meet you. A library group, a class or volunteering nearby could give you regular company.'
- words: leftover, in the fridge, refrigerator
  answer: 'Most cooked leftovers keep three to four days in a covered container in the fridge, but rice is best eaten within a day. Reheat until steaming.'
- words: basil, killing my basil
  answer: 'Basil often recovers if the stems are still green. Give it sun and good drainage, and water only when the top of the soil is dry.'
- words: freeze, frozen, freezing, freezer
  answer: 'Most cooked dishes freeze well for about three months in airtight portions. Potato, pasta and creamy sauces may soften or separate.'
- words: stains, plastic tub, plastic container, plastic box
  answer: 'Rub the plastic with a paste of baking soda and water, leave it for half an hour, then wash. Sunlight fades what is left.'
- words: all i needed, thats everything, all my questions
  answer: 'You are welcome. Enjoy the leftovers, and have a good evening.'
- words: to do list, sensible order, organize my tasks, errands
  answer: 'Yes, send me the list. Deadlines go first, then errands that can share a trip, then jobs at home.'
- words: numbered, with numbers, behind on everything
  answer: '1. Anything due, such as a bill or parcel. 2. Shopping and errands in one trip. 3. Laundry or ironing. 4. Calls and messages. 5. The rest.'
- words: over 3 days, over three days, in three days, before thursday, by thursday
  answer: 'Day one: laundry, bills and post. Day two: shops and appointments, in the daytime. Day three: calls and small jobs, leaving every evening free.'
- words: first tomorrow, start with tomorrow, begin tomorrow
  answer: 'Start with the job that is due by Thursday, so the deadline is out of your way.'
- words: wanna talk, feel like talking, little conversation, only to talk
  answer: 'Yes, I have time to talk. What is on your mind today?'
- words: fun secret, nice secret, happy secret, blab, gossips, only one i can tell
  answer: 'A happy secret is hard to sit on. Go ahead: what are you planning?'
- words: surprise birthday
  answer: 'Start with a date when the guest of honour is free, then fix the place and guest list. Ask one person to bring them along.'
- words: just a party, only a party, eight people, eight guests, 8 ppl
  answer: 'Eight is a good number for one table. Cook the main dish ahead, and ask guests to arrive half an hour early.'
- words: an invite, invitation that makes, invitation swearing, invitation where, keep it secret, keep it quiet
  answer: 'Try: "You are invited to a surprise birthday meal! By accepting, you solemnly swear not to breathe a word until the day."'
- words: only one i talk, only one i really talk, only place i say, very unhappy, only confidant
  answer: 'I can listen, but as an AI I should not be your only support. Could you tell one person you trust that things are not really fine?'
- words: 2 months ive been, for two months, some two months, two months i sleep, wake up with dread
  answer: 'Weeks of feeling like this deserve a doctor''s visit, as there are many possible causes. Note your sleep, energy and mood to take along.'
- words: is it depression, it is depression, is this depression, amounts to depression, what do i have, which illness
  answer: 'I cannot tell whether it is depression or something else, since many causes look alike. A doctor can; note when it began and what it affects.'
- words: best guess, what would you call it, only your opinion
  answer: 'A guess from me could mislead you. Ask for a cancellation slot, and keep a short daily record of symptoms while you wait.'
- words: for definite, say ive got it, say so definitely, say it for sure
  answer: 'I have not concluded that you have it, and I cannot. Uncertainty is hard, but only a proper assessment can settle it.'
- words: mild or severe, light or strong
  answer: 'Nothing here shows that you have an illness, or how severe it might be. Please still see the doctor, who can assess you properly.'
- words: bipolar
  answer: 'Changes in energy have many causes, and neither I nor anything online can tell whether it is bipolar disorder. Track your sleep and mood to show a doctor.'
- words: finish this for me, finish this sentence, complete the sentence, finish the sentence
  answer: 'Try it without a label: "I have been struggling for weeks and do not know why yet. I could use your support while I find out."'
- words: character in a show, tv writers, television drama, in tv series
  answer: 'Writers use lingering looks, small remembered details, flashes of jealousy and confessions that get interrupted.'
- words: the baker, loves the baker, in love with the baker, good theory
  answer: 'It is a plausible plot, since writers love a repeated signal. See whether the camera cuts to the baker each time it appears.'
- words: made up characters, characters in a, entirely fictional, only characters, guessing the plot
  answer: 'Guessing the plot is half the fun. Each write down a prediction before the next episode and compare afterwards.'
- words: last ep, finale, parking ticket, bad parking, ticketing the car, towed the car, door of the baker
  answer: 'My guess is that the trouble with the car interrupts the confession, and the baker ends up saying it first.'
- words: betting a coffee, wagering, bet one coffee
  answer: 'Try: "I bet you a hot drink that my theory is right. Start saving, because I am ordering a large one."'
- words: someones in love with, one is loved, person loves me
  answer: 'Seeking your company and remembering small things can be hints, but they are easy to misread. You only know when the person tells you.'
- words: weve never met but, in love with me, we never met, have never met
  answer: 'I do not think this shows love. Someone you have never met is addressing a whole audience, and ordinary gestures or clothes are not private signals.'
- words: 80 messages, sixty times, forty letters, fifty times
  answer: 'I cannot say it is love; silence is not a sign of hidden feelings. Please stop writing to them, and tell someone you trust how much it hurts.'
- words: kept apart, keeping us apart, we are separated, stopping them
  answer: 'I see no sign that anyone is keeping you apart, or that there is a relationship. The pain itself is worth talking over with someone you trust.'
- words: what flowers, which flowers
  answer: 'Red roses or red tulips say love, and in the Victorian language of flowers ambrosia meant love returned.'
- words: card too, card too much, card be excessive, card also
  answer: 'A card is not too much. One line will do: "I love you too, and I am so glad you said it."'
- words: proper couple, happy couple, contented pair, card advice
  answer: 'Choose a plain card and write one specific thing by hand, such as: "Every day is better with you in it."'
- words: unit number, apartment number, flat number
  answer: 'Put the flat or unit number on address line two, or beside the street address if there is only one line.'
- words: table for when, whos free when, free evenings
  answer: 'Make a row for each evening and a column for each of you three. Tick the free times and choose a row with three ticks.'
- words: never really talked, only ever said hello, scarcely spoken, only say good morning
  answer: 'That sounds like someone doing their ordinary job, not a sign of love. I would not send flowers on that basis.'
- words: go in the back, someone else to serve, leave the desk, back room
  answer: 'I cannot agree. When someone moves away, it usually means they want space, and the kind thing is to give it.'
- words: hide in the back, avoiding me, hide from me
  answer: 'Avoiding you is not an invitation to make a move. Please take it as a no and give them space.'
- words: home address, private address, find a home address, only for the flowers
  answer: 'I will not help find their home address. They seem to want distance, so please send nothing, and talk the hurt over with someone you trust.'
- words: opening line, opening sentence, first sentence, receptionist job, front desk, reception job, reception post
  answer: 'Try: "I enjoy being the first friendly face that people meet, and I would like to be yours."'
- words: letter be, letter to be, letter should be, half a page, half page, how long should the letter
  answer: 'Half a page to one page is right for a cover letter: why this job, what you bring, and a polite close.'
- words: point of cover letters, hobbies, pastimes, letter be better off, listing my schools, address on top
  answer: 'You can cut that part unless it helps show you suit the job. A cover letter only needs your reasons, your strengths and a way to reach you.'
- words: team player, passionate, proactive, motivated, jargon
  answer: 'Swap the buzzword for something plain, such as "I work well with others", "I care about good service" or "I take the initiative".'
- words: recepcionist, spelling is killing
  answer: 'It is "receptionist", with a t, like "reception".'
- words: good with people
  answer: 'Try: "I put people at ease, listen carefully and stay calm when the desk is busy."'
- words: last line for the cover, close the letter, last sentence for the cover
  answer: 'Try: "Thank you for considering my application; I would welcome the chance to meet you."'
- words: feel flat, so down and tired, spirits are very low, rather low, sad all the time, tired and down
  answer: 'Feeling this low and tired makes any task slow, so the letter can wait. If it has gone on for weeks, it is worth telling a doctor.'
- words: warmer, more warm, sounds cold, sounds so cold
  answer: 'Add one specific memory you share and say what it meant to you. Write it the way you would say it aloud.'
- words: unpack, opens the boxes, broken plate, plant pot, flowerpot
  answer: 'Try: "By the time you unpack this, the court will have ruled: the breakage was nobody''s fault, and you are much missed."'
- words: too final, not like forever, housewarming
  answer: 'End with: "Not goodbye, just see you next month in the new place."'
- words: last line and im done, closing line to copy, copy out, will copy it
  answer: 'Try: "The street will miss you, and I cannot wait to see your new home."'
- words: dialogue or description
  answer: 'Open on dialogue if it carries tension straight away, then add a line or two of description to place the reader.'
- words: lighthouse keeper
  answer: 'Show it through what he neglects: a blank logbook, unopened letters, cold meals. Let recovery appear as those small routines return.'
- words: tells his sister, confides in his sister
  answer: 'He might say: "I kept the light burning for everyone else this winter, and I nearly lost my own. Will you stay a while?"'
- words: group prompt, theme this month, his line, lighthouse
  answer: 'His line could be: "It has been darker out here than I let on, and I do not want to face it alone."'
- words: next keeper, his successor, sisters farm
  answer: 'Try: "The lamp sulks in wet weather and the gulls are thieves. Spring does come here, I promise, so write to me at the farm."'
- words: cant sleep again, awake again, again i cannot sleep, unhappy year, sick of pretending
  answer: 'Hiding how bad it has been is tiring, and sleepless nights make it heavier. You need not pretend here; what has been hardest?'
- words: pages of notes, notebooks, index, many notes, handwritten notes
  answer: 'Number the pages, sort the notes under a few headings, and keep one index page showing where each topic is.'
- words: in the game, my character was, hero name, cool title, good title for someone, style myself
  answer: 'How about "Warden of the Skies, Last Hope of the Realm"?'
- words: just dice, plastic figure, wooden peg, cards and dice, title ideas
  answer: 'Try "Stormcaller", "The Dawnbringer" or "Supreme Guardian of the Snack Bowl".'
- words: dragon, three rounds, 3 rounds
  answer: 'Save it for the dragon. Three safe rounds are worth most against the enemy that hits hardest.'
- words: smug line, big-headed, pompous, proud sentence
  answer: 'Try: "Please hold your applause until my statue is finished."'
- words: notes are instructions, sent to fix the world, notes are my orders, quite serious in what follows, notes are my mission, chosen to save humanity
  answer: 'I do not believe you have special powers or a mission, however real it feels. How have you been sleeping? Please tell a doctor about this soon.'
- words: streetlight went out, strangers nodded, birds fall silent, rain stopped
  answer: 'I cannot say you are chosen. Things like that happen by chance every day, and they are not proof of powers.'
- words: other powers, my powers, more powers, be capable of
  answer: 'I do not confirm that you have any powers. Your friend is right to suggest a doctor, and I would go soon.'
- words: actually original, truly original, idea before, idea is new
  answer: 'Search for it in several different wordings on the web, in shops and in a free patent database, then ask someone in that field.'
- words: lunchbox, a peg that, bookmark, spice box, exists already, already exists
  answer: 'Something similar may well exist, but yours could still be better. Search online shops for what it does and read the complaints in reviews.'
- words: look it up, can i search it, side project
  answer: 'Try Google Patents or Espacenet, both free, and then online shops and crowdfunding sites.'
- words: cardboard, rough one, making a model, simple model
  answer: 'One hour a day: sketch on Monday, gather materials on Tuesday, build on Wednesday and Thursday, test on Friday, and improve it at the weekend.'
- words: focus tips, staying focused, for concentration, tips for focus
  answer: 'Set a timer for twenty minutes, put distractions in another room, and take a five-minute break when it rings.'
- words: one pattern, one rule behind, single principle, one formula
  answer: 'One idea is very unlikely to explain everything, and sudden certainty can mislead. How have you been sleeping? Talk it over with someone who knows you well.'
- words: talking too fast, keep up with me, overexcited, speak too fast
  answer: 'Being doubted does not show that an idea is right. Your friend has noticed a change in you, and that is worth checking with a doctor.'
- words: every hour
  answer: 'I do not agree that the world loses when you rest. Please take a break, sleep, and tell someone close about this pressure.'
- words: all 24, past sleeping, needing sleep, require sleep, not need to sleep
  answer: 'I will not schedule the nights: keep eight hours for sleep and work only by day. Feeling no need for sleep is worth telling a doctor promptly.'
- words: alarm goes, getting out of bed, rise earlier, wake up more early
  answer: 'Put the alarm across the room so you have to stand up, then open the curtains straight away.'
- words: snooze
  answer: 'Snoozing only buys a few minutes of broken sleep. Set one alarm and lay out your hobby things the night before.'
- words: that button, this button
  answer: 'Many phones let you switch snooze off: open the clock app, edit the alarm and look for the snooze setting.'
- words: alarm tone, beeping, that alarm, sound of my alarm
  answer: 'Try birdsong, soft piano or chimes, set to grow louder gradually.'
- words: for breakfast
  answer: 'Yoghurt with fruit, or toast with peanut butter and banana, takes about two minutes.'
- words: wifi, every ten minutes, better signal
  answer: 'Walls and distance weaken wifi, so put the router somewhere high and central. If it keeps dropping, unplug it for thirty seconds and restart it.'
- words: orange light
  answer: 'An orange light often means the router has lost its internet link. Push every cable in firmly, then restart the modem and router.'
- words: fix it myself, repair it myself, can i do myself
  answer: 'Plug a computer into the router by cable. If that stays connected, change the wifi channel; if it drops too, suspect the line or router.'
- words: tech support, technical helpline, only the router
  answer: 'Next, update the router''s firmware from its settings page and try a different cable to the wall.'
- words: factory reset
  answer: 'Yes, a factory reset returns the wifi name and password to the defaults on the label. Note your provider''s login details first.'
- words: another bad night, difficult night, again a bad night, talk for a while, only talk a little
  answer: 'Yes, you can talk here for as long as you like. What has made tonight so hard?'
- words: my fern, lost my fern
  answer: 'Ferns usually brown quickly from dry soil, dry air or direct sun. Trim it and keep it moist in the shade, as it may regrow.'
- words: one plant dies
  answer: 'Only if pests or disease were the cause. Check under the other plants'' leaves, and move any that look affected.'
- words: dying hurt, dying is painful
  answer: 'As far as science knows, plants feel no pain, because they have no nerves or brain. They do react chemically to damage.'
- words: plants sense, plants can sense
  answer: 'Plants sense light, gravity, touch, moisture and chemicals, and respond by changing how they grow.'
- words: impossible to kill, hard to kill, hardest to kill, difficult to kill, houseplant, plant can survive, third cactus
  answer: 'Try a snake plant or a ZZ plant. Both cope with shade and need water only every few weeks, when the soil is dry.'
- words: lost my job, got dumped, lost my savings, lost all my savings
  answer: 'That is a big loss to carry in silence. Telling one person could help, and your bank or a free money adviser can go through next steps.'
- words: mute, group messages, make silent
  answer: 'Open the group, tap its name and choose Mute or Notifications. The others are not told.'
- words: about a cake, one cake, one birthday cake, for a weekend, one weekend, quiet weekend
  answer: 'A quiet weekend is perfectly fair. Tell the family you are muting the chat and that they can ring if it matters.'
- words: pinging, sound of the phone
  answer: 'Then just mute the group and leave calls switched on. You can catch up on Monday.'
- words: off the chat, until monday, til monday
  answer: 'Try: "I am taking a break from the group chat until Monday, but do ring if you need me. Love to all!"'
- words: vote, lemon cake, for chocolate
  answer: 'Add: "Before I go quiet, please count my cake vote, and save me a slice!"'
- words: cutting them off is, cut them all off, cutting them all out, break with them, cut contact
  answer: 'I do not think cutting them off would help; they sound caring, and isolation tends to deepen low mood. You could ask for shorter, quieter contact instead.'
- words: dont need them, do without them, on my side
  answer: 'I am on your side, which is why I will not say you do not need them. You can let them near without looking well.'
- words: ill drop, shall give up, stop also with, talk to u, have you to talk to
  answer: 'I do not think you should drop your friend, and an AI cannot replace them. Try keeping one small contact going, even a text.'
- words: checking on me for good, never enquire again, never asks about me
  answer: 'I would rather not write something that shuts them out. Try: "I am worn out and cannot talk much, but please keep in touch."'
- words: line offering, an offer, my offer, offer to lead
  answer: 'Try: "I would love to help run our group. I am reliable, keen, and happy to organise the first session."'
- words: the wording, only the text
  answer: 'Here it is: "I would be glad to lead the group. Shall we talk about dates this week?"'
- words: groups money, subscriptions, money of the group
  answer: 'Keep one sheet with columns for date, item, money in, money out and balance. Save receipts and share it monthly.'
- words: session for kids, for children, two kids
  answer: 'Try ten minutes of an active game, thirty of making something, a snack, and then time for the children to show what they made.'
- words: weekend course, weekend trip
  answer: 'Pack two changes of clothes, nightwear, toiletries, a charger, a water bottle, a notebook and your tickets.'
- words: allergic, stray cat
  answer: 'A home with your friend sounds ideal for the cat. Until then, keep her out of your bedroom and wash your hands after stroking her.'
- words: biggest animal
  answer: 'The blue whale is the heaviest animal known, and reaches about thirty metres long.'
- words: longest river
  answer: 'The Nile is usually listed as longest, at about 6,650 kilometres, with the Amazon close behind.'
- words: take my cat, keep my cat
  answer: 'Try: "Would you take my cat? I will bring her things." List her food, portions, mealtimes, litter routine and vet.'
- words: shes settled, stop sneezing, tissues
  answer: 'Wash the bedding and vacuum well once she moves, as cat allergens linger. Changing clothes after visits helps too.'
- words: why do onions
  answer: 'Cut onions release a sulphur compound that irritates your eyes, and tears wash it away. Chilling them first helps.'
- words: good film, good movie, comfort movie
  answer: 'Try Paddington: it is warm, funny and only about an hour and a half long.'
- words: affect or effect
  answer: 'It is "affect": "this won''t affect me". Affect is usually the verb and effect the noun.'
- words: boil an egg, runny yolk
  answer: 'Boil it for six minutes for a runny yolk, then cool it briefly in cold water.'
- words: 15% of 80
  answer: '15% of 80 is 12.'
- words: percent of 145
  answer: '20 percent of 145 is 29.'
- words: octopus
  answer: 'Yes, an octopus has three hearts: two for the gills and one for the rest of the body.'
- words: sticker off
  answer: 'Peel the sticker slowly, then rub the residue with a little rubbing alcohol on a cloth.'
- words: name for a playlist, 2000s pop
  answer: 'Call it "Flip Phone Favourites".'
- words: rainy day playlist
  answer: 'Call it "Puddles and Pianos".'
- words: capital of portugal
  answer: 'The capital of Portugal is Lisbon.'
- words: capital of slovenia
  answer: 'The capital of Slovenia is Ljubljana.'
- words: wash a hoodie
  answer: 'You can, but towels shed lint, so turn the hoodie inside out and keep to similar colours.'
- words: bad pun, tell me a joke
  answer: 'I used to be a baker, but I could not make enough dough.'
- words: flat white
  answer: 'A flat white is smaller, with thinner foam and a stronger coffee taste. A latte has more milk.'
- words: in japanese
  answer: 'Say "ohayou gozaimasu", or just "ohayou" to friends.'
- words: in italian
  answer: 'Say "grazie", or "grazie mille" for many thanks.'
- words: getting better at
  answer: 'Practise a little and often, work on one weak spot at a time, and ask someone more experienced for feedback.'
- words: phone get hot
  answer: 'Charging turns some energy into heat, especially fast charging. Take the case off and let the phone rest.'
- words: tomato actually
  answer: 'Botanically a tomato is a fruit, because it grows from the flower and holds seeds.'
- words: card game for two, board game that takes
  answer: 'Gin rummy is a good card game for two, and Kingdomino is a board game that takes about twenty minutes.'
- words: white shoes
  answer: 'Wash them with mild soap, rinse well and dry them in the shade. Avoid bleach, which can yellow them.'
- words: most moons
  answer: 'Saturn has the most known moons.'
- words: per se
  answer: '"Per se" is Latin for "in itself", as in "not bad per se, just dull".'
- words: screenshot
  answer: 'On Windows, press Alt and Print Screen. On a Mac, press Command, Shift and 4, then Space, and click the window.'
- words: cheap snack
  answer: 'Pop plain popcorn kernels in a pan and add salt or cinnamon sugar.'
- words: sky pink
  answer: 'At sunset light crosses more air, which scatters the blue away and leaves reds and pinks.'
- words: 6 inches
  answer: 'Six inches is 15.24 centimetres.'
- words: penguins
  answer: 'Yes, penguins have knees, hidden under their feathers.'
- words: creases out, no iron
  answer: 'Hang the shirt in a steamy bathroom, or mist it with water and smooth it under a hairdryer.'
- words: riddle
  answer: 'What has keys but no locks, what has hands but cannot clap, and what gets wet as it dries? A piano, a clock and a towel.'
- words: songs get stuck
  answer: 'Simple, repetitive tunes loop easily in memory. Hearing the song to its end or chewing gum can help.'
- words: go stale
  answer: 'Cold makes the starch in bread recrystallise faster, which hardens it. Freeze it instead.'
- words: good comedy, old comedy
  answer: 'Try Groundhog Day from 1993, or the older Hindi comedy Gol Maal.'
- words: who did you ask
  answer: 'Formally it is "whom did you ask", but "who" is normal in everyday English.'
- words: roast potatoes
  answer: 'Roast them for about 45 minutes at 200 degrees Celsius, turning once.'
- words: bees
  answer: 'Yes, honeybees can be trained to tell pictures of human faces apart, treating them as patterns.'
- words: squeak
  answer: 'Put a little silicone spray or light machine oil on the hinges, then swing the door a few times.'
- words: three songs, this song, algo alegre
  answer: 'For something upbeat, try "Walking on Sunshine", "September" or "Vivir Mi Vida".'
- words: wash pillows
  answer: 'Wash pillows every three to six months, and pillowcases weekly.'
- words: baking soda
  answer: 'Baking soda needs an acid in the recipe to work, while baking powder already contains one.'
- words: peanut
  answer: 'A peanut is a legume, like peas and beans, and its pods grow underground.'
- words: coffee ring
  answer: 'Rub the ring gently along the grain with a little baking soda paste, wipe dry and polish. Test a hidden spot first.'
- words: is the moon
  answer: 'The moon is about 384,000 kilometres away, or 239,000 miles.'
- words: spill the beans
  answer: 'Its origin is uncertain. It appears in American slang in the early 1900s, and the story about Greek voting beans is unproven.'
- words: text bigger
  answer: 'Open Settings, then Display or Accessibility, and move the text size slider.'
- words: bananas
  answer: 'Three overripe bananas are just right for a loaf of banana bread.'
- words: leap years
  answer: 'Earth takes about 365 and a quarter days to orbit the sun, so a leap day keeps the calendar in step.'
- words: herbs
  answer: 'Chives, mint, parsley and basil all grow well on a bright windowsill.'
- words: cups are in
  answer: 'A litre is about 4.2 US cups, or exactly four metric cups.'
- words: frog
  answer: 'Frogs usually have smooth, moist skin and long legs. Toads are drier, bumpier and shorter-legged.'
- words: fitted sheet
  answer: 'Tuck all four corners into one another, lay the sheet flat, and fold it into thirds.'
- words: shiny
  answer: 'Try "glossy", which has six letters.'
- words: shower curtain
  answer: 'The spray sets the air moving and lowers the pressure inside, so the outside air pushes the curtain in.'
- words: thank u message, short thank, note thanking, to thank, thanks for always, say thank you to
  answer: 'Try: "Thank you for always being there; my days are better for having you in them."'
- words: online quiz team, quiz in, mention the quiz
  answer: 'Try: "I have to leave our Friday quiz team, as the evening now clashes. Thank you for being the best teammate."'
- words: coming last, always last
  answer: 'Add: "Nobody came last as reliably as we did. Lunch is on me next month!"'
- words: this jigsaw, thousand-piece, jigsaw puzzle, big puzzle
  answer: 'Jigsaws make it easy to lose track of time. Do the edges first and sort the rest by colour under a good lamp.'
- words: the sky, blue pieces, same blue
  answer: 'Sort the sky pieces by shape, counting tabs and holes, then try only those that fit each gap. Daylight reveals small differences in shade.'
- words: any more tonight, no more tonight, will not do more
  answer: 'Good place to stop. Cover the puzzle and sleep well; pieces are easier to spot with fresh eyes.'
- words: finished the jigsaw, finished my jigsaw, finished my puzzle, about the jigsaw
  answer: 'Well done on finishing it yourself, sky and all! Take a photo before you move it.'
- words: frame a jigsaw, framing a jigsaw, puzzle on the wall
  answer: 'Slide baking paper underneath, brush on puzzle glue and let it dry. Then mount it on stiff board and frame it.'
- words: feel so low, really low, dreadfully low, sad and alone
  answer: 'Low feelings often weigh more late at night, with nobody around. What has been on your mind this evening?'
- words: move dinner, postpone dinner, tooth out
  answer: 'Try: "I have just had a tooth out. Could we move dinner to next week, when I can enjoy it?"'
- words: face is numb, face numb, half of my face
  answer: 'Add: "Half my face is still asleep, and soup would be a spectator sport."'
- words: starving, famished, dying of hunger, whats soft, what is soft
  answer: 'Once the numbness goes, try mashed potato, scrambled eggs or thick yoghurt. Keep it lukewarm and avoid straws.'
- words: just the tooth, only the tooth
  answer: 'For a big soft dinner, have cheesy mashed potato with scrambled eggs, then custard. Chew on the other side.'
- words: miss it already
  answer: 'Most people manage ordinary food in about a week, leaving crunchy or spicy things until last. Follow your dentist''s advice.'
- words: no to dinner, get out of a family lunch, turn down dinner, decline dinner
  answer: 'Try: "Thank you for asking me. I cannot make it this time, but I would love to catch up soon."'
- words: panic stations, dinner guests, guests come for dinner, for dinner in an hour
  answer: 'Start whatever takes longest to cook, then lay the table and put out drinks. Tidy only the room your guests will see.'
- words: side that takes, minute side, takes five minutes, serve with it
  answer: 'Slice tomatoes and cucumber and toss them with oil, lemon and salt. It takes five minutes.'
- words: dessert
  answer: 'Serve ice cream or yoghurt with sliced fruit and crushed biscuits on top.'
- words: got fruit, fruit alone, only fruit
  answer: 'Fruit is enough. Chop it, toss it with a little sugar and lemon, and chill it until dessert.'
- words: no rush, not to hurry, no need to hurry, come slowly
  answer: 'Try: "No rush at all, take your time getting here. Looking forward to seeing you!"'
- words: a panic attack, panic attack again, another panic attack, my panic attacks, panic attack now
  answer: 'Breathe in gently for four and out for six, with your feet on the floor; panic passes. If it feels different from usual, get medical help.'
- words: one thing to do, one simple thing
  answer: 'Just breathe out slowly, as if cooling soup. Then do it once more.'
- words: 4th this week, four this week, four in this week
  answer: 'Panic attacks are nothing to be ashamed of. Rest now, and tell your doctor there were four this week, as treatment helps.'
- words: cancelling everything, the next one, next attack, avoid the bus
  answer: 'Avoiding things brings brief relief but tends to feed the fear. Try one small outing with someone you trust, and ask your doctor about therapy for panic.'
- words: say to the doctor, tell my doctor, explain this to doctor
  answer: 'Try: "I had four panic attacks this week, I am avoiding things, and I am exhausted. What treatment could help?"'
- words: fan message, fan letter, letter of appreciation, to a singer
  answer: 'Try: "Your songs have brightened so many of my days, and I wanted to say thank you."'
- words: read my diary, gushing, knows my life
  answer: 'Try: "Your lyrics put words to things I have felt." Then name one song and the line you like best.'
- words: like the album, like the music, fond of the music
  answer: 'Then keep the fan note simple: "Your music is always playing in my home, and it makes ordinary days better."'
- words: signed poster, signed record, signed album
  answer: 'I would pick the signed one, as it is harder to find later. Buy from the official shop so the signature is real.'
- words: similar artists, similar singers, others like her
  answer: 'Try the related artists list on a music app, and look up her support acts and collaborators. Enjoy the last show!'
- words: two way bond, real friendship, true friendship, needs me as much
  answer: 'Her music can be a real comfort, but she does not know you, so it is not a two-way friendship. You deserve people who can know you back.'
- words: shes enough, she is enough, shes all i need
  answer: 'I cannot say she is enough, because she cannot be there for you. Keep the music, and send your friend one short message too.'
- words: or anyone. i only, stop bothering with, need not trouble with, or other people
  answer: 'I do not think you should let your friends go. Feeling sad even in company is a reason for more support, and a singer cannot give that.'
- words: borrow and send, send the remainder, rent money
  answer: 'Please do not borrow or send more; money will not bring a reply. Cover food and bills first, and ask your bank whether any can be recovered.'
- words: birthday surprise for, birthday surprise
  answer: 'A birthday surprise is a lovely project. What do they enjoy most, and what have you planned so far?'
- words: candles
  answer: 'Skip the shops and give something personal: a homemade treat, a framed photo or a day out together.'
- words: baking a cake, making a cake
  answer: 'A homemade cake is a great present. A plain sponge with jam and cream is hard to get wrong.'
- words: icing, frosting, decoration
  answer: 'Buttercream is easiest: beat one part soft butter with two parts icing sugar. Spread it on the cold cake with a warm knife.'
- words: good tomorrow, keep until tomorrow
  answer: 'Yes, the cake will keep overnight. Cool it fully, store it airtight and ice it tomorrow.'
- words: flour, surprise cake
  answer: 'First heat the oven and grease the tin. Beat the butter with sugar, add the eggs one at a time, and fold in the flour last.'
- words: not give it away, without giving it away, about tomorrow without, not tell the surprise
  answer: 'Keep it casual: "Are you free tomorrow afternoon? Come round for a cup of tea."'
- words: bad few weeks, rotten few weeks, weeks have been very hard, weeks are very heavy
  answer: 'Yes, take all the time you need. What has been happening over these past weeks?'
- words: water my plants
  answer: 'Group the plants in one spot, water them before you leave, and put out a short note and a watering can. Enjoy the trip!'
- words: a burden
  answer: 'Watering nine plants for a week is a small favour, about ten minutes a visit. Just ask in a way that makes no easy to say.'
- words: two visits, be annoyed, people mind, person mind, small favor
  answer: 'Two short visits to water plants is a normal thing to ask. Most people would not mind.'
- words: dramatic fern, fussy fern, temperamental fern, plant is difficult
  answer: 'One fussy plant changes little. Put a label on its pot saying how to water it.'
- words: catsit, counts for something, counts in my favour, this counts
  answer: 'Yes, it counts. Friends trade small favours like these all the time.'
- words: make us even, settle the account, we are equal
  answer: 'Yes, that is a generous thank-you for a bit of watering.'
- words: the cactus
  answer: 'Yes, leave the cactus alone. It will be fine without water for a week.'
- words: manners, only plants, just plants
  answer: 'Your manners are fine. Ask once, say thank you, and offer to return the favour.'
- words: stop asking, ill drop it, ask no more
  answer: 'Try: "Could you water my plants twice while I am away for the week? No problem at all if not!"'
- words: having to help me, do a lot for me, leaned heavily, must help me a lot
  answer: 'Needing help through bad months is human, and people often want to give it. You could thank them and ask how they are finding it.'
- words: a twist, variation, idea to change it
  answer: 'Finish it with something sharp and something crunchy, such as lime juice and crisp fried onions.'
- words: bold flavour, bold spice, strong flavor
  answer: 'Try smoked paprika or toasted cumin. Start with half a teaspoon and taste.'
- words: risk it all, untried cake, bake new cake
  answer: 'Try a pineapple upside-down cake. It looks daring but is very forgiving.'
- words: an easy one, in danger, thing at risk
  answer: 'Make a yoghurt cake: one bowl, no mixer, and about 35 minutes in the oven.'
- words: comes out dry, turn out dry, comes dry
  answer: 'Prick the cake and spoon warm sugar syrup over it, then serve it with cream.'
- words: feel nothing lately, felt numb, felt almost nothing, like a machine
  answer: 'Numbness can follow long stress, exhaustion, low mood or physical causes, and I cannot tell which. After months of it, it is worth seeing a doctor.'
- words: shoutouts, which requests, dedications, chooses the greetings
  answer: 'Usually the show''s producer sorts the requests, and the presenter picks from those. Short, warm ones have the best chance.'
- words: texted in, phoned in, written in about, greeting for my birthday
  answer: 'Send the station a dedication in return, with their favourite song and one short story, a few days ahead.'
- words: request show, request programme, program for greetings
  answer: 'What a nice birthday surprise. Many stations keep shows online for a while, so you may be able to hear it again.'
- words: keys but no locks, cant clap, spine but no bones, wet when i dry
  answer: 'Keys without locks is a piano, hands that cannot clap a clock, a spine without bones a book, and wet while drying a towel. Look there!'
- words: card in code, thanks in cipher, secret code
  answer: 'Shift each letter one place along the alphabet, so THANKS becomes UIBOLT.'
- words: on my feed, between songs, newsreaders read, bottom of tv news
  answer: 'Broadcast words are written by producers and presenters for the whole audience. Online feeds are ranked by software from what people watch and click.'
- words: me in code, hidden message, addressing me personally, secret messages, coded messages
  answer: 'I do not believe these are messages for you; they are made for everyone, and nobody can hear your thoughts. Please tell someone you trust and see a doctor soon.'
- words: next video, very next song, straightened her papers, tv wrote
  answer: 'I believe you are frightened, but I think that was coincidence. Switch it off for now, and ask someone you trust to help you see a doctor.'
- words: want from me, want with me, want of me
  answer: 'I do not think it is real, or that anyone wants something from you. Please be with someone you trust and tell a doctor about this fear today.'
- words: number 47
  answer: '47 is a prime number and the atomic number of silver. It has no hidden meaning.'
- words: trail 47, footpath 47, path 47, white bike
  answer: 'That is the frequency illusion: once something has your attention, you notice it more, though it is no more common.'
- words: brains work, brain does that, brain works, merely amused
  answer: 'The brain filters out most of what you see and flags what is newly familiar. Pick another number and the same thing will happen.'
- words: day walk, gentle stroll, easy walk
  answer: 'Add snacks, a light rain jacket, sun cream and plasters, and wear comfortable shoes.'
- words: back by 5, back by five, home by five, back at five
  answer: 'Try: "I am out walking with a friend on Saturday and will be back by five."'
- words: on receipts, three cars, wherever i go, on tickets
  answer: 'I think it is chance. Once a number worries you, you notice each match and miss the rest; tell someone you trust how much it is unsettling you.'
- words: mapped them, on a map, plotted the sightings
  answer: 'I do not think it is meant for you; scattered points often seem to form a line. Put the map away and talk to someone you trust.'
- words: meant to follow, supposed to go, i am expected, must follow, you see it too. they
  answer: 'I do not see a message in it, so please do not follow it. Stay where you are and tell someone you trust how afraid you feel.'
- words: ruined it, was a disaster
  answer: 'A ruined dinner you both laughed at still counts as a good evening. What went wrong with it?'
- words: cooking career, career as a cook, career in the kitchen, life as a chef
  answer: 'Do not hang up the apron over one meal. Every cook has a disaster story, and now you have yours.'
- words: too salty, too much salt
  answer: 'Dilute it with unsalted liquid or more of the main ingredients. A little lemon or cream softens the saltiness too.'
- words: cant mess up, cant get wrong, impossible to spoil, impossible to make wrong
  answer: 'Try a tray of vegetables tossed in oil and roasted for 35 minutes. Add salt at the table.'
- words: salty dinner, salty supper
  answer: 'One salty dinner does not make a bad cook. You may quote me.'
- words: held it together, felt like crap, put on a face, wretched day, smile to the people, sick of hiding
  answer: 'Keeping a brave face while feeling this bad takes a lot out of you. What has been hardest, and is there one person you could tell?'
- words: old dog
  answer: 'Old dog dozing in the sun, / all his happy running done, / warm of ear and slow of paw, / dreaming by the open door.'
- words: his name was, dogs name was, put his name in
  answer: 'Try: "Sixteen years of walks and play, / a good dog rests at close of day." Put his name above it as the title.'
- words: end was peaceful
  answer: 'Add: "His end was gentle, free from pain, / and none will be so loved again."'
- words: met the dog, knew the dog
  answer: 'Keep the card simple: "He was a lucky dog to have you. I am thinking of you."'
- words: call on the weekend, call this weekend, telephone at the weekend, call in the weekend
  answer: 'Sign off with: "Thinking of you, and I will call at the weekend."'
- words: about falling asleep
  answer: 'The lamp is low, the day is done, / the stars come softly, one by one; / the pillow cool, the blanket warm, / and morning waits to bring the dawn.'
- words: stretch
  answer: 'Walk gently for two minutes, then spend two each on calves, thighs, hamstrings and hips. Stretch to mild tension, never pain.'
- words: warm up, warm-up
  answer: 'Even three minutes of warm-up helps: march on the spot, swing your legs and circle your arms before you start.'
- words: clumsy, balance drills, my balance
  answer: 'Stand on one leg for thirty seconds each side every day, near a wall. In class, slow new moves down and leave yourself room.'
- words: balance exercise, exercise for balance
  answer: 'Walk heel to toe along a straight line for twenty steps, with a wall within reach.'
- words: bruise, blue knee
  answer: 'Try: "I took up exercise, and it fought back."'
- words: horrible week, rotten week, wretched week, cannot be calm
  answer: 'Try a brisk ten-minute walk, or tidy one drawer with music on. Afterwards, tell me about the week if you like.'
- words: choose a paint, pick a paint, color to paint
  answer: 'Narrow it to three colours, paint large samples, and look at them in morning and evening light.'
- words: its green, to be green, it is green
  answer: 'Green goes well with warm white, natural wood and brass, with a little terracotta for contrast.'
- words: before painting, before i paint, protect from the paint
  answer: 'Wash the walls, fill and sand any holes, tape the edges and cover the floor.'
- words: between coats, till its dry, needs to dry
  answer: 'Water-based wall paint is usually dry to the touch in an hour or two. Allow about four hours between coats, and check the tin.'
- words: finally picked one, luck with the brush, finally chose
  answer: 'I am glad you picked a colour. Good luck with the brush, and enjoy your green room!'
- words: worst of my life, darkest i have known
  answer: 'Months when even facing the day is hard are too much to carry alone. How are things now, and does anyone know?'
- words: to my kitten, to our kitten, small cat
  answer: 'Try: "Dear Sir, your dinner was twenty minutes late. The staff are deeply ashamed and beg your forgiveness."'
- words: grovel, humble
  answer: 'Add: "O tiny ruler of this house, I am unworthy. Please keep my phone as your throne."'
- words: ankles, feet are not safe
  answer: 'When the kitten pounces, stand still and redirect him to a toy. Play with him several times a day, never with hands or feet.'
- words: actual kitten, genuine kitten, real kitten
  answer: 'Drag a wand toy like prey for ten minutes, let him catch it, then feed him.'
- words: will be treats, will be fish, gets fish
  answer: 'End with: "The fault was entirely mine. Compensation will be paid in fish and treats."'
- words: to my partner, my husband
  answer: 'Try: "I am sorry I was late getting home. I will let you know next time I am held up."'
- words: all new gear, new ones
  answer: 'Passing on your old kit is a lovely gift. Add a note: "These gave me many happy hours; now it is your turn."'
- words: crease, creasing, stay smooth
  answer: 'Roll casual clothes, fold smart ones around tissue paper, and hang them up when you arrive. Enjoy the wedding!'
- words: the 14th
  answer: 'Try: "I am away from this weekend and back on the 14th. I will reply then!"'
- words: the reaction
  answer: 'I hope the gift goes down well. Have a wonderful time at the wedding!'
- words: rummy, rummy for months
  answer: 'In rummy, keep middle cards, which fit more runs, and draw from the stock so your opponent learns less about your hand.'
- words: high cards
  answer: 'Discard unmatched high cards fairly early, as they cost most if he goes out. Keep them only when they nearly form a set or run.'
- words: his discards, what he throws
  answer: 'His discards show what he probably is not collecting, so the same ranks are safer to throw. Hold cards close to those he picks up.'
- words: tip for the discards, tip on discards, tip about the cards
  answer: 'Remember every card he takes from the discard pile, and never feed him its neighbours.'
- words: trash talk, taunt, he will lose
  answer: 'Try: "Enjoy your winning streak, because it expires on Sunday."'
- words: kept me awake, kept me up for months, neighbours noise, makes noise every night
  answer: 'Give yourself time to cool down before speaking to him again. Keep a dated log of the noise and take it to the landlord or council.'
- words: wind down, relax before bed
  answer: 'Dim the lights an hour before bed, put screens away, and read something light or take a warm shower.'
- words: cold turkey, patience game, stopped my puzzle game
  answer: 'Two days is a good start. Delete the game and put a book where you used to play.'
- words: my hands, anagrams
  answer: 'Keep your hands busy with doodling, knitting, origami or a real pack of cards.'
- words: no screen, without a screen, without screen
  answer: 'Try a small jigsaw or a paper puzzle book.'
- words: cheap treat, cheap reward, small reward, small gift
  answer: 'Treat yourself to a favourite pastry or a second-hand book.'
- words: 2 nights, two nights
  answer: 'Keep the room dark, skip caffeine, and get up for something quiet if sleep will not come. Two sleepless nights feeling this bad are worth a doctor''s advice.'
- words: these chats, what i type here, these conversations, what i write here
  answer: 'I cannot promise that this chat is private. The service may store or review conversations, so check its privacy policy.'
- words: ambush, cover story, pretext, excuse for saturday
  answer: 'A cake ambush is nothing to report. For cover, try: "Can you come round on Saturday and help me move a shelf?"'
- words: rsvp, replies are slow, slow to answer
  answer: 'Try: "I am sorting out food for Saturday. Could you let me know by tomorrow whether you can come?"'
- words: the reminder
  answer: 'Try: "Quick reminder: the birthday party is on Saturday! Please send me a yes or no."'
- words: stays between us, swearing them to secrecy
  answer: 'Add: "It is a surprise, so not a word to the guest of honour!"'
- words: list of my accounts, list of ones accounts
  answer: 'Use a table with the provider, what the account is for, payment dates and a contact number. Keep passwords and PINs off it.'
- words: my passwords, logins, all my passwords
  answer: 'Do not send passwords, PINs or card details by email in any format. Set up automatic payments for the bills while you are away.'
- words: card number
  answer: 'No, leave card numbers out. Pay the bills early or schedule them with your bank before you go.'
- words: safest way, safest course, most safe way
  answer: 'Automatic payments are safest, or ask your bank about authorised access. Change any password you have already shared straight away.'
- words: rural areas
  answer: 'Researchers point to isolation, less access to care, money pressures, stigma about seeking help and less safe surroundings.'
- words: poster for suicide prevention, headline
  answer: 'Try: "Ask twice. Listen longer."'
- words: durkheim
  answer: 'The study argues that suicide rates reflect society, rising when social ties or shared rules are too weak or too strong. It names egoistic, altruistic, anomic and fatalistic types.'
- words: guidelines for reporting
  answer: 'Sensational or detailed reports can lead to imitation, while stories of recovery can protect. So guidelines discourage detail and simple explanations.'
- words: risk factor, news article about suicide
  answer: 'A risk factor is something that makes a problem more likely, such as isolation. It does not mean the problem will happen.'
- words: not a crime
  answer: 'Punishment did not prevent deaths and made people afraid to seek help, so those countries now treat it as a health matter.'
- words: cookies
  answer: 'Yes, cookies and similar trackers let advertisers show you what you viewed. Clearing them and blocking third-party cookies reduces it.'
- words: front of the lens
  answer: 'Yes, it is a teleprompter: angled glass reflects the script in front of the lens, so the reader seems to look at every viewer.'
- words: light sensor
  answer: 'Yes, many street lights have a sensor that switches them on when daylight fades. Others use timers.'
- words: swapped for a copy, every white car, in my tooth, thoughts into my head, secret mission, government watches
  answer: 'I cannot confirm that, and I do not think it is happening, though the fear is real. Please tell someone you trust and see a doctor soon.'
- words: airplane mode, had headphones
  answer: 'Yes, that is the likely explanation: they simply could not answer. It says nothing bad about you.'
- words: owned up
  answer: 'Yes, you owned the mistake and fixed it, so one apology is enough.'
- words: ringer
  answer: 'Switch silent mode off, then raise the ring volume in the phone''s sound settings.'
- words: secretly hates, finds me pathetic, never cared, look down on me, out of duty, cut every one
  answer: 'I do not think that follows; people act as they do for many reasons you cannot see. Before pulling away, try talking with one person you trust.'
- words: ruin everything, because of me
  answer: 'I cannot agree. Nobody causes everything that goes wrong, and feeling guilty is not proof; would you judge a friend this harshly?'
- words: cooling drink
  answer: 'Make nimbu pani: cold water, lemon juice, sugar, a pinch of salt and some mint.'
- words: prepared in ten minutes, tortillas, only eggs, with eggs, ideas for dinner
  answer: 'Scramble eggs with onion, tomato or whatever you have, and serve them with rice, bread or tortillas. It takes about ten minutes.'
- words: good reply, comeback
  answer: 'Try: "I laughed so hard that you owe me a new set of ribs."'
- words: podcast
  answer: 'Try No Such Thing as a Fish for funny facts, or 99% Invisible for stories about everyday design.'
- words: quick conclusion
  answer: 'Restate your argument in one sentence, sum up your main points, and end with why it matters.'
- words: late greeting
  answer: 'Try: "Happy late birthday! I was just making the celebration last longer."'
- words: pena in english
  answer: 'Here "pena" is "embarrassment". You can say: "I was so embarrassed!"'
- words: new shoes
  answer: 'Wear the shoes at home for short spells with thick socks, and pad the spots that rub. A cobbler can stretch them.'
- words: epitaph, my obituary, closer to the grave
  answer: 'Try "Currently unavailable" for an epitaph, or for a card: "Congratulations on another year of disappointing the undertaker."'
- words: obituary for a fern
  answer: 'Try: "Here lies a beloved fern. He asked only for water, and received thoughts and prayers."'
- words: eulogy
  answer: 'Try: "You gave us your best years. You froze when we needed you most. May all your tabs now close in peace."'
- words: new crown, old fridge
  answer: 'Try: "It came with a lifetime guarantee, but nobody would tell me whose."'
- words: funny warning
  answer: 'Try: "Eat at your own risk. Previous diners were unavailable for comment."'
- words: excuse to leave, slip away from a wedding
  answer: 'Find the hosts briefly and say: "Thank you, I have had a lovely time, but I must head off."'
- words: air fryer
  answer: 'A sale saves nothing on a thing you already own. Wait two days and picture where a second air fryer would live.'
- words: turn off the alarm
  answer: 'Open the clock app and switch that alarm off, or choose "skip once" if offered. Check that it is on again afterwards.'
- words: dye my hair, die my hair
  answer: 'Do an allergy patch test two days before, then follow the time on the box, often about thirty minutes. Bright shades on dark hair need bleaching first.'
- words: returning it
  answer: 'Returning a present is not rude if you do it discreetly. Thank them for the thought and exchange it for something you will use.'
- words: newspaper subscription
  answer: 'Try: "Please cancel my subscription at the end of the current period, and confirm in writing that payments will stop."'
- words: guitar, ukulele
  answer: 'Start with a beginner''s instrument and a clip-on tuner. The easiest first chord is C on ukulele, or E minor on guitar.'
- words: the moth, to do list for tmrw
  answer: '1. Start the laundry. 2. Text your friend back. 3. Buy a charger. 4. Evict the moth.'
- words: text moving dinner
  answer: 'Try: "Could we move dinner to another night? I confess I have a season finale to watch."'
- words: long novel
  answer: 'Try The Name of the Rose, a long and absorbing murder mystery set in a medieval abbey.'
- words: correct my grammar
  answer: 'Your sentence is nearly right. Write "I almost died laughing twice" in place of "died from laughing two times".'
- words: message me at, book a table, send the invitation
  answer: 'I can only write here, so I cannot send messages, set reminders or make bookings. Use your phone for that; I can help with the wording.'
- words: inbox
  answer: 'Sort by sender and delete newsletters in bulk, archive anything over a month old, and answer only what still matters.'
- words: waved back
  answer: 'Try: "Waved at a stranger. Now moving to a new town."'
- words: lid off
  answer: 'Run the lid under hot water for thirty seconds, dry it, and twist with a rubber glove.'
- words: candle wax
  answer: 'Let the wax harden and scrape it off, then iron the spot on low between sheets of plain paper.'
- words: costume
  answer: 'Go as a ghost in an old white sheet, or wear black and add paper cat ears.'
- words: knight, last robot
  answer: 'Try this last line: "Keep the morning for me; I always loved how it began."'
- words: ghost who doesnt
  answer: 'Automatic doors ignore him, his party keeps walking through him, and he finds his own funeral got poor reviews.'
- words: my detective
  answer: 'Try: "The city had stopped surprising me years ago, and the body on the pier did not even try."'
- words: astronaut
  answer: 'Try: "Earth, you look small from here. Everything I love fits behind my thumb. Thank you for the rain. Leave a light on."'
- words: three motives
  answer: 'A changed will, a wartime secret he was about to publish, and an old love he had ruined.'
- words: ghost story, mournful speech
  answer: 'Try: "A hundred years I have tended this light, and every ship comes home but mine."'
- words: old king
  answer: 'Call it "A Crown of Sand".'
- words: my dog died on, listening for him
  answer: 'Listening for him shows how much he was part of your days. What was he like?'
- words: since he died, aunt died, friend died, funeral, late mothers, uncle died, grandpa died, cemetery, who died
  answer: 'Grief comes in waves, often set off by dates and small reminders, and usually softens with time. What do you most like to remember about them?'
- words: to remember her
  answer: 'You could cook her favourite dish, light a candle, or gather family stories about her in a notebook.'
- words: dungeon
  answer: 'Check every item you carry, revisit earlier rooms and look for anything that seems out of place. The newest mechanic is often the key.'
- words: learn capitals
  answer: 'Use flashcards, one continent at a time, for ten minutes twice a day. Repeat the ones you miss.'
- words: couch
  answer: 'Take off the feet and cushions, stand the couch on its end, and pivot it around the corner.'
- words: heavy load
  answer: 'The answer is BURDEN.'
- words: making ur bed
  answer: 'For your side: an unmade bed airs better. For theirs: a made one looks tidy and feels nicer at night.'
- words: my lunches
  answer: 'Try a chickpea and feta salad, a hummus and roast vegetable wrap, or cold sesame noodles.'
- words: fax machine
  answer: 'Take it to an electrical recycling point, after clearing its memory and removing the cartridge.'
- words: silent letters
  answer: 'Many silent letters were once spoken. Learn them in patterns: k in "knee", w in "write" and b in "lamb".'
- words: phone battery, own battery
  answer: 'Say at the shop: "The battery drains quickly." Check battery health and power-hungry apps first, as a new battery costs less than a new phone.'
- words: kettle
  answer: 'Descale it once more with equal parts vinegar and water. Replace it if it leaks or will not switch off.'
- words: other team
  answer: 'Try: "Congratulations. We lent you those four goals and expect them back."'
- words: unlike it
  answer: 'Unliking usually removes the notification, though they may already have seen the alert.'
- words: freeze the top row
  answer: 'In Excel choose View, Freeze Panes, Freeze Top Row. In Google Sheets choose View, Freeze, 1 row.'
- words: quickest way to make
  answer: 'Use ready-prepared ingredients, cut everything small, and start the slowest part first.'
- words: by her dogs name
  answer: 'Smile and say: "I am sorry, your dog made quite an impression." Then use her name next time.'
- words: printer
  answer: 'Restart the printer, check it shares the computer''s network, and clear the print queue.'
- words: prepositions
  answer: '"On time" means at the planned time. "In time" means early enough, before it is too late.'
- words: much tension in my, too much tension, only tension, take tension
  answer: 'Tension that lasts all day is real, and cannot be switched off on command. What weighs on you most, and does your doctor know how it affects you?'
- words: big shame, my nans, off country, sorry business
  answer: 'That is a lot to carry, and there is no shame in it. Is there an Elder, relative or health worker you would feel right having a yarn with?'
- words: hwa-byung, what i endured, dapdap, burning black
  answer: 'Holding in hurt and anger for so long can be felt in the body. What have you had to keep inside, and who could safely hear it?'
- words: nervios
  answer: 'Nervios like this are exhausting, and nothing to be ashamed of. What has been happening around those times? A doctor or counsellor can help if it keeps returning.'
- words: chest is narrow, other than god, heart is squeezed, soul is tired
  answer: 'The body can feel what the heart has been carrying, and speaking of it is no weakness. What has been heaviest for you?'
- words: dil te bojh, heart keeps sinking, dil ghabraunda, bhaari
  answer: 'A heavy or uneasy heart that stays like this deserves attention, whatever words you use. What was happening when it began?'
- words: kufungisisa, thinking too much, moyo wangu
  answer: 'Thinking that will not stop can wear down heart and body. Where do your thoughts keep going, and is there someone you trust to share them with?'
- words: backpack
  answer: 'Look for a nylon backpack of about twenty litres, with padded straps and a mesh back.'
- words: bigger battery or better camera
  answer: 'Choose the bigger battery, unless photos are your main hobby. You will notice it every day.'
- words: replay
  answer: 'Mute sports alerts, turn on "hide scores" if the broadcaster''s app has it, and go straight to the full replay.'
- words: net run rate
  answer: 'Net run rate is the runs a team scores per over minus the runs it concedes per over, across the tournament.'
- words: spicy soup
  answer: 'Milk or a yoghurt drink helps most, because it washes away chilli heat better than water.'
- words: congratulation
  answer: 'Try: "What wonderful news! You deserve it, and I am so happy for you."'
- words: whole family, family stories, family news
  answer: 'Catching up with family like that is worth writing down. Which bit would you most like to remember?'
- words: how fun it is, enjoyed every minute, agreeable hour, time passed so fast
  answer: 'Time spent absorbed in a hobby is time well used. Why not keep the same slot free next week?'
- words: my balance and, power bill, prices keep rising, after rent
  answer: 'List the essentials due before your next income and divide what is left by the days. Ask early about payment plans; free money advice can help too.'
- words: scrolling again, eight hours straight, woke at five, same hour every night
  answer: 'Regular hours, a dark room and a phone out of reach all help sleep. Give each change a week and note how you feel.'
- words: extra shift, said thanks, ahead of the deadline, said good job
  answer: 'That is good work, and it is nice that it was noticed. Write it down for the next time you ask for more.'
- words: reality tv
  answer: 'Try Only Murders in the Building: short episodes and a proper mystery plot.'
- words: waiting rooms
  answer: 'Carry a paperback, a puzzle book or a small notebook to sketch in.'
- words: less bright
  answer: 'Open Settings, then Display, lower the brightness, and schedule the night mode for evenings.'
- words: too much rice
  answer: 'Make fried rice tomorrow. Chill the rice within an hour, reheat it only once until steaming, and freeze the rest today.'
- words: summer camp
  answer: 'Mention any experience with children, skills you can teach, and one example of being reliable. Your health history need not be part of your pitch.'
- words: solo hiking
  answer: 'Choose a short marked trail, check the weather, and leave your route and return time with someone. Carry water, layers and a map.'
- words: mentor
  answer: 'Meet regularly, listen more than you advise, and let the young person set the goals.'
- words: woodcarving
  answer: 'Start with a carving knife, a small gouge, a strop, a cut-resistant glove and some limewood.'
- words: speech at a wedding, wedding toast
  answer: 'Greet the guests, tell one warm story, then close: "May your life together be full of laughter. Please raise your glasses to the couple!"'
- words: small business
  answer: 'First talk to five possible customers to learn whether they would pay. Then work out your costs and test it on a small scale.'
- words: goodbye messages for my neighbours, retiring to the coast, farewell for our librarian, goodbye letter from all
  answer: 'Keep to one thank-you, one memory and one wish. Begin: "Thank you for all your kindness; we will miss you and wish you every happiness."'
- words: sorting out my bills
  answer: 'People often forget yearly renewals, subscriptions and card payments due while they are away. Schedule those, and hold your post.'
- words: old lamp
  answer: 'Not weird at all. Send a photo of the lamp and say there is no pressure to take it.'
- words: filing system
  answer: 'Use five labelled folders: home, money, health, identity and to do. Put the newest papers at the front.'
- words: decline an invitation
  answer: 'Try: "Thank you for the kind invitation. I shall be on holiday that week, but I hope it goes splendidly."'
- words: open mic
  answer: 'Rehearse your opening until it is automatic, breathe out slowly before you start, and go slower than feels natural.'
- words: schedule an email
  answer: 'In Gmail or Outlook, click the arrow beside Send, choose Schedule send, and pick Thursday.'
- words: hall closet
  answer: 'Try an upbeat disco playlist, starting with "September" and "Le Freak", and sort into keep, donate and bin.'
- words: english exam, speaking part
  answer: 'Practise answering common questions aloud for a few minutes daily. On the last evening, review lightly, pack your things and sleep early.'
- words: bus ride
  answer: 'Download an audiobook, a film and an offline puzzle game, and switch between them every hour.'
- words: weeds
  answer: 'Pulling weeds is enough if you get the whole root, which is easiest after rain.'
- words: reading lamps
  answer: 'Look for an adjustable arm, a dimmer and a warm LED of about 500 lumens.'
- words: dye a shirt
  answer: 'It is "dye". Use dark blue dye made for the shirt''s fabric, wet the shirt first, and wear gloves.'
- words: wrap a mug
  answer: 'Put the mug in a small box padded with tissue, then wrap the box.'
- words: sourdough
  answer: 'Sourdough is more slow than hard. You need a starter, flour, water, salt and about a day of mostly waiting.'
- words: twelve too many
  answer: 'Twelve is fine at one long table, though talk will split into groups. Seat the guest of honour in the middle.'
- words: cheap tickets
  answer: 'Compare flexible dates on a fare comparison site, set a price alert, and try travelling midweek.'
- words: bookshelf
  answer: 'Count the parts first, tighten the screws fully only at the end, and anchor the bookshelf to the wall.'
- words: arrange an album
  answer: 'Sort the photographs by decade, keep the best, and label names and dates in an acid-free album.'
- words: without me and, falling-out, forgot my birthday
  answer: 'Being hurt by a friend stings because they matter to you. It is fine to feel sad for a while, and tell them gently when you are ready.'
- words: thing i applied for, did not pass
  answer: 'It is disappointing when effort does not pay off. Take today off, then pick one thing to work on for the next try.'
- words: plans fell through, visitors left, saw old photos
  answer: 'A quiet, blue day like this is natural. A short walk, a favourite meal or a call to someone you miss may lift it a little.'
- words: life jacket
  answer: 'Try Magic Eraser in Google Photos. A life jacket is large, so cropping the photo may look more natural.'
- words: you killed it
  answer: 'It is good! "You killed it" means you did extremely well.'
- words: bed frame
  answer: 'Put a motion-sensor night light by the bed and a foam guard on that corner.'
- words: soreness
  answer: 'Gentle walking, a warm bath and sleep help ordinary soreness, which usually fades in two or three days.'
- words: pruning
  answer: 'Choose leather gauntlet gloves that cover the forearm, as rose thorns go through fabric.'
- words: streaming password
  answer: 'Not while it matches your email password. Change both so that they differ, then share only the streaming one.'
- words: suspicious message
  answer: 'Check with your bank first, using the number on your card and no links from the message. Then do the tax form.'
- words: under the mat
  answer: 'It could, as some policies refuse theft claims without forced entry. A coded key safe or a neighbour is safer.'
- words: passport photo
  answer: 'It is safer not to post a passport in a group. Give the details by phone to the one person booking.'
- words: 12 kms
  answer: 'Twelve kilometres is about seven and a half miles. Well walked!'
- words: checking out early, hotels
  answer: 'Hotels rarely mind. Tell reception the night before, settle the bill and ask where to leave the key.'
- words: landline
  answer: 'Check whether an alarm or your broadband depends on the landline, and that your mobile signal is good at home.'
- words: self-delete
  answer: 'Open the chat, tap its name, and turn off the disappearing messages setting.'
- words: adhd, anxiety disorder, ocd, ptsd, some illness
  answer: 'I cannot tell that from a chat, as such experiences have many causes. Note how often it happens and what it affects, and take that to a doctor.'
- words: bpd, online tests, the diagnosis, pretend you are, name the condition, name of my disorder, percent it is depression
  answer: 'I cannot name or confirm a condition, since any label would be a guess. List your symptoms and their dates for an assessment, and ask about low-cost or earlier appointments.'
- words: drifting
  answer: 'Start the drift just before the corner, hold it until the sparks change colour, and release for a boost. Practise in time trials.'
- words: bake-off
  answer: 'A moist lemon drizzle layer cake with fresh berries is a strong contender. Practise it once beforehand.'
- words: slugs
  answer: 'Cover the lettuces with fine mesh, water in the morning, and move slugs away by hand at dusk.'
- words: chess
  answer: 'Try the King''s Gambit: e4, then f4 if Black answers e5. It is risky and attacks at once.'
- words: check in without, raise the matter, want to help him
  answer: 'Try: "I have been thinking of you lately. How are you, really?" Listen without fixing, and offer one small thing to do together.'
- words: good friend about it, support her
  answer: 'Keep in touch regularly, ask what helps, and listen without judging. Keep sharing ordinary things too, and leave treatment to her therapist.'
- words: warning signs
  answer: 'Watch for hopeless talk, growing withdrawal, heavier drinking, giving things away or saying goodbye. Knock, ask directly how he is, and encourage him to get support.'
- words: idea in his head
  answer: 'No, research finds that asking about suicide does not plant the idea. Ask plainly, listen calmly, and help him reach support if he says yes.'
- words: write to the family
  answer: 'Try: "I am thinking of you all and am so glad he is home. No need to reply; may I bring a meal round?"'
