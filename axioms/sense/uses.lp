% Which uses make goals, and the places that they fit.
%
% Reads things.lp and locations.lp. Defines tool_for/2, goal_parts/3, minor_goal/1 and done_at/3.

% Verbs that name no particular deed, or what a thing does by itself.
light_verb(("be"; "have"; "get"; "give"; "put"; "keep"; "hold"; "use"; "do"; "go"; "provide"; "contain"; "support")).
light_verb(("add"; "place"; "cause"; "supply"; "become"; "need"; "want"; "wear"; "buy"; "sell"; "lose"; "find"; "see")).
light_verb(("cover"; "fill"; "show"; "display"; "receive"; "produce"; "create"; "represent"; "enjoy"; "set"; "store")).
light_verb(("protect"; "save"; "move"; "generate"; "reflect"; "transport"; "coat"; "control"; "time")).
light_verb(("hit"; "prepare"; "decorate"; "mark"; "break"; "stock"; "fasten"; "secure"; "smooth")).

% The object is a plain thing, or a text, a tune, a hole or a fire.
object_field(("artifact"; "food"; "substance"; "plant")).
concrete_object(Object) :-
    word_sense(Object, Sense), noun_sense(Object, Rank, Sense, _), Rank <= 2, sense_field(Sense, Field),
    object_field(Field).
concrete_object(Object) :-
    noun_sense(Object, 1, Sense, _),
    sense_kind(Sense, ("text.n.01"; "writing.n.02"; "written_record.n.01"; "music.n.01"; "hole.n.01"; "fire.n.01";
        "food.n.01")).
odd_object(Object) :-
    word_sense(Object, Sense), kind_size(Sense, Size), Size > 60, not word_field(Object, "food"),
    not word_kind(Object, "clothing.n.01").
odd_object(Object) :- word_kind(Object, ("ingredient.n.03"; "building.n.01")).
odd_object(Object) :-
    negative_word(Object), not word_field(Object, "artifact"), not noun_sense(Object, 1, "fire.n.01", _).
odd_object(Object) :- last_word(Object, ("instrument"; "foods"; "liquids")).
odd_object(Object) :- large_graph, word_mentions(Object, Edges), Edges < 4.
odd_object(Object) :- word_kind(Object, Kind), unwelcome_kind(Kind).
odd_object(Object) :-
    noun_sense(Object, 1, Sense, _), sense_field(Sense, ("body"; "person"; "animal"; "act"; "attribute"; "cognition")).
odd_object(Object) :-
    last_word(Object, ("thing"; "things"; "stuff"; "item"; "items"; "object"; "objects"; "place"; "area")).
odd_object(Object) :- compound_noun(Object, _, _), large_graph.

% No tools: a sofa is "used for" watching television, and few know what haircloth is.
no_tool(Thing) :- word_kind(Thing, ("furniture.n.01"; "storage_space.n.01")).
no_tool(Thing) :- class_word(Thing), not word_kind(Thing, "fabric.n.01").
no_tool(Thing) :- story_thing(Thing), large_graph, not everyday_word(Thing).
no_tool(Thing) :- thing_family(Thing, (food; clothes)), not word_kind(Thing, "piece_of_cloth.n.01").

typed_use(Tool, Goal, Verb, Object) :-
    graph_use(Tool, Goal), story_thing(Tool), not no_tool(Tool), verb_object(Goal, Verb, Object),
    not light_verb(Verb), concrete_object(Object), not odd_object(Object), not kindred(Tool, Object),
    not singular_form(Object, Verb).
typed_use(Tool, Goal, Verb, Object) :-
    used_for(Tool, Goal), story_thing(Tool), verb_object(Goal, Verb, Object), typed_by_table(Object),
    not negative_word(Goal), not part_of(Object, _).

% People do this: it is a step, a motive or a wish in the graph's events.
human_goal(Goal) :- has_prerequisite(Goal, _).
human_goal(Goal) :- has_prerequisite(_, Goal).
human_goal(Goal) :- has_subevent(Goal, _).
human_goal(Goal) :- has_subevent(_, Goal).
human_goal(Goal) :- motivated_by_goal(Goal, _).
human_goal(Goal) :- motivated_by_goal(_, Goal).
human_goal(Goal) :- causes_desire(_, Goal).
human_goal(Goal) :- capable_of(Person, Goal), concept_type(Person, "person").
human_deed(Verb, Singular) :- human_goal(Goal), verb_object(Goal, Verb, Object), singular_form(Object, Singular).

tool_verb(Tool, Verb, Goal) :- story_thing(Tool), graph_use(Tool, Goal), verb_object(Goal, Verb, _).
tool_verb(Tool, Verb, Verb) :- story_thing(Tool), graph_use(Tool, Verb), verb_object(_, Verb, _).

% Without weights, a use is trusted where other facts point the same way.
use_sign(Tool, Goal, done) :-
    typed_use(Tool, Goal, Verb, Object), singular_form(Object, Singular), human_deed(Verb, Singular).
use_sign(Tool, Goal, defined) :- typed_use(Tool, Goal, Verb, _), word_sense(Tool, Sense), gloss_word(Sense, Verb).
use_sign(Tool, Goal, named) :-
    typed_use(Tool, Goal, _, Object), word_sense(Tool, Sense), singular_form(Object, Singular),
    gloss_word(Sense, Singular).
use_sign(Tool, Goal, repeated) :- typed_use(Tool, Goal, Verb, _), #count { Other : tool_verb(Tool, Verb, Other) } >= 3.
use_sign(Tool, Goal, shared) :-
    typed_use(Tool, Goal, _, _), graph_use(Other, Goal), Other != Tool, not kindred(Tool, Other).

% One of the signs must show that this is what the tool is for, and not just something that it can do.
verb_count(Tool, Verb, Count) :- tool_verb(Tool, Verb, _), Count = #count { Goal : tool_verb(Tool, Verb, Goal) }.
side_verb(Tool, Verb) :-
    verb_count(Tool, Verb, Count), verb_count(Tool, Other, More), not light_verb(Other), More > 2 * Count.
main_verb(Tool, Verb) :- verb_count(Tool, Verb, Count), Count >= 2, not side_verb(Tool, Verb).
main_verb(Tool, Verb) :- tool_verb(Tool, Verb, _), word_sense(Tool, Sense), gloss_word(Sense, Verb).
central_use(Tool, Goal) :- typed_use(Tool, Goal, Verb, _), main_verb(Tool, Verb).
central_use(Tool, Goal) :- use_sign(Tool, Goal, named), use_sign(Tool, Goal, done).

% And the phrase must be one that people say: the graph has it twice, or has its verb with many objects.
common_verb(Verb) :- typed_use(_, _, Verb, _), #count { Object : human_deed(Verb, Object) } >= 4.
usual_verb(Verb) :- typed_use(_, _, Verb, _), #count { Object : verb_object(_, Verb, Object) } >= 8.
said_goal(Tool, Goal) :- use_sign(Tool, Goal, (done; shared)).
said_goal(Tool, Goal) :-
    typed_use(Tool, Goal, Verb, _), common_verb(Verb), use_sign(Tool, Goal, (defined; repeated)), not mostly_noun(Verb).
said_goal(Tool, Goal) :-
    typed_use(Tool, Goal, Verb, _), usual_verb(Verb), use_sign(Tool, Goal, repeated), not mostly_noun(Verb).

% Anything can be carried, so that is a goal only where many things serve it. A cloth makes no cloth, and one
% pours from a decanter.
idle_goal(Tool, Goal) :- typed_use(Tool, Goal, "carry", _), #count { Other : graph_use(Other, Goal) } < 3.
idle_goal(Tool, Goal) :- typed_use(Tool, Goal, _, Object), word_sense(Object, Kind), word_kind(Tool, Kind).
idle_goal(Tool, Goal) :- typed_use(Tool, Goal, "drink", _), word_kind(Tool, "bottle.n.01").
idle_goal(Tool, Goal) :- typed_use(Tool, Goal, Verb, _), mostly_noun(Verb), not use_sign(Tool, Goal, done).

% VADER takes "cut" for a bad word, which it is not for a cutting tool.
tool_for(Tool, Goal) :-
    central_use(Tool, Goal), said_goal(Tool, Goal), not negative_word(Goal), not idle_goal(Tool, Goal).
tool_for(Tool, Goal) :-
    use_sign(Tool, Goal, defined), said_goal(Tool, Goal),
    word_kind(Tool, ("cutter.n.06"; "saw.n.02"; "power_saw.n.01")).
tool_for(Tool, Goal) :- typed_use(Tool, Goal, _, _), not large_graph.
tool_for(Tool, Goal) :- typed_use(Tool, Goal, _, _), typed_by_table(Tool).
goal_parts(Goal, Verb, Object) :- tool_for(_, Goal), verb_object(Goal, Verb, Object).
goal_parts(Goal, Verb, Object) :- alike_for(_, _, Goal), verb_object(Goal, Verb, Object).

word_meaning(Goal, (Verb, Meaning)) :- goal_parts(Goal, Verb, Object), word_meaning(Object, Meaning).

% Nobody sets out to do these: they are steps of something else, or too vague.
minor_goal(Goal) :- concept_type(Goal, "incidental").
minor_goal(Goal) :-
    graph_use(_, Goal), not typed_by_table(Object), verb_object(Goal, Verb, Object),
    Verb = ("stir"; "pluck"; "lock"; "unlock"; "brown"; "cool"; "warm"; "nail"; "spread"; "wipe"; "mix").
minor_goal(Goal) :-
    graph_use(_, Goal), verb_object(Goal, _, Object), not typed_by_table(Object),
    Object = ("food"; "meals"; "text"; "ingredients"; "textiles").

% A goal fits a place that has its object, or is used for it, or has two tools for it. Nobody goes to a shop to do
% chores.
goal_place(Goal, Place) :- goal_parts(Goal, _, Object), at_location(Object, Place).
goal_place(Goal, Place) :- goal_parts(Goal, Verb, _), used_for(Place, Verb), story_place(Place).
goal_place(Goal, Place) :- goal_parts(Goal, _, _), used_for(Place, Goal).
goal_place(Goal, Place) :-
    tool_for(Tool, Goal), kept_at(Tool, Place), tool_for(Other, Goal), kept_at(Other, Place), not kindred(Tool, Other).
done_at(Tool, Goal, Place) :- tool_for(Tool, Goal), kept_at(Tool, Place), goal_place(Goal, Place), not is_shop(Place).

% No use is made up, and only a table can make a tool of furniture.
%! never tool_for(Tool, Goal), not used_for(Tool, Goal), not capable_of(Tool, Goal)
%! never tool_for(Tool, _), word_kind(Tool, "furniture.n.01"), not typed_by_table(_)

% A knife is for slicing bread. A large graph needs more signs of that.
%! given just used_for("knife", "slice bread"), story_thing("knife"), verb_object("slice bread", "slice", "bread")
%! given just concrete_object("bread")
%! given everyday_word("knife")
%! then tool_for("knife", "slice bread")
%! unless graph_size(5001)
%! unless light_verb("slice")
%! unless kindred("knife", "bread")

% Nobody sets out to stir tea or to heat food, nor to do what a table calls incidental.
%! given used_for("pot", ("stir tea"; "heat food"; "make tea")), concept_type("grip wood", "incidental")
%! given verb_object("stir tea", "stir", "tea"), verb_object("heat food", "heat", "food")
%! given verb_object("make tea", "make", "tea")
%! then minor_goal(("stir tea"; "heat food"; "grip wood")), not minor_goal("make tea")

% The signs are that the knife's definition has the verb, and that the graph says the same of a saw.
%! given graph_size(5001), story_thing("knife"), everyday_word("knife"), word_sense("knife", knife)
%! given used_for("knife", "slice bread"), verb_object("slice bread", "slice", "bread"), concrete_object("bread")
%! given just gloss_word(knife, "slice"), used_for("saw", "slice bread")
%! then tool_for("knife", "slice bread")
%! unless negative_word("slice bread")
