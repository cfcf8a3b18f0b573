% Importance (Gordon & Hobbs, chapter 28), and the choices that follow from it.
%
% Reads values_over/3 and must_choose/3. Defines more_important/3 and chooses/3.

%! input values_over(agent, thing, thing)
%! input must_choose(agent, thing, thing)

%! phrase values_over(Agent, Thing, Other): {the Agent} cares more about {the Thing} than about {the Other}
%! phrase must_choose(Agent, Thing, Other): {the Agent} can have only one of {the Thing} and {the Other}
%! phrase not more_important(Agent, Thing, Other): nothing makes {the Thing} matter more to {the Agent} than {the Other}

% In the book importance is a partial order on goals and what bears on them. Here it orders things.
%! axiom importance
%! text {the Thing} {Thing matters/matter} more to {the Agent} than {the Other}. ||
more_important(Agent, Thing, Other) :- values_over(Agent, Thing, Other).
%! also
%! text So {the Thing} {Thing matters/matter} more to {the Agent} than {the Other} too. || {the Thing} {Thing matters/matter} more than {the Between}, and so more than {the Other} too.
more_important(Agent, Thing, Other) :- more_important(Agent, Thing, Between), values_over(Agent, Between, Other).

%! axiom choice
%! text {the Agent} chooses {the Thing} over {the Other}. || Given the choice, one keeps what matters more.
chooses(Agent, Thing, Other) :-
    must_choose(Agent, Thing, Other), more_important(Agent, Thing, Other), not more_important(Agent, Other, Thing).
%! also
%! text {the Agent} chooses {the Thing} over {the Other}. || Given the choice, one keeps what matters more.
chooses(Agent, Thing, Other) :-
    must_choose(Agent, Other, Thing), more_important(Agent, Thing, Other), not more_important(Agent, Other, Thing).

%! never chooses(Agent, Thing, Other), chooses(Agent, Other, Thing)
%! never more_important(Agent, Top, Mid), more_important(Agent, Mid, Low), not more_important(Agent, Top, Low)

%! given just values_over(ida, ring, book), values_over(ida, book, hat), must_choose(ida, ring, hat)
%! then chooses(ida, ring, hat)
%! unless values_over(ida, hat, ring)
%! given just values_over(ida, ring, hat), must_choose(ida, hat, ring)
%! then chooses(ida, ring, hat), not chooses(ida, hat, _)
%! given values_over(ida, ring, book), values_over(bo, book, hat)
%! then not more_important(_, ring, hat)
