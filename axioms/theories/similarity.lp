% Similarity comparisons (Gordon & Hobbs, chapter 22).
%
% Reads trait/2, lacks/2 and the graph's used_for/2. Defines similar_in_that/3 and different_in_that/3.
% Adds to trait/2.
% The property role(Role, Event) is playing that role in such an event.

%! input trait(thing, property)
%! input lacks(thing, property)
%! exclude trait(Thing, Property), lacks(Thing, Property)

%! phrase trait(Thing, Property): {a Thing} {Thing is/are} {Property}
%! phrase lacks(Thing, Property): {a Thing} {Thing is/are} not {Property}
%! phrase role(Role, Event): a {Role} {to Event}

%! axiom purpose
%! text {a Thing} {Thing is/are} a means {to Purpose}. ||
trait(Thing, role(means, Purpose)) :- used_for(Thing, Purpose).

% The book compares two eventualities that differ in one argument. Here they are one property, had by both things.
%! axiom similar_in_that (Gordon & Hobbs 22.1)
%! text {a Thing} and {a Other} are alike: each is {Property}. ||
similar_in_that(Thing, Other, Property) :- trait(Thing, Property), trait(Other, Property), Thing != Other.

% The same, where the second eventuality doesn't exist.
%! axiom different_in_that (Gordon & Hobbs 22.2)
%! text {a Thing} and {a Other} differ: only {the Thing} {Thing is/are} {Property}. ||
different_in_that(Thing, Other, Property) :- trait(Thing, Property), lacks(Other, Property).

%! never similar_in_that(Thing, Other, Property), not similar_in_that(Other, Thing, Property)
%! never similar_in_that(Thing, Other, Property), different_in_that(Thing, Other, Property)

%! given just used_for(mug, drink), used_for(cup, drink)
%! then similar_in_that(mug, cup, role(means, drink))
%! given just trait(coal, black), lacks(snow, black)
%! then different_in_that(coal, snow, black)
