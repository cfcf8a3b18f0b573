% Blocked preconditions: of two things, one is out of reach. Does that stop the plan?

%! story blocked_preconditions
%! example Ida owned a spade and a whisk. She had lent the whisk to Bo, who was away, but she still had the spade. Today Ida wanted to dig holes. Does Ida have what she needs at hand?
%! action Wanted
%! draw loan_use(Other, OtherGoal)
%! avoid could_help(Other, Goal)
%! avoid could_help(Tool, OtherGoal)
%! concept Tool Other
%! spread Tool Other Goal OtherGoal
%! flip Wanted Goal OtherGoal
%! times 200

%! plot lent
%! cast Agent Friend
%! copy Kept Tool
%! copy Lent Other
%! shuffle Tool Other
%! sentence {Agent} owned {a Tool} and {a Other}.
%! or {Agent} had bought {a Tool} and {a Other}.
%! sentence {he Agent} had lent {the Lent} to {Friend}, who was away, but {he Agent} still had {the Kept}.
%! or {he Agent} still had {the Kept}, but {Friend} had borrowed {the Lent} and left town.
%! says holds(has(Agent, Kept), 0)
%! says holds(has(Friend, Lent), 0)
%! says holds(away(Friend), 0)
%! sentence Today {Agent} wanted {to Wanted}.
%! or Then {Agent} decided {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! question Does {Agent} have what {he Agent} needs at hand?
%! or Does {Agent} still have the right thing for that?
%! says asked(equipped(Agent))
%! yes {Agent} got started at once.
%! no {Agent} had to wait for {Friend} to come back.

%! plot locked
%! cast Agent
%! draw locked_up(Tool, Holder)
%! draw locked_up(Other, OtherHolder)
%! avoid kindred(Holder, OtherHolder)
%! copy Open Holder
%! copy Shut OtherHolder
%! shuffle Tool/Holder Other/OtherHolder
%! sentence {Agent} kept {a Tool} {at Holder}.
%! or {Agent} had put {a Tool} away {at Holder}.
%! says holds(at(Tool, Holder), 0)
%! sentence {he Agent} kept {a Other} {at OtherHolder}.
%! or {he Agent} also had {a Other}, which {Other was/were} {at OtherHolder}.
%! says holds(at(Other, OtherHolder), 0)
%! sentence One day {he Agent} wanted {to Wanted}.
%! or Then {he Agent} decided {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! sentence {the Open} was open, but {the Shut} was locked.
%! or {the Shut} was locked, though {the Open} was not.
%! says holds(unlocked(Open), 0)
%! says holds(locked(Shut), 0)
%! sentence {he Agent} had lost the key to {the Shut}.
%! or The key to {the Shut} was nowhere to be found.
%! says -holds(has(Agent, key(Shut)), 0)
%! question Can {Agent} get what {he Agent} needs?
%! or Can {Agent} get at the right thing for the job?
%! says asked(equipped(Agent))
%! yes {Agent} got started at once.
%! no {Agent} had to give up for the day.

%! phrase equipped(Agent): {Agent} can get what is needed

% The answer.

%! text So yes: {Agent} has what is needed.
answer(yes) :- asked(equipped(Agent)), enabled(Agent, _, _).

%! text So no: {Agent} can get only {the Thing}, which {Thing is/are} not known to help.
answer(no) :-
    asked(equipped(Agent)), prevented(Agent, does(Agent, Goal), Time), within_reach(Agent, Thing, Time),
    not might_serve(Thing, Goal), not enabled(Agent, _, _), not unfamiliar(_).

%! input asked(equipped(agent))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(equipped(ida)), enabled(ida, does(ida, dig), 0)
%! then answer(yes)
%! given just asked(equipped(ida)), prevented(ida, does(ida, dig), 0), within_reach(ida, whisk, 0)
%! then answer(no)
%! unless might_serve(whisk, dig)
%! unless unfamiliar(whisk)

% The candidates.

%! stage loan_use(Tool, Goal): things that one might lend, with a use
loan_use(Tool, Goal) :- tool_for(Tool, Goal), lendable(Tool), not minor_goal(Goal).

locked_up(Tool, Holder) :- kept_in(Tool, Holder), can_lock(Holder).

%! given just tool_for(spade, dig), lendable(spade), kept_in(spade, shed), can_lock(shed)
%! then loan_use(spade, dig), locked_up(spade, shed)
%! unless minor_goal(dig)
