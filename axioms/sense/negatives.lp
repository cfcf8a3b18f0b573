% The search behind every "no". A thing might help if it or its kin has any use with the goal's verb or object, or if it
% is the object, or shares a use, a verb or a close parent with a tool for the goal.
%
% Reads uses.lp and substitutes.lp. Defines could_help/2.

candidate_tool(Tool) :- tool_for(Tool, _).
tool_kin(Tool, Kin) :- candidate_tool(Tool), kindred(Tool, Kin).
kin_use(Tool, Purpose) :- tool_kin(Tool, Kin), graph_use(Kin, Purpose).
could_help(Tool, Goal) :- candidate_tool(Tool), is_a(Tool, Kind), graph_use(Kind, Goal).
kin_verb(Tool, Verb) :- kin_use(Tool, Purpose), verb_object(Purpose, Verb, _).
kin_verb(Tool, Verb) :- kin_use(Tool, Verb).
kin_object(Tool, Ending) :- kin_use(Tool, Purpose), verb_object(Purpose, _, Object), word_ending(Object, Ending).
kin_object(Tool, Ending) :- tool_kin(Tool, Kin), word_ending(Kin, Ending).

% In a small graph no kind has many words, so WordNet's top levels count as broad too.
kind_depth("entity.n.01", 1).
kind_depth(Kind, Depth + 1) :- kind_depth(Parent, Depth), sense_parent(Kind, Parent), Depth < 7.
narrow_kind(Kind) :- sense_field(Kind, _), not broad_kind(Kind), not kind_depth(Kind, _).

like_tool(Tool, Other) :- tool_kin(Tool, Other), candidate_tool(Other).
like_tool(Tool, Other) :- tool_for(Tool, Goal), tool_for(Other, Goal).
like_tool(Tool, Other) :-
    candidate_tool(Tool), word_kind(Tool, Kind), narrow_kind(Kind), word_kind(Other, Kind), candidate_tool(Other).

could_help(Tool, Goal) :- kin_verb(Tool, Verb), goal_parts(Goal, Verb, _).
could_help(Tool, Goal) :- kin_object(Tool, Ending), word_ending(Object, Ending), goal_parts(Goal, _, Object).
could_help(Tool, Goal) :- like_tool(Tool, Other), tool_for(Other, Goal).

could_help(Tool, Goal) :- alike_for(Other, _, Goal), same_sort(Tool, Other), candidate_tool(Tool).
could_help(Tool, Goal) :-
    alike_for(Other, _, Goal), thing_family(Other, Family), thing_family(Tool, Family), candidate_tool(Tool),
    not verb_object(Goal, _, _).
could_help(Tool, Verb) :- alike_for(_, _, Verb), kin_verb(Tool, Verb).
% One can rest on anything soft or flat.
could_help(Tool, Goal) :-
    alike_for(Seat, _, Goal), of_sort(Seat, seat, _),
    of_sort(Tool, _, ("fabric.n.01"; "bag.n.01"; "baggage.n.01"; "piece_of_cloth.n.01")).

% A tool is never the "no" for its own goal, and only a story's things are considered.
%! never tool_for(Tool, Goal), not could_help(Tool, Goal)
%! never could_help(Tool, _), not story_thing(Tool)

% A saw might help to cut bread, since it cuts something. A pen would not.
%! given tool_for("knife", "cut bread"), tool_for("saw", "cut wood"), tool_for("pen", "sign cheque")
%! given kindred("saw", "saw"), kindred("pen", "pen"), used_for("pen", "sign cheque")
%! given just used_for("saw", "cut wood"), verb_object("cut wood", "cut", "wood")
%! given just verb_object("cut bread", "cut", "bread")
%! then could_help("saw", "cut bread"), not could_help("pen", "cut bread")
