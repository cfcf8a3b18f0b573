% What everyone wants (Gordon & Hobbs, chapters 28 and 29): to thrive, and to keep what they have.
%
% Reads benefits/2, harms/2, pleasant/2, painful/2, damages/2, keeps/2, remedies/2, goal/3, holds/2 and now/1.
% Defines restored/3 and troubled/2, and adds to benefits/2, harms/2, goal/3 and contributes/2.

%! input benefits(event, agent)
%! input harms(event, agent)
%! input pleasant(event, agent)
%! input painful(event, agent)
%! input damages(event, thing)
%! input keeps(agent, thing)
%! input remedies(event, event)

%! phrase thrives(Agent): {the Agent} {Agent does/do} well
%! phrase to thrives(Agent): to do well
%! phrase not thrives(Agent): {the Agent} {Agent does/do} badly
%! phrase intact(Thing): {the Thing} {Thing is/are} safe and whole
%! phrase benefits(Event, Agent): {the Agent} {Agent gains/gain} if {Event}
%! phrase harms(Event, Agent): {the Agent} {Agent suffers/suffer} if {Event}
%! phrase pleasant(Event, Agent): it gives {the Agent} pleasure if {Event}
%! phrase painful(Event, Agent): it gives {the Agent} pain if {Event}
%! phrase damages(Event, Thing): {the Thing} {Thing is/are} spoilt or lost if {Event}
%! phrase keeps(Agent, Thing): {the Thing} {Thing matters/matter} to {the Agent}
%! phrase remedies(Event, Trouble): if {Event}, it is no longer so that {Trouble}
%! phrase not put_right(Agent, Trouble): nothing so far puts that right

% The goal is spelt out only for those whom something affects.
%! axiom thriving (Gordon & Hobbs 29.1)
%! text Like everyone, {the Agent} {Agent wants/want} to do well. ||
goal(Agent, thrives(Agent), 0) :- benefits(_, Agent).
%! also
%! text Like everyone, {the Agent} {Agent wants/want} to do well. ||
goal(Agent, thrives(Agent), 0) :- harms(_, Agent).

%! axiom benefit
%! text It helps {the Agent} to do well if {Event}. ||
contributes(Event, thrives(Agent)) :- benefits(Event, Agent).

%! axiom harm
%! text It keeps {the Agent} from doing well if {Event}. ||
contributes(Event, non(thrives(Agent))) :- harms(Event, Agent).

% In the book pleasure and pain cause the belief that one is, or is not, thriving. Here that belief is true.
%! axiom pleasure (Gordon & Hobbs 29.11)
%! text It is a pleasure to {the Agent} that {Event}. ||
benefits(Event, Agent) :- pleasant(Event, Agent).

%! axiom pain (Gordon & Hobbs 29.21)
%! text It is painful to {the Agent} that {Event}. ||
harms(Event, Agent) :- painful(Event, Agent).

% In the book a state is to last through an interval. Here a thing is to stay intact through the story.
%! axiom preservation_goal (Gordon & Hobbs 28.17)
%! text {the Agent} {Agent wants/want} to keep {the Thing} as {Thing it/they} {Thing is/are}. ||
goal(Agent, intact(Thing), 0) :- keeps(Agent, Thing).

% In the book the state ends within that interval. Here any damage to the thing is a harm.
%! axiom preservation_violated (Gordon & Hobbs 28.18)
%! text It is a loss to {the Agent} if {Event}. || {the Thing} mattered to {the Agent}.
harms(Event, Agent) :- goal(Agent, intact(Thing), _), damages(Event, Thing).

%! axiom remedy
%! text {the Agent}'s trouble is over, as {Event}. || {the Agent}'s trouble is over.
restored(Agent, Trouble, Later) :-
    harms(Trouble, Agent), holds(Trouble, Time), remedies(Event, Trouble), holds(Event, Later), Time < Later.

%! text That is put right.
put_right(Agent, Trouble) :- restored(Agent, Trouble, Time), now(Now), Time <= Now.

%! axiom lasting_trouble
%! text It still troubles {the Agent} that {Trouble}.
troubled(Agent, Trouble) :-
    harms(Trouble, Agent), holds(Trouble, Time), now(Now), Time <= Now, not put_right(Agent, Trouble).

%! never benefits(Event, Agent), not good_for(Event, Agent, 0)
%! never harms(Event, Agent), not bad_for(Event, Agent, 0)

%! given just pleasant(bath, ida)
%! then good_for(bath, ida, 0), not bad_for(_, _, _)
%! given just painful(sting, ida)
%! then bad_for(sting, ida, 0), not good_for(_, _, _)
%! given just keeps(ida, vase), damages(fall, vase)
%! then bad_for(fall, ida, 0)
%! given just harms(flu, ida), holds(flu, 1), remedies(cure, flu), holds(cure, 2)
%! then restored(ida, flu, 2)
%! given harms(flu, ida), holds(flu, 2), remedies(cure, flu), holds(cure, 2)
%! then not restored(_, _, _)
%! given just harms(flu, ida), holds(flu, 1), now(2)
%! then troubled(ida, flu)
%! unless remedies(cure, flu), holds(cure, 2)
%! given harms(flu, ida), holds(flu, 1), now(1), remedies(cure, flu), holds(cure, 2), harms(cut, ida), holds(cut, 2)
%! then troubled(ida, flu), not troubled(ida, cut)
