% Substitution (Gordon & Hobbs, chapter 7).
%
% Reads similar_in_that/3 from similarity.lp. Defines substitutes/3.

% Two things are substitutes where they play the same role. The book matches eventualities argument by argument, to any
% depth; here the role is named.
%! axiom substitution (Gordon & Hobbs 7.1)
%! text {a Other} can take the place of {a Thing} as a {Role} {to Event}.
substitutes(Other, Thing, Event) :- similar_in_that(Thing, Other, role(Role, Event)).

%! never substitutes(Thing, Thing, _)
%! never substitutes(Other, Thing, Event), not substitutes(Thing, Other, Event)

%! given just trait(mug, role(vessel, drink)), trait(cup, role(vessel, drink))
%! then substitutes(cup, mug, drink)
%! given trait(mug, role(vessel, drink)), trait(lid, role(cover, drink))
%! then not substitutes(_, _, _)
