% To where the story is rewound for a question about another time. It is then followed as far as that, and asked again.
%
% Reads sense/1, what matches the question's clause of time, and the timeline. Defines rewinds/1: the question is about
% the time just after that clause.

%! phrase rewound(T): the story is followed as far as that
%! phrase not rewound(T): the story has not been rewound
%! phrase not other_moment(T, Cost): no clause fits the question's time better
%! phrase not time_passes(T): no time passes in between
%! phrase not further_on(T): nothing later is told of the same time

%! text That is the time that the question means.
time_meant(Order, T, Cost) :- sense(_), asks_order(Order, Q), matches(Q, T, Cost).
%! text That is the time that the question means.
time_meant(Order, T, 0) :- sense(_), time_part(Order, Asked, Q), mentions(Asked, Q, T), asserted(T).
%! text That is the first that is told of it.
time_meant(during, T, T) :-
    asks_cue(first), sense((where(X); is_in(X, _))), becomes(place(X), _, T), not seeker(_, _, _, _).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense((how_feels(X); is_feeling(X, _))), feels(X, _, _, T).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense(count_of(X)), counts_as(X, _, _, T).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense(in_state(Aspect, _)), becomes(Aspect, _, T).
other_moment(T, Cost) :- time_meant(_, T, Cost), time_meant(_, Other, Less), (Less, T) < (Cost, Other).
%! text The question is about that time.
moment_meant(Order, T) :- time_meant(Order, T, Cost), not other_moment(T, Cost).
%! text The question is about the time just before that.
reaches_to(T - 1) :- moment_meant(before, T).
%! text The question is about that time.
reaches_to(T) :- moment_meant((during; after), T).
%! text That is told of the same time.
reaches_to(Outer) :-
    moment_meant((during; after), T), governs(Outer, T), conjunction(Word, T), listed(simultaneous, Word).
%! text The feeling is told just afterwards.
reaches_to(Later) :-
    moment_meant((during; after), T), sense((how_feels(_); is_feeling(_, _))), in_sentence(N, T), in_sentence(N, Later),
    event(Later).
%! text The feeling is told just afterwards.
reaches_to(T + 1) :-
    moment_meant((during; after), T), sense((how_feels(_); is_feeling(_, _))), tells_feeling(T + 1),
    not time_passes(T + 1).
%! text The clause tells of a feeling.
tells_feeling(T) :- emotion(_, _, T).
%! text The clause tells of a feeling.
tells_feeling(T) :- shows(_, T).
further_on(T) :- reaches_to(T), reaches_to(Later), T < Later.
%! axiom looking_back
%! text The question is asked of how things stand at that point. ||
rewinds(T) :- reaches_to(T), not further_on(T), not rewound(_), not supposing, T > 0.

% A story is rewound to one point at most.
%! never rewinds(T), rewinds(Other), T != Other

% "Where was the key at first?" is asked of the story as far as its first place, and only once.
%! given just hole(where, none, 1), asks_verb("be", 1), asks_phrasal("be", 1), asks_size(1, 1), asks_clauses(1)
%! given just denotes(subject, key, 1), asks_cue(first), becomes(place(key), in(box), 2)
%! then rewinds(2)
%! unless becomes(place(key), in(hall), 1)
%! unless rewound(2)
