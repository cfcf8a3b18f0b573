% Eventualities and time (Gordon & Hobbs, chapters 5 and 16): the vocabulary that all theories share.
%
% An eventuality is a term for a state or an event, which may or may not come about. Times are whole numbers.
%
%   holds(Eventuality, Time)     it really exists then
%  -holds(Eventuality, Time)     it is known not to
%   non(Eventuality)             the eventuality of its not existing, as something to expect or to want
%
% Reads expect/4 and goal/3. Defines negation_matters/1, and holds/2 and -holds/2 of non(...).

%! sort entity: agent | thing
%! sort state: event | at(entity, thing) | has(agent, thing)
%! sort eventuality: event | non(event)
%! input agent(agent)
%! input holds(state, time)
%! input -holds(state, time)

%! phrase holds(Eventuality, Time): {Eventuality}
%! phrase -holds(Eventuality, Time): {not Eventuality}
%! phrase non(Eventuality): {not Eventuality}
%! phrase to non(Eventuality): not {to Eventuality}
%! phrase not non(Eventuality): {Eventuality}

%! phrase narrator: the narrator
%! phrase agent(Agent): {Agent} is an agent
%! phrase has(Holder, Thing): {the Holder} {Holder has/have} {the Thing}
%! phrase to has(Holder, Thing): to have {the Thing}
%! phrase not has(Holder, Thing): {the Holder} {Holder has/have} no {Thing}
agent(narrator).

% Only the negations that someone has in mind are spelt out, which keeps non(non(...)) from growing.
%! text It matters to {Agent} whether {Eventuality}.
negation_matters(Eventuality) :- expect(Agent, non(Eventuality), _, _).
%! text It matters to {Agent} whether {Eventuality}.
negation_matters(Eventuality) :- goal(Agent, non(Eventuality), _).

%! axiom negation
%! text {not Eventuality}. ||
holds(non(Eventuality), Time) :- negation_matters(Eventuality), -holds(Eventuality, Time).
%! also
%! text In fact {Eventuality}. ||
-holds(non(Eventuality), Time) :- negation_matters(Eventuality), holds(Eventuality, Time).

%! never holds(non(Eventuality), Time), holds(Eventuality, Time)
%! never -holds(non(Eventuality), Time), not holds(Eventuality, Time)

%! given just goal(ida, non(rain), 1), -holds(rain, 2)
%! then holds(non(rain), 2), not -holds(non(rain), 2)
%! given just expect(ida, non(rain), 1, 2), holds(rain, 2)
%! then -holds(non(rain), 2)
%! given holds(rain, 2)
%! then not -holds(non(rain), 2)
