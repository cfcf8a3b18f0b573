% Change of state (Gordon & Hobbs, chapter 14).
%
% Reads change/3, inconsistent/2, and instrument_of/3 from causality.lp. Defines change_to/2 and adds to change/3.
% change(Event, Before, After) says that the event leads from one state to another, whether or not it happens.
% The event do(Verb, Thing) is something's being done to the thing, and state(Thing, Property) is the thing's being so.

%! sort outcome: event | state(thing, property) | at(thing, thing)
%! input change(event, event | non(event), outcome)
%! input inconsistent(event, outcome)

%! phrase do(Verb, Thing): the event "{Verb} {the Thing}"
%! phrase state(Thing, Property): {the Thing} {Thing is/are} {Property}
%! phrase not state(Thing, Property): {the Thing} {Thing is/are} not {Property}
%! phrase affected(Verb): affected
%! phrase change(Event, Before, After): {Event} leads from a state in which {Before} to one in which {After}

%! axiom acting_on
%! text To {Verb} {the Thing} is to affect {Thing it/them}. ||
change(do(Verb, Thing), non(state(Thing, affected(Verb))), state(Thing, affected(Verb))) :-
    instrument_of(_, do(Verb, Thing), _).

% A change to a state starts from one that is inconsistent with it: its negation, or one declared to be so.
%! axiom change_to (Gordon & Hobbs 14.8)
%! text {Event} is a change to a state in which {After}. ||
change_to(Event, After) :- change(Event, non(After), After).
%! also
%! text {Event} is a change to a state in which {After}. ||
change_to(Event, After) :- change(Event, Before, After), inconsistent(Before, After).

%! never change_to(Event, After), not change(Event, _, After)

%! given just instrument_of(sun, do(melt, ice), 0)
%! then change_to(do(melt, ice), state(ice, affected(melt)))
%! given just change(melt, solid, liquid), inconsistent(solid, liquid)
%! then change_to(melt, liquid), not change_to(melt, solid)
%! given change(melt, cold, wet)
%! then not change_to(_, _)
