% What a sentence says of any aspect, and when that is held against it. The other files here only declare aspects.
%
%   statement(Aspect, Value, asserted, T)   the narration says so
%   statement(Aspect, Value, presumed, T)   it is taken for granted, as by "her brother", in narration or in speech
%   statement(Aspect, Value, claimed, T)    a character says so, which may be a lie or a mistake
%   statement(Aspect, Value, implied, T)    it is likely, unless something else is known
%   statement(Aspect, Value, made, T)       it becomes so
%
% Two values clash unless a rule finds that they agree. A word such as "dye" gives accounts_for/2, with in_question/2
% for whoever it may be about. It ends what is known of each aspect that is open_to/3 that cause.

%! sort now: 1
%! input event(now)
%! input moment(now)
%! input view({narration, speech, dream, supposition}, now)
%! input accounts_for({grooming, lie, news}, now)
%! input before(hearsay({hour}) | {last_hearsay}, {spoken}, now)
%! input in_question({"Ida"}, now)
%! exclude not moment(1)
%! exclude view(View, T), view(Other, T), View != Other
%! exclude before(Aspect, Value, 1), before(Aspect, Other, 1), Value != Other

%! phrase statement(Aspect, Value, Mode, T): it is {Mode} that {Aspect} {Aspect is/are} {Value}
%! phrase presumed: taken for granted
%! phrase made: now so
%! phrase accounts_for(Cause, T): the story tells of {Cause}
%! phrase in_question(X, T): that may concern {the X}
%! phrase not make_believe(T): it is no dream or tale
%! phrase not accounted(Aspect, T): nothing in the story explains a change
%! phrase not reconciled(Aspect, Known, Told, T): both can't be so
%! phrase not only_a_bound(Value): that is definite
%! phrase not anything_known(Aspect, T): nothing else is known of that
%! phrase not outside_scope(Aspect): that is meant literally
%! phrase exactly(N): {N}
%! phrase at_least(N): at least {N}
%! phrase between(Low, High): from {Low} to {High}
%! phrase hearsay(Aspect): the source for {Aspect}
%! phrase last_hearsay: the last thing that was claimed

make_believe(T) :- view(View, T), View != narration, View != speech, View != supposition.

%! text It is {Mode} that {Aspect} {Aspect is/are} {Value}. ||
told_as(Aspect, Value, Mode, T) :- statement(Aspect, Value, Mode, T), not make_believe(T), not outside_scope(Aspect).

%! axiom narration_is_true
%! text The story says that {Aspect} {Aspect is/are} {Value}. ||
vouched(Aspect, Value, T) :- told_as(Aspect, Value, asserted, T).
%! axiom presupposition
%! text The story takes for granted that {Aspect} {Aspect is/are} {Value}.
vouched(Aspect, Value, T) :- told_as(Aspect, Value, presumed, T), not view(supposition, T).

%! text That must agree with what is known of {Aspect}. ||
collated(Aspect, Known, Told, T) :- vouched(Aspect, Told, T), before(Aspect, Known, T).

%! axiom continuity
%! text Here {Aspect} {Aspect is/are} {Told}.
forbids(Aspect, Known, T) :-
    vouched(Aspect, Told, T), before(Aspect, Known, T), not reconciled(Aspect, Known, Told, T),
    not accounted(Aspect, T), not much_later(Aspect, T).
%! also
%! text Here, after {Length}, {Aspect} {Aspect is/are} {Told}.
forbids(Aspect, Known, T) :-
    vouched(Aspect, Told, T), before(Aspect, Known, T), not reconciled(Aspect, Known, Told, T),
    not accounted(Aspect, T), time_since(Aspect, Length, T).
much_later(Aspect, T) :- time_since(Aspect, _, T).
%! phrase not much_later(Aspect, T): no time has been told to pass

reconciled(Aspect, Value, Value, T) :- collated(Aspect, Value, Value, T), not runs_with_time(Aspect).
% "blue-grey eyes" are of two colours, and one that fits is enough.
reconciled(Aspect, Known, Told, T) :-
    collated(Aspect, Known, Told, T), collated(Aspect, Known, Known, T), Told != Known.

% Numbers agree where their ranges overlap.
figure(Value) :- collated(_, Value, _, _).
figure(Value) :- told_as(_, Value, _, _).
figure(Value) :- vouched(_, Value, _).
spread(exactly(N), N, N) :- figure(exactly(N)).
spread(at_least(N), N, 1000000) :- figure(at_least(N)).
spread(between(Low, High), Low, High) :- figure(between(Low, High)).
only_a_bound(at_least(N)) :- figure(at_least(N)).
reconciled(Aspect, Known, Told, T) :-
    collated(Aspect, Known, Told, T), spread(Known, Low, High), spread(Told, Least, Most), Low <= Most, Least <= High,
    not runs_with_time(Aspect).

anything_known(Aspect, T) :- told_as(Aspect, _, _, T), before(Aspect, _, T), not accounted(Aspect, T).

%! axiom first_told
%! text So {Aspect} {Aspect is/are} {Value}.
sets(Aspect, Value, T) :- vouched(Aspect, Value, T), not anything_known(Aspect, T), not only_a_bound(Value).
%! also
%! text So {Aspect} {Aspect is/are} {Value}.
sets(Aspect, Value, T) :- told_as(Aspect, Value, made, T), not view(speech, T).
%! axiom taken_at_their_word
%! assumed
%! text Nothing explains that away, so {Aspect} {Aspect is/are} {Value}.
sets(Aspect, Value, T) :-
    told_as(Aspect, Value, (claimed; implied), T), not anything_known(Aspect, T), not only_a_bound(Value),
    not accounts_for(lie, T).
%! phrase not accounts_for(Cause, T): nothing tells of a {Cause}
%! text So {Aspect} {Aspect is/are} {N}.
sets(Aspect, exactly(N), T) :-
    collated(Aspect, between(Low, High), exactly(N), T), reconciled(Aspect, between(Low, High), exactly(N), T).

% What only a character has said is dropped when the story tells of a lie or a mistake.
%! text Only a character has said so.
only_said(Aspect, T) :- sets(Aspect, _, T), told_as(Aspect, _, _, T), view(speech, T).
%! text That is noted. ||
becomes(hearsay(Aspect), spoken, T) :- only_said(Aspect, T).
%! text That is the last thing that was claimed.
becomes(last_hearsay, Aspect, T) :- only_said(Aspect, T), Aspect = #min { Each : only_said(Each, T) }.
%! text That is no part of the story's state.
bookkeeping(hearsay(Aspect)) :- aspect(hearsay(Aspect)).
%! text That is no part of the story's state.
bookkeeping(last_hearsay) :- aspect(last_hearsay).
%! text A lie may come out much later.
lifetime(hearsay(Aspect), until_changed) :- aspect(hearsay(Aspect)).
%! text What was said of {Aspect} may have been untrue.
accounted(Aspect, T) :- before(hearsay(Aspect), spoken, T), accounts_for(lie, T).

%! axiom explained_change
%! text That may have changed {Aspect}.
accounted(Aspect, T) :- accounts_for(Cause, T), open_to(Aspect, Cause, X), in_question(X, T).
%! also
%! text That may have changed {Aspect}.
accounted(Aspect, T) :- accounts_for(Cause, T), open_to(Aspect, Cause, anyone).
%! text That changes what is known of {Aspect}.
ends(Aspect, T) :- accounted(Aspect, T), last_known(Aspect, Value, _, T), not sets(Aspect, Value, T).

% A claim alone is never a fault, and what a dream tells never comes about.
%! never violation(against(look(S, X), T)), not statement(_, _, asserted, T), not exerts(_, _, _, T), aspect(look(S, X))
%! never becomes(Aspect, _, T), statement(Aspect, _, _, T), view(dream, T)

% Ida's eyes are blue. Said or taken for granted to be brown, they clash. A speaker may lie about them.
%! given just before(eyes, blue, 1), statement(eyes, brown, asserted, 1)
%! then violation(against(eyes, 1))
%! unless view(dream, 1)
%! unless statement(eyes, blue, asserted, 1)
%! unless accounts_for(magic, 1), open_to(eyes, magic, anyone)
%! unless accounts_for(magic, 1), open_to(eyes, magic, ida), in_question(ida, 1)
%! given view(speech, 1)
%! given just before(eyes, blue, 1), statement(eyes, brown, presumed, 1)
%! then violation(against(eyes, 1))
%! unless view(supposition, 1)
%! given before(eyes, blue, 1), statement(eyes, brown, claimed, 1), statement(eyes, blue, asserted, 1)
%! then not faulty(1), after(eyes, blue, 1)
%! given before(eyes, blue, 1), statement(eyes, brown, made, 1)
%! then not faulty(1), after(eyes, brown, 1)

% A claim stands until the story tells of a lie.
%! given just statement(eyes, blue, claimed, 1), view(speech, 1), moment(2)
%! then before(eyes, blue, 2), before(last_hearsay, eyes, 2), bookkeeping((hearsay(eyes); last_hearsay))
%! unless accounts_for(lie, 1)
%! given just before(eyes, blue, 1), before(hearsay(eyes), spoken, 1), accounts_for(lie, 1)
%! then ends(eyes, 1), lifetime(hearsay(eyes), until_changed)

% A range is narrowed by a number within it, and a bound only checks.
%! given just before(coins, between(2, 4), 1), statement(coins, exactly(3), asserted, 1)
%! then after(coins, exactly(3), 1), ends(coins, 1), not faulty(1)
%! given before(coins, exactly(2), 1), statement((coins; pens), at_least(3), presumed, 1)
%! then violation(against(coins, 1)), not sets(pens, _, 1)
