% The graph's edges in English. Concepts are strings. This file has no rules.
%
% used_to/3 and able_to/3 are the used_for and capable_of edges whose tail is a verb and its object.

%! input at_location(thing, thing)
%! input used_for(thing, purpose)
%! input capable_of(thing, purpose)
%! input used_to(thing, verb, thing)
%! input able_to(thing, verb, thing)
%! input is_a(thing, thing)
%! input synonym(thing, thing)

%! phrase at_location(Thing, Place): {a Thing} can be found in {a Place}
%! phrase not at_location(Thing, Place): the graph has no edge that puts {a Thing} in {a Place}

%! phrase used_for(Thing, Purpose): {a Thing} {Thing is/are} used {to Purpose}
%! phrase not used_for(Thing, Purpose): the graph has no edge by which {a Thing} {Thing is/are} used {to Purpose}

%! phrase used_to(Thing, Verb, Object): {a Thing} {Thing is/are} used to {Verb} {a Object}
%! phrase not used_to(Thing, Verb, Object): the graph has no edge by which {a Thing} {Thing is/are} used to {Verb} {a Object}

%! phrase capable_of(Thing, Action): {a Thing} can {Action}
%! phrase not capable_of(Thing, Action): the graph has no edge by which {a Thing} can {Action}

%! phrase able_to(Thing, Verb, Object): {a Thing} can {Verb} {a Object}
%! phrase not able_to(Thing, Verb, Object): the graph has no edge by which {a Thing} can {Verb} {a Object}

%! phrase is_a(Thing, Kind): {a Thing} {Thing is/are} a kind of {Kind}
%! phrase part_of(Part, Whole): {a Part} {Part is/are} part of {a Whole}
%! phrase synonym(Word, Other): "{Word}" means the same as "{Other}"

%! phrase has_prerequisite(Goal, Step): in order {to Goal}, one must {Step}
%! phrase motivated_by_goal(Action, Goal): one may {Action} in order {to Goal}
%! phrase causes(Cause, Effect): "{Cause}" causes "{Effect}"
%! phrase causes_desire(State, Action): by the graph, "{State}" makes one want {to Action}
%! phrase obstructed_by(Action, Obstacle): "{Obstacle}" makes it hard {to Action}
%! phrase desires(Kind, Thing): {a Kind} {Kind likes/like} {Thing}
