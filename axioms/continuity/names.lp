% Names that slip: a new name that is nearly a known one, or that stands where the known one should.
%
% A name is a thing of its own, such as "the name Ida Reed", so that only a clause with a new name has it at hand.
% spelling(Name) is how it was written when it was given. naming is doubtful for a while after a wedding, a disguise or
% talk of a false name. The reading gives both as statement/4, and says how a new name stands to a known one by
% name_sign(Sign, Known, New, T):
%
%   one_letter     they differ by one letter      first_name     they share a first name but no surname
%   short, rhyme   as Tim and Tom; Harry, Larry   crowd          the story has many named people
%   same_role      it is given the same role      addressed      it is called out to someone, with a title
%   described      the known pet is there too     faced          the known one is whom the speaker last had to do with
%   acts           it is the sentence's subject   left           it is left, where the known place was entered
%   presented      it comes with an introduction  together       the two appear side by side
%   formal         the known one was introduced   announced      the story said outright what the known one is called
%   familiar       the known one is often named   unused         the known name is used only once
%   only           no other known name could fit  initial        they start with the same letter
%   other_gender   one is a man's, one a woman's

%! sort name_sign: {one_letter, short, rhyme, first_name, crowd, same_role, addressed, described, faced, acts, left}
%! sort circumstance: {presented, together, formal, announced, familiar, unused, only, initial, other_gender}
%! input name_sign(name_sign | circumstance, {"the name Ida"}, {"Ada"}, now)
%! input statement(spelling({"the name Ada"}), {"Ada"}, {given}, now)
%! input statement({naming}, {doubtful}, {given}, 0 | now)
%! input before(spelling({"the name Ida"}), {"Ida"}, now)

%! phrase spelling(Name): the name
%! phrase naming: what people are called
%! phrase doubtful: open to change
%! phrase name_sign(Sign, Known, New, T): "{New}" is compared with {Known}, and is found {Sign}
%! phrase not name_sign(Sign, Known, New, T): it is not found {Sign}
%! phrase one_letter: to differ by one letter
%! phrase first_name: to have the same first name and another surname
%! phrase same_role: to be given to someone of the same description
%! phrase addressed: to be called out with a title
%! phrase faced: to be said to the one who bears that name
%! phrase described: to be used beside a description of the one who bears that name
%! phrase acts: to be the subject of the sentence
%! phrase left: to be of a place that is left or returned to
%! phrase formal: to follow an introduction
%! phrase announced: to follow a sentence that says what someone is called
%! phrase unused: to be used where that name never is again
%! phrase only: to fit no other name of the story
%! phrase initial: to start with the same letter
%! phrase presented: to come with an introduction
%! phrase crowd: among many other names
%! phrase not told_apart(Known, New, T): nothing shows that they are two
%! phrase not commonly_alike(Known, New, T): names are seldom so alike
%! phrase not names_may_change(T): nothing explains a change of name

%! axiom name_given
%! text The story gives the name "{Written}".
becomes(spelling(Name), Written, T) :- statement(spelling(Name), Written, given, T), not make_believe(T).
%! text A name lasts.
lifetime(spelling(Name), for_good) :- aspect(spelling(Name)).
%! text That is no part of the story's state.
bookkeeping(spelling(Name)) :- aspect(spelling(Name)).

%! text That may explain a new name.
becomes(naming, doubtful, T) :- statement(naming, doubtful, given, T), not make_believe(T).
%! text That is the latest reason for a new name.
ends(naming, T) :- statement(naming, doubtful, given, T), not make_believe(T), aspect(naming).
%! text That explains a new name for a while.
lifetime(naming, sentences(50)) :- aspect(naming).
%! text That is no part of the story's state.
bookkeeping(naming) :- aspect(naming).
names_may_change(T) :- before(naming, doubtful, T).
names_may_change(T) :- statement(naming, doubtful, given, T).

told_apart(Known, New, T) :- name_sign((together; other_gender), Known, New, T).
% Tim and Tom may well be two, unless the story has long been about one of them.
commonly_alike(Known, New, T) :- name_sign(short, Known, New, T), not name_sign(familiar, Known, New, T).
commonly_alike(Known, New, T) :- name_sign(rhyme, Known, New, T).

%! axiom misspelt_name
%! text "{New}" is one letter from "{Written}", and nothing shows that they are two.
violation(against(spelling(Known), T)) :-
    name_sign(one_letter, Known, New, T), before(spelling(Known), Written, T), not told_apart(Known, New, T),
    not commonly_alike(Known, New, T), not name_sign(presented, Known, New, T).

%! axiom changed_name
%! text "{New}" seems to mean the one who was called "{Written}", and nothing explains the change.
violation(against(spelling(Known), T)) :-
    in_place_of(Known, New, T), before(spelling(Known), Written, T), not told_apart(Known, New, T),
    not names_may_change(T), not make_believe(T).

%! text "{New}" is {Known} with another surname.
in_place_of(Known, New, T) :-
    name_sign(first_name, Known, New, T), not name_sign(crowd, Known, New, T), not name_sign(presented, Known, New, T).
%! text Only one person fits that description.
in_place_of(Known, New, T) :- name_sign(same_role, Known, New, T).
%! text Nobody has been introduced as "{New}", and only {Known} could be meant.
stranger_for(Known, New, T) :-
    name_sign(only, Known, New, T), name_sign(formal, Known, New, T), not name_sign(presented, Known, New, T).
%! text "{New}" stands where {Known} would.
in_place_of(Known, New, T) :- stranger_for(Known, New, T), name_sign((left; described), Known, New, T).
%! text "{New}" is said to the bearer of {Known}.
in_place_of(Known, New, T) :-
    stranger_for(Known, New, T), name_sign(addressed, Known, New, T), name_sign((faced; initial), Known, New, T).
%! text "{New}" takes over the story from {Known}.
in_place_of(Known, New, T) :-
    stranger_for(Known, New, T), name_sign(acts, Known, New, T), name_sign(unused, Known, New, T),
    name_sign((announced; initial), Known, New, T).

% Two who appear side by side are never taken for one, and no name is at fault unless it is compared with a known one.
%! never violation(against(spelling(Known), T)), name_sign(together, Known, _, T)
%! never violation(against(spelling(Known), T)), not name_sign(_, Known, _, T)

% A name is given, and kept out of the story's state. So is a reason for a new one, until the next.
%! given just statement(spelling(ida), "Ida", given, 1), moment(2)
%! then before(spelling(ida), "Ida", 2), lifetime(spelling(ida), for_good), bookkeeping(spelling(ida))
%! unless view(dream, 1)
%! given just statement(naming, doubtful, given, (1; 2)), moment(2)
%! then ends(naming, 2), before(naming, doubtful, 2), lifetime(naming, sentences(50)), bookkeeping(naming)

% Marisol becomes Marisel. Tom becomes Tim only once he is familiar.
%! given just before(spelling(n), "Marisol", 1), name_sign(one_letter, n, "Marisel", 1)
%! then violation(against(spelling(n), 1))
%! unless name_sign(together, n, "Marisel", 1)
%! unless name_sign(other_gender, n, "Marisel", 1)
%! unless name_sign(presented, n, "Marisel", 1)
%! unless name_sign(short, n, "Marisel", 1)
%! unless name_sign(rhyme, n, "Marisel", 1)
%! given name_sign(short, n, "Tim", 1)
%! given just before(spelling(n), "Tom", 1), name_sign((one_letter; familiar), n, "Tim", 1)
%! then violation(against(spelling(n), 1))

% Ida Reed becomes Ida Hale, or another name is given to Bo's wife.
%! given just before(spelling(n), "Ida Reed", 1), name_sign(first_name, n, "Ida Hale", 1)
%! then violation(against(spelling(n), 1))
%! unless before(naming, doubtful, 1)
%! unless statement(naming, doubtful, given, 1)
%! unless name_sign(crowd, n, "Ida Hale", 1)
%! unless name_sign(presented, n, "Ida Hale", 1)
%! unless name_sign(together, n, "Ida Hale", 1)
%! given just name_sign(same_role, n, "Eva", 1)
%! then in_place_of(n, "Eva", 1)

% A name that nobody was introduced by stands in the place of the only one that could be meant.
%! given just name_sign((only; formal; left), n, "Stag", 1), name_sign((only; formal; described), n, "Rex", 1)
%! then in_place_of(n, ("Stag"; "Rex"), 1)
%! unless name_sign(presented, n, "Rex", 1)
%! given just name_sign((only; formal; addressed), n, ("Mr. Hale"; "Mr. Rudd"), 1)
%! given just name_sign(faced, n, "Mr. Hale", 1), name_sign(initial, n, "Mr. Rudd", 1)
%! then in_place_of(n, ("Mr. Hale"; "Mr. Rudd"), 1)
%! given just name_sign((only; formal; acts; unused), n, ("Eva"; "Iris"), 1)
%! given just name_sign(announced, n, "Eva", 1), name_sign(initial, n, "Iris", 1)
%! then in_place_of(n, ("Eva"; "Iris"), 1)
