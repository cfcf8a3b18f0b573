% Examples for lexicon/distance.lp.

% "Ida was in Cairo", but not "Ida was famous in Cairo" or "Ida was bound for Cairo".
%! given just subject(ida, 1), kind(human, ida), act(staying, 1)
%! then in_locality(ida, 1)
%! unless attribute("famous", 1)
%! unless sign(bound_for, "Cairo", 1)
%! unless guessed(ida, 1)

% "Ida dined in Cairo." She can sell or ship things there from afar, and what she had done there is past.
%! given just subject(ida, 1), kind(human, ida), field(consumption, 1)
%! then in_locality(ida, 1)
%! unless act(hands_off, 1)
%! unless act(parting, 1)
%! unless sign(bound_for, "Cairo", 1)
%! unless retold(1)
%! unless guessed(ida, 1)

% "Ida flew to Cairo."
%! given just travels(ida, 1), kind(human, ida), sign(bound_for, "Cairo", 1)
%! then in_locality(ida, 1)
%! unless guessed(ida, 1)

% "Ida sailed."
%! given just subject(ida, 1), verb_of(journeying, "sail", 1), told(happened, 1)
%! then journeys(ida, 1)

% "Ida went to Cairo."
%! given just subject(ida, 1), going(1), sign(bound_for, "Cairo", 1)
%! then journeys(ida, 1)

% "Ida came home."
%! given just subject(ida, 1), adverb("home", 1)
%! then journeys(ida, 1)

% "Ida caught the train."
%! given just subject(ida, 1), told(happened, 1), object(train, 1), kind(vehicle, train)
%! then journeys(ida, 1)

% "Bo was overseas", but not "Bo was famous overseas".
%! given just subject(bo, 1), act(staying, 1), sign(afar, "overseas", 1)
%! then far_off(bo, 1)
%! unless attribute("famous", 1)

% "Bo was away in Chile."
%! given just subject(bo, 1), act(staying, 1), sign(named_place, "Chile", 1), adverb("away", 1)
%! then far_off(bo, 1)

% "Bo was in Chile for a year."
%! given just subject(bo, 1), act(staying, 1), sign(named_place, "Chile", 1), sign(duration, "a year", 1)
%! then far_off(bo, 1)
%! unless attribute("famous", 1)

% "Ida wrote to her absent brother."
%! given just marked(absent, brother, 1), told(happened, 1)
%! then far_off(brother, 1)

% "Bo emigrated to Chile."
%! given just travels(bo, 1), sign(bound_for, "Chile", 1), act(emigrating, 1)
%! then far_off(bo, 1)

% "Bo went to Chile for a year."
%! given just travels(bo, 1), sign(bound_for, "Chile", 1), sign(duration, "a year", 1)
%! then far_off(bo, 1)

% "Bo came into the kitchen", which puts him on the scene, unless he used to or "he" is a guess.
%! given just subject(bo, 1), stem("come", 1), act(coming, 1), oblique("into", kitchen, 1), kind(room, kitchen)
%! then at_hand(bo, 1)
%! unless guessed(bo, 1)
%! unless sign(bygone, "used to", 1)

% "Bo baked in the kitchen." It may be his own kitchen, or one in Chile.
%! given just doer(bo, 1), physical(1), oblique("in", kitchen, 1), kind(room, kitchen)
%! then joins_in(bo, 1)
%! unless owner(bo, kitchen)
%! unless journeys(bo, 1)
%! unless guessed(bo, 1)
%! unless of_times_past(1)
%! unless elsewhere_named(bo, 1)

% "Bo danced with Ida."
%! given just doer(bo, 1), physical(1), act(keeping_company, 1), oblique("with", ida, 1), kind(human, ida)
%! then joins_in(bo, 1)

% "Bo danced in Chile" names another place for him.
%! given just subject(bo, 1), sign(named_place, "Chile", 1)
%! then elsewhere_named(bo, 1)

% So does "Bo danced at the hotel". A mere room may be the story's own.
%! given just subject(bo, 1), oblique("at", hotel, 1), kind(building, hotel)
%! then elsewhere_named(bo, 1)
%! unless kind(room, hotel)

% "Bo walked in from the garden."
%! given just subject(bo, 1), going(1), adverb("in", 1), oblique("from", garden, 1), kind(outdoors, garden)
%! then turns_up_here(bo, 1)

% "Ida's brother knocked on the door."
%! given just subject(brother, 1), owner(ida, brother), act(knocking, 1), oblique("on", door, 1), kind(barrier, door)
%! then turns_up_here(brother, 1)

% "Bo hugged me."
%! given just subject(bo, 1), meets(me, 1), noun_of(teller, me)
%! then turns_up_here(bo, 1)

% "I hugged myself" brings nobody to the scene.
%! given subject(me, 1), meets(me, 1), noun_of(teller, me)
%! then not turns_up_here(me, 1)

% To take Ida's hand needs her there, unless she does it herself.
%! given just physical(1), object(hand, 1), kind(body_part, hand), owner(ida, hand)
%! then in_touch_with(ida, 1)
%! unless subject(ida, 1)

% "Bo sat down beside Ida."
%! given just physical(1), oblique("beside", ida, 1), agent(ida)
%! then in_touch_with(ida, 1)
