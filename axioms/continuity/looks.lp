% How someone or something looks.
%
% look(Scale, X) is a colour, a height, a build or the like. X may be its(Owner, Part), such as Ida's eyes or her car,
% or worn(Owner, Garment). feature(X, Part) is whether X has hair, a beard, teeth or a left hand at all.

%! input before(look({colour}, its({"Ida"}, {"eyes", "hair", "car"}) | worn({"Ida"}, {"hat"})), {"dark", "brown"}, now)
%! input before(look({colour, build, height, handedness}, {"Ida"}), {"brown"}, now)
%! input before(look({side}, its({"Ida"}, {"scar", "injured hand"})), {"left"}, now)
%! input before(feature({"Ida"}, {"hair"}), without_any({"hair"}), now)
%! input statement(look({colour}, its({"Ida"}, {"eyes", "hair"})), {"dark", "blue", "brown"}, {asserted, claimed}, now)
%! input sets(place({"eyes"}), with({"Ida"}), now)
%! input kind({body_part}, {"eyes"})
%! input stem({"have"}, now)
%! input statement(look({colour}, {"Ida"}), {"brown"}, {asserted}, now)

%! phrase look(Scale, X): the {Scale} of {the X}
%! phrase its(X, Part): {the X}'s {Part}
%! phrase worn(X, Garment): {the X}'s {Garment}
%! phrase feature(X, Part): {the X}
%! phrase with_some(Part): described as having {Part}
%! phrase without_any(Part): without {Part}
%! phrase near_shades(One, Other): {One} and {Other} may be one colour
%! phrase bodily(Part): {Part} is of the body

near_shades("dark", ("black"; "brown"; "hazel"); "blond", ("yellow"; "white"); "grey", "white").
near_shades("hazel", ("green"; "brown"; "yellow"); "red", ("orange"; "pink"); "blue", "purple").
bodily("hair"; "beard"; "moustache"; "fur").

reconciled(Aspect, Known, Told, T) :- collated(Aspect, Known, Told, T), near_shades(Known, Told).
reconciled(Aspect, Known, Told, T) :- collated(Aspect, Known, Told, T), near_shades(Told, Known).

% Someone who is white or green is so with fear or envy.
outside_scope(look(colour, X)) :- statement(look(colour, X), _, _, _), kind(human, X).

% What may be changed on purpose lapses with the years, and clothes with the day.
groomed(look(Scale, its(X, Part)), X) :- aspect(look(Scale, its(X, Part))), bodily(Part).
groomed(look(build, X), X) :- aspect(look(build, X)).
groomed(feature(X, Part), X) :- aspect(feature(X, Part)).
%! text {Aspect} may change over the years.
lifetime(Aspect, years) :- groomed(Aspect, _).
open_to(Aspect, (grooming; disguise), X) :- groomed(Aspect, X).
%! text People grow over the years.
lifetime(look(height, X), years) :- aspect(look(height, X)).

inborn(look(colour, its(X, "eyes")), X) :- aspect(look(colour, its(X, "eyes"))).
inborn(look(handedness, X), X) :- aspect(look(handedness, X)).
inborn(look(side, its(X, Mark)), X) :- aspect(look(side, its(X, Mark))), not injury(Mark).
%! axiom looks_last
%! text {Aspect} doesn't change by itself.
lifetime(Aspect, for_good) :- inborn(Aspect, _).
open_to(Aspect, disguise, X) :- inborn(Aspect, X).
%! phrase not injury(Part): it is no wound

painted(look(colour, its(X, Thing)), X) :- aspect(look(colour, its(X, Thing))), not bodily(Thing), Thing != "eyes".
painted(look(colour, X), X) :- aspect(look(colour, X)), kind(_, X).
%! text Later on, that may be another one.
lifetime(Aspect, sentences(50)) :- painted(Aspect, _).
open_to(Aspect, dressing, X) :- painted(Aspect, X).
open_to(look(colour, worn(X, Garment)), dressing, X) :- aspect(look(colour, worn(X, Garment))).
%! text Clothes are kept on for some time.
lifetime(look(colour, worn(X, Garment)), (overnight; sentences(20))) :- aspect(look(colour, worn(X, Garment))).
%! text On another day {the X} may wear another {Garment}.
accounted(look(colour, worn(X, Garment)), T) :- aspect(look(colour, worn(X, Garment))), elapses(_, Most, T), Most > 18.
%! phrase not bodily(Part): it is no part of the body

% To have blue eyes is not to carry them.
overruled(place(Part), with(X), T) :- sets(place(Part), with(X), T), kind(body_part, Part), stem("have", T).

%! text Hair that has a colour or a length is there.
told_as(feature(X, Part), with_some(Part), presumed, T) :-
    statement(look(_, its(X, Part)), _, (asserted; presumed), T), bodily(Part), not make_believe(T).

% Eyes keep their colour whatever time passes.
%! never expired(look(colour, its(_, "eyes")), _)

% Hazel eyes may be called brown or green, but not blue. Only a disguise changes them, and a dye changes hair.
%! given before(look(colour, its(ida, "eyes")), "hazel", 1), before(look(colour, its(bo, "eyes")), "green", 1)
%! given statement(look(colour, its(ida, "eyes")), "brown", asserted, 1)
%! given statement(look(colour, its(bo, "eyes")), "hazel", asserted, 1)
%! then not faulty(1)
%! given accounts_for(grooming, 1), in_question(ida, 1), elapses(90000, 90000, 1)
%! given just before(look(colour, its(ida, "eyes")), "hazel", 1)
%! given just statement(look(colour, its(ida, "eyes")), "blue", presumed, 1)
%! then faulty(1)
%! unless accounts_for(disguise, 1)
%! given in_question(ida, 1), moment(1)
%! given just becomes(feature(ida, "hair"), without_any("hair"), 0)
%! given just statement(look(colour, its(ida, "hair")), "red", presumed, 1)
%! then faulty(1)
%! unless accounts_for(grooming, 1)
%! unless elapses(90000, 90000, 1)

% Ida has eyes, which are not among her things.
%! given just sets(place(eyes), with(ida), 1), kind(body_part, eyes), stem("have", 1)
%! then overruled(place(eyes), with(ida), 1)

% How long the other looks last.
%! given before(look((build; height; handedness), ida), v, 1), before(look(side, its(ida, "scar")), "left", 1)
%! given before(look(colour, (its(ida, ("car"; "hair")); worn(ida, "hat"); door)), "red", 1), kind(thing, door)
%! then lifetime(look((build; height), ida), years), lifetime(look(side, its(ida, "scar")), for_good)
%! then lifetime(look(colour, (its(ida, "car"); door)), sentences(50))
%! then lifetime(look(colour, worn(ida, "hat")), overnight)
%! given just statement(look(colour, door), "red", asserted, 1)
%! then after(look(colour, door), "red", 1)
%! unless kind(human, door)
