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
%! times 300

%! plot lent
%! cast Agent Friend
%! avoid trifle(Tool)
%! avoid trifle(Other)
%! copy Kept Tool
%! copy Lent Other
%! shuffle Tool Other
%! sentence {Agent} often lent things to friends, including {his Agent} {Tool} and {his Agent} {Other}.
%! or {Agent}'s neighbours sometimes borrowed {his Agent} {Tool} or {his Agent} {Other}.
%! reads {Agent} owned {a Tool} and {a Other}.
%! reads {Agent} had bought {a Tool} and {a Other}.
%! sentence One week {Friend} borrowed {the Lent} and then went on holiday, so only {the Kept} {Kept was/were} at home.
%! or {Friend} had gone away without returning {the Lent}, though {the Kept} {Kept was/were} still in the house.
%! reads {he Agent} had lent {the Lent} to {Friend}, who was away, but {he Agent} still had {the Kept}.
%! reads {he Agent} still had {the Kept}, but {Friend} had borrowed {the Lent} and left town.
%! says holds(has(Agent, Kept), 0)
%! says holds(has(Friend, Lent), 0)
%! says holds(away(Friend), 0)
%! sentence On Saturday, {Agent} wanted {to Wanted}.
%! or One afternoon {Agent} decided {to Wanted}.
%! reads Today {Agent} wanted {to Wanted}.
%! reads Then {Agent} decided {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! question Does {Agent} have what {he Agent} needs at hand?
%! or Does {Agent} still have the right thing for that?
%! says asked(equipped(Agent))
%! yes {Agent} got started at once.
%! no {Agent} had to wait for {Friend} to come back.

%! plot shared
%! cast Agent Friend
%! avoid long_thing(Tool)
%! avoid long_thing(Other)
%! copy Kept Tool
%! copy Lent Other
%! shuffle Tool Other
%! sentence {Agent}'s flatmate {Friend} was always borrowing things, such as {Agent}'s {Tool} and {Other}.
%! or {Agent} shared a flat with {Friend}, who often used {Agent}'s {Tool} and {Other}.
%! sentence When {Friend} went away for the weekend, {he Friend} left {the Kept} at home but took {the Lent} along.
%! or One day {Friend} went off to a rented cabin and took {the Lent}, though {he Friend} left {the Kept} behind.
%! says holds(has(Agent, Kept), 0)
%! says holds(has(Friend, Lent), 0)
%! says holds(away(Friend), 0)
%! sentence That evening {Agent} wanted {to Wanted}.
%! or The next morning {Agent} wanted {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! question Does {Agent} have what {he Agent} needs?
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
%! sentence {Agent} was house-sitting for some friends, who kept {a Tool} {at Holder}.
%! or {Agent} had rented a holiday cottage, and was told that there {Tool was/were} {a Tool} {at Holder}.
%! reads {Agent} kept {a Tool} {at Holder}.
%! reads {Agent} had put {a Tool} away {at Holder}.
%! says holds(at(Tool, Holder), 0)
%! sentence There {Other was/were} also {a Other} {at OtherHolder}.
%! or The owners also kept {a Other} {at OtherHolder}.
%! reads {he Agent} kept {a Other} {at OtherHolder}.
%! reads {he Agent} also had {a Other}, which {Other was/were} {at OtherHolder}.
%! says holds(at(Other, OtherHolder), 0)
%! sentence On the first evening, {Agent} wanted {to Wanted}.
%! or The day after {he Agent} arrived, {Agent} wanted {to Wanted}.
%! reads One day {he Agent} wanted {to Wanted}.
%! reads Then {he Agent} decided {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! sentence {he Agent} found that {the Open} was open, but {the Shut} was locked.
%! or It turned out that {the Shut} was locked, though {the Open} was not.
%! reads {the Open} was open, but {the Shut} was locked.
%! reads {the Shut} was locked, though {the Open} was not.
%! says holds(unlocked(Open), 0)
%! says holds(locked(Shut), 0)
%! sentence {he Agent} hunted for the key, but could not find it.
%! or Nobody had left {him Agent} the key.
%! reads {he Agent} had lost the key to {the Shut}.
%! reads The key to {the Shut} was nowhere to be found.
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
loan_use(Tool, Goal) :- tool_for(Tool, Goal), proper_use(Tool, Goal), lendable(Tool).

locked_up(Tool, Holder) :- kept_in(Tool, Holder), can_lock(Holder), small_thing(Tool).

%! given just tool_for(spade, dig), proper_use(spade, dig), lendable(spade), kept_in(spade, shed), can_lock(shed)
%! given just small_thing(spade)
%! then loan_use(spade, dig), locked_up(spade, shed)
