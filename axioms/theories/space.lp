% Space (Gordon & Hobbs, chapter 18).
%
% Reads the graph's at_location/2. Defines can_be_at/2 and can_be_within/3.
% The eventuality at(Thing, Place) is the thing's being in or at the place.

%! phrase not at(Thing, Place): there {Thing is/are} no {Thing} {at Place}

% A thing can be at a component of a spatial system. The graph's places stand in for the book's spatial systems.
% The number is the one in Table 1 of Ilievski et al. (2021); a transcription of the book has it as 18.10.
%! axiom at_location (Gordon & Hobbs 18.9)
%! text In {a Place}, {a Part} {Part is/are} where one finds {a Thing}. ||
can_be_within(Thing, Part, Place) :- at_location(Thing, Part), at_location(Part, Place).
%! also
%! text {a Thing} can be found in {the Place}. ||
can_be_at(Thing, Place) :- at_location(Thing, Place).

%! never can_be_within(Thing, Part, Place), not can_be_at(Thing, Part)
%! never can_be_within(Thing, Part, Place), not can_be_at(Part, Place)

%! given just at_location(jam, jar), at_location(jar, larder)
%! then can_be_within(jam, jar, larder), can_be_at(jam, jar), not can_be_at(larder, _)
