% Questions about how things stand, or are thought to, as a model has read them.
%
% A form F has seeks_aspect/2, and perhaps seeks_of/2, seeks_key/2 and seeks_value/2. Its hole is `value`, `holder`,
% `of`, `key` or `whether`. aspect_parts(Aspect, Name, Of, Key) takes each of the story's aspects apart. Adds to
% offers/3.

%! phrase seeks_aspect(F, Name): the question is about this aspect: {Name}
%! phrase seeks_of(F, X): the question is about {the X}
%! phrase seeks_key(F, Key): the question is about "{Key}"
%! phrase seeks_value(F, Value): the question has the value {Value}
%! phrase aspect_parts(Aspect, Name, Of, Key): the story tells of {Aspect}
%! phrase unchecked(Cause, N): sentence {N} was not wholly read
%! phrase not other_aspect(F, Aspect): it fits the question
%! phrase not seeks_time(F, Relation): the question names no time
%! phrase not seeks_end(F, End): the question doesn't ask for the {End}
%! phrase not anchored(F): the question names no event of the story
%! phrase not later_belief(F, Aspect, T): nothing later changes that belief
%! phrase not unseen(F, T): nothing says that it was missed
%! phrase not farther(F, Aspect, T): nothing tells of it nearer that time
%! phrase not begun_before(Aspect, T): nothing earlier is known of it

named_aspect(F, Aspect, Of, Key) :- seeks_aspect(F, Name), aspect_parts(Aspect, Name, Of, Key).
other_aspect(F, Aspect) :- named_aspect(F, Aspect, Of, _), seeks_of(F, Other), Of != Other.
other_aspect(F, Aspect) :- named_aspect(F, Aspect, _, Key), seeks_key(F, Other), Key != Other.
%! text The question is about {Aspect}. ||
at_issue(F, Aspect) :- named_aspect(F, Aspect, _, _), not other_aspect(F, Aspect).

% The timeline's terms, and the model's for them.
%! text That is kept as it is read. ||
stands_for(Aspect, Value, Aspect, Value) :- at_issue(_, Aspect), becomes(Aspect, Value, _), not renamed(Aspect).
%! text That is kept as {Held}. ||
stands_for(Aspect, Value, Term, Held) :- at_issue(_, Aspect), kept_as(Aspect, Value, Term, Held), renamed(Aspect).
renamed(Aspect) :- kept_as(Aspect, Value, _, _), not sum(Value, _).
%! phrase renamed(Aspect): the timeline has its own terms for that
%! phrase not renamed(Aspect): the timeline has no other terms for that

%! text The question is about the time {Relation} that. ||
asked_moment(F, Relation, T) :- seeks_aspect(F, _), seeks_time(F, Relation), best_fit(anchor(F), T).
anchored(F) :- asked_moment(F, _, _).
untimed(F) :- seeks_aspect(F, _), not seeks_time(F, _), not seeks_end(F, first).
untimed(F) :- seeks_aspect(F, _), seeks_time(F, during), not anchored(F).
%! phrase untimed(F): the question is about the story's end

%! text At the end {Term} {Term is/are} {Held}. ||
held_then(F, Term, Held, Since) :- untimed(F), last_known(Term, Held, Since, end).
%! text Before that {Term} {Term was/were} {Held}. ||
held_then(F, Term, Held, Since) :- asked_moment(F, before, T), last_known(Term, Held, Since, T).
%! text Then {Term} {Term is/are} {Held}. ||
held_then(F, Term, Held, T) :- asked_moment(F, (during; after), T), becomes(Term, Held, T).
%! text Then {Term} {Term is/are} still {Held}. ||
held_then(F, Term, Held, Since) :-
    asked_moment(F, (during; after), T), last_known(Term, Held, Since, T), not ends(Term, T).
%! text At first {Term} {Term is/are} {Held}. ||
held_then(F, Term, Held, T) :-
    seeks_aspect(F, _), seeks_end(F, first), becomes(Term, Held, T), not begun_before(Term, T).
begun_before(Term, T) :- becomes(Term, _, T), becomes(Term, _, Then), Then < T.

%! text {Term} {Term is/are} {Held}.
valued(F, Aspect, Value, Since) :-
    at_issue(F, Aspect), stands_for(Aspect, Value, Term, Held), held_then(F, Term, Held, Since), not seeks_mind(F, _),
    not forked(0), not left_open(Value, Since).

% No rule says how a supposition bears on an earlier yes or no, unless it takes back what came after that.
left_open((yes; no), Since) :- held_then(_, _, _, Since), forked(T), Since < T, not forked(Since), not restored(Since).
restored(Since) :- held_then(_, _, _, Since), forked(T), Since < T, not view(_, T).
%! phrase not left_open(Value, Since): nothing is supposed that might change it

% A description has all its values, unless the question names a time. A feeling or an aim has the latest.
describes(F, Aspect, Value, T) :-
    at_issue(F, Aspect), descriptive(Aspect), read_state(_, Aspect, Value, T), not imagined(T), not seeks_mind(F, _),
    not forked(_).
remoteness(F, Aspect, T, -N) :- describes(F, Aspect, _, T), untimed(F), in_sentence(N, T), not seeks_aspect(F, detail).
remoteness(F, Aspect, T, N) :- describes(F, Aspect, _, T), seeks_end(F, first), in_sentence(N, T).
remoteness(F, Aspect, T, 2 * (T - Anchor)) :-
    describes(F, Aspect, _, T), asked_moment(F, (during; after), Anchor), T >= Anchor.
remoteness(F, Aspect, T, 4 * (Anchor - T)) :- describes(F, Aspect, _, T), asked_moment(F, during, Anchor), T < Anchor.
remoteness(F, Aspect, T, Anchor - T) :- describes(F, Aspect, _, T), asked_moment(F, before, Anchor), T < Anchor.
farther(F, Aspect, T) :- remoteness(F, Aspect, T, Far), remoteness(F, Aspect, _, Near), Near < Far.
farther(F, Aspect, T) :- describes(F, Aspect, _, T), seeks_time(F, (before; after)), not remoteness(F, Aspect, T, _).
%! axiom as_described
%! text That is read to show that {Aspect} {Aspect is/are} {Value}.
valued(F, Aspect, Value, T) :- describes(F, Aspect, Value, T), not farther(F, Aspect, T).

% Someone believes what the story says they do, or else the last change that none of the minds in question missed.
unseen(F, T) :- seeks_mind(F, X), missed_by(X, T).
%! axiom stated_belief
%! text {the X} {X thinks/think} that {Aspect} {Aspect is/are} {Value}.
belief(F, Aspect, Value, T) :-
    at_issue(F, Aspect), seeks_mind(F, X), believer(X, T), read_state(_, Aspect, Value, T), not other_mind(F, X).
other_mind(F, X) :- seeks_mind(F, X), seeks_mind(F, Other), X != Other.
%! phrase not other_mind(F, X): the question is about {the X} alone
%! axiom witnessing
%! assumed
%! text {the X} {X is/are} taken to know it when {Term} {Term is/are} {Held}.
belief(F, Aspect, Value, T) :-
    at_issue(F, Aspect), seeks_mind(F, X), stands_for(Aspect, Value, Term, Held), becomes(Term, Held, T),
    not unseen(F, T), not forked(_), not thought_otherwise(F, Aspect, T).
thought_otherwise(F, Aspect, T) :-
    at_issue(F, Aspect), seeks_mind(F, X), believer(X, Then), read_state(_, Aspect, _, Then), becomes(_, _, T),
    not refers(X, _, T), not other_mind(F, X).
%! phrase not thought_otherwise(F, Aspect, T): the story tells of no other belief
later_belief(F, Aspect, T) :- belief(F, Aspect, _, T), belief(F, Aspect, _, Later), T < Later.
%! text That is the last that they know of it.
valued(F, Aspect, Value, T) :- belief(F, Aspect, Value, T), not later_belief(F, Aspect, T).

% A thing is in whatever holds its holder.
holder_of(Place, Holder) :- valued(_, place(_), Place, _), Place = (in(Holder); on(Holder); by(Holder); with(Holder)).
%! text So it is {at Holder}. ||
around(F, X, Holder, 1) :- valued(F, place(X), Place, _), holder_of(Place, Holder).
%! axiom holders_place
%! text {the Holder} {Holder is/are} {at Outer}.
around(F, X, Outer, Depth + 1) :-
    around(F, X, Holder, Depth), Depth < 3, held_then(F, place(Holder), (in(Outer); on(Outer); with(Outer)), _),
    Outer != X, not seeks_mind(F, _).

% A value is that of one aspect. If the question fits several that differ, it is not settled which is meant.
undecided(F) :-
    seeks(F, value), valued(F, Aspect, Value, _), valued(F, Other, _, _), not valued(F, Other, Value, _),
    not seeks_aspect(F, name).

whereabouts(F) :- seeks_aspect(F, place).
%! phrase not whereabouts(F): the question is not about a place
%! text That gives: {Value}. ||
offers(F, Value, T) :- seeks(F, value), valued(F, _, Value, T), not whereabouts(F), not counted(Value).
counted(exactly(N)) :- valued(_, _, exactly(N), _).
counted(at_least(N)) :- summed(_, N, _).
%! phrase not counted(Value): that is no number
%! text That gives: {N}. ||
offers(F, N, T) :- seeks(F, value), valued(F, _, exactly(N), T).
%! axiom none_to_start_with
%! assumed
%! text There are taken to be none but those that the story adds up, so there are {N}.
summed(F, N, T) :- valued(F, Aspect, at_least(N), T), read_state(adds, Aspect, _, T).
%! text That gives: {N}. ||
offers(F, N, T) :- seeks(F, value), summed(F, N, T).
%! text That gives: {Holder}. ||
offers(F, Holder, Depth) :- seeks(F, value), around(F, _, Holder, Depth).
%! text So {the Holder} {Holder has/have} {the X}.
offers(F, Holder, 1) :-
    seeks(F, holder), around(F, X, Holder, Depth), kind(animate, Holder), not nearer_keeper(F, X, Depth).
nearer_keeper(F, X, Depth) :- around(F, X, _, Depth), around(F, X, Holder, Less), Less < Depth, kind(animate, Holder).
%! phrase not nearer_keeper(F, X, Depth): nobody else has it

%! text That is the value that is asked about. ||
as_asked(F, Aspect, T) :- valued(F, Aspect, Value, T), seeks_value(F, Value).
%! text That is the value that is asked about. ||
as_asked(F, Aspect, T) :- valued(F, Aspect, Value, T), Value != no, not seeks_value(F, _).
%! phrase not seeks_value(F, Value): the question gives no value
%! text That is the place that is asked about. ||
as_asked(F, place(X), 1) :- around(F, X, Holder, _), seeks_value(F, (in(Holder); on(Holder); with(Holder))).
%! text That gives: {Of}. ||
offers(F, Of, T) :- seeks(F, of), as_asked(F, Aspect, T), aspect_parts(Aspect, _, Of, _).
%! text That gives: {Key}. ||
offers(F, Key, T) :- seeks(F, key), as_asked(F, Aspect, T), aspect_parts(Aspect, _, _, Key).

%! text So it is so. ||
holds_as(F, happened) :- seeks(F, whether), as_asked(F, _, _).
%! axiom one_value
%! text That rules out what is asked of {Aspect}. || That rules it out.
holds_as(F, negated) :-
    seeks(F, whether), valued(F, Aspect, _, _), not as_asked(F, _, _), not many_valued(F), not inexact(F).
many_valued(F) :- seeks_aspect(F, (detail; emotion)).
inexact(F) :- valued(F, aim(_, _), pursued, _).
inexact(F) :- valued(F, _, (at_least(_); between(_, _); by(_)), _).
inexact(F) :- seeks_value(F, (at_least(_); between(_, _); by(_))).
inexact(F) :-
    seeks_value(F, (in(Asked); on(Asked))), around(F, _, Holder, _),
    held_then(F, place(Asked), (in(Holder); on(Holder)), _).
%! phrase not as_asked(F, Aspect, T): that is not the value that is asked about
%! phrase not many_valued(F): it has one value at a time
%! phrase not inexact(F): both are definite

%! text Sentence {N} comes after that, and was not wholly read.
unfollowed(N) :-
    offers(F, _, _), not preferred_form(F), untimed(F), valued(F, Aspect, _, T), not descriptive(Aspect),
    in_sentence(Since, T), unchecked(_, N), N > Since.

% A belief never rests on what that mind missed.
%! never valued(F, place(_), _, T), seeks_mind(F, X), missed_by(X, T), not believer(_, T)

% The key is in a box, which Ida has.
%! given seeks_aspect(1, place), aspect_parts(place(key), place, key, ""), becomes(place(key), in(box), 1)
%! given last_known(place(key), in(box), 1, end), seeks(1, holder)
%! given just last_known(place(box), with(ida), 2, end), kind(animate, ida)
%! then finds(ida, 1)
%! unless seeks_of(1, pen)

% It is moved from the box to the bag. Ida thinks that it is still in the box, if she missed that.
%! given seeks_aspect(1, place), aspect_parts(place(key), place, key, ""), seeks(1, value), seeks_mind(1, ida)
%! given becomes(place(key), in(box), 1), becomes(place(key), in(bag), 2)
%! given just missed_by(ida, 2)
%! then finds(box, 1), not finds(bag, 1)
