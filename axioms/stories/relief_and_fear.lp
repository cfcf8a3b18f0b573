% Relief and fear: of two things one is gone. Is it the one that was feared for?

%! story relief_and_fear
%! example Someone had cleared out the kitchen while Ida was away. Ida was afraid that her kettle had been thrown out. She cared about nothing else there. The ladle was gone, but the kettle was still there. Is Ida relieved?
%! cast Agent
%! spread Kept Lost
%! avoid kindred(Kept, Lost)
%! times 200

%! plot cleared_out
%! draw belonging(Kept, Place)
%! draw belonging(Lost, Place)
%! flip Feared Kept Lost
%! concept Kept Lost
%! sentence Someone had cleared out {the Place} while {Agent} was away.
%! or {Agent} came back to find that {the Place} had been tidied.
%! says holds(at(Agent, Place), 0)
%! sentence {Agent} was afraid that {his Agent} {Feared} had been thrown out.
%! or {Agent} feared that {his Agent} {Feared} might be gone.
%! says fear(Agent, gone(Feared), 0)
%! sentence {he Agent} cared about nothing else there.
%! or Nothing else there mattered to {him Agent}.
%! sentence {the Lost} {Lost was/were} gone, but {the Kept} {Kept was/were} still there.
%! or {he Agent} found {the Kept}, but {the Lost} had disappeared.
%! says holds(gone(Lost), 1)
%! says -holds(gone(Kept), 1)
%! question Is {Agent} relieved?
%! or Does {Agent} feel relief?
%! says asked(feels(Agent, relieved))
%! yes {Agent} sighed with relief.
%! no {Agent}'s heart sank.

%! plot forgotten
%! draw small_gift(Kept)
%! draw small_gift(Lost)
%! flip Feared Lost Kept
%! concept Lost Kept
%! sentence {Agent} had promised to bring a friend {a Kept} and {a Lost}.
%! or {Agent} set off for a friend's house, meaning to take along {a Lost} and {a Kept}.
%! sentence On the way {he Agent} was suddenly afraid that {he Agent} had left {the Feared} behind.
%! or Halfway there {he Agent} began to fear that {he Agent} had forgotten {the Feared}.
%! says fear(Agent, gone(Feared), 0)
%! sentence {he Agent} stopped and looked in {his Agent} bag.
%! or {he Agent} checked what {he Agent} had packed.
%! sentence {the Kept} {Kept was/were} there, but {the Lost} {Lost was/were} not.
%! or {the Lost} {Lost was/were} missing, but {the Kept} {Kept was/were} there.
%! says holds(gone(Lost), 1)
%! says -holds(gone(Kept), 1)
%! question Has {Agent}'s fear come true?
%! or Was {Agent}'s fear confirmed?
%! says asked(feared_rightly(Agent))
%! yes It was just as {Agent} had feared.
%! no {Agent}'s fear had been groundless.

%! phrase feels(Agent, Feeling): {Agent} is {Feeling}
%! phrase feared_rightly(Agent): {Agent}'s fear has come true
%! phrase gone(Thing): {the Thing} {Thing is/are} missing
%! phrase not gone(Thing): {the Thing} {Thing is/are} there
%! phrase not relieved(Agent, Event, Time): nothing else relieves {Agent}
%! phrase not fears_confirmed(Agent, Event, Time): no other fear of {Agent}'s has come true

% The answer.

%! text So yes: {Agent} is relieved.
answer(yes) :- asked(feels(Agent, relieved)), relieved(Agent, _, _).
%! text So no: {Agent} is not relieved.
answer(no) :- asked(feels(Agent, relieved)), fears_confirmed(Agent, _, _), not relieved(Agent, _, _).
%! text So yes: {Agent} was right to be afraid.
answer(yes) :- asked(feared_rightly(Agent)), fears_confirmed(Agent, _, _).
%! text So no: {Agent}'s fear has not come true.
answer(no) :- asked(feared_rightly(Agent)), relieved(Agent, _, _), not fears_confirmed(Agent, _, _).

%! input asked(feels(agent, {relieved}) | feared_rightly(agent))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(feels(ida, relieved)), fear(ida, gone(ring), 0), -holds(gone(ring), 1)
%! then answer(yes)
%! given just asked(feels(ida, relieved)), fear(ida, gone(ring), 0), holds(gone(ring), 1)
%! then answer(no)
%! given just asked(feared_rightly(ida)), fears_confirmed(ida, flood, 1)
%! then answer(yes)
%! given just asked(feared_rightly(ida)), relieved(ida, flood, 1)
%! then answer(no)
%! given asked((feels(ida, relieved); feared_rightly(ida))), relieved(bo, flood, 1), fears_confirmed(bo, fire, 1)
%! then not answer(_)

% The candidates.

belonging(Thing, Place) :- found_at(Thing, Place), is_room(Place), worth_keeping(Thing).

%! stage losable(Kept): things that one keeps in a room, or packs
losable(Thing) :- belonging(Thing, _).
losable(Thing) :- small_gift(Thing).

%! given just found_at(kettle, kitchen), is_room(kitchen), worth_keeping(kettle)
%! then losable(kettle), belonging(kettle, kitchen)
%! given just small_gift(map)
%! then losable(map)
