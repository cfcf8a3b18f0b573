% Events that may have undone a state though they don't name it, as "years later" and "she went back for it" do.
%
% latest(Change) is the time of the last such event. It names no thing, so every step has it at hand.
% called(Word, X) brings X to the steps that have only its noun, as "the shade of the oak" has. Defines outdated_by/3.

%! input becomes(latest({recovery, remedy, night}), 0, 0)
%! input becomes(condition(thing), {broken}, -1)
%! input before(called(noun, thing), {known}, now)

%! phrase latest(Change): the time of the latest {Change}
%! phrase called(Word, X): that {the X} {X is/are} called "{Word}"
%! phrase not outdated_by(Aspect, Change, T): the story has told of no {Change} since

%! text Something may have come back.
sets(latest(recovery), T, T) :- recovery(T).
%! text Much time has passed.
sets(latest(interval), T, T) :- sign(long_gap, _, T), told(happened, T).
%! text A night has passed.
sets(latest(night), T, T) :- sign(next_day, _, T), told(happened, T).
%! text Someone comes by something that may put things right.
sets(latest(remedy), T, T) :- sign(remedy, _, T), told(happened, T), subject(Someone, T), agent(Someone).
%! text Someone makes a journey.
sets(latest(journey), T, T) :- act(journeying, T), subject(Someone, T), agent(Someone), not movable(_, T).
%! text Something is lit.
sets(latest(spark), T, T) :- act(sparking, T), object(X, T), not agent(X).

%! text It matters as long as what it may have undone.
lifetime(latest(Change), sentences(50)) :- aspect(latest(Change)).
%! text That is no part of the story's state.
bookkeeping(latest(Change)) :- aspect(latest(Change)).

%! text Since then the story has told of a {Change}.
outdated_by(Aspect, Change, T) :-
    last_known(Aspect, _, Since, T), last_known(latest(Change), _, Then, T), Since < Then,
    not told_together(Since, Then).
told_together(Since, Then) :- in_sentence(N, Since), in_sentence(N, Then), Since < Then.
%! phrase not told_together(Since, Then): that was in a later sentence
%! text A night has passed since then.
outdated_by(Aspect, night, T) :- last_known(Aspect, _, _, T), sign(next_day, _, T), not same_sentence(Aspect, T).
%! text Much time has passed since then.
outdated_by(Aspect, interval, T) :- last_known(Aspect, _, _, T), sign(long_gap, _, T), not same_sentence(Aspect, T).

long_past(Aspect, T) :- outdated_by(Aspect, (night; interval), T).
%! phrase not long_past(Aspect, T): not a night has passed since

%! text {the X} may be spoken of as "the {Word}".
sets(called(Word, X), known, T) :- named_later(X, T), named(Word, X).
%! text It matters as long as the state of {the X}.
lifetime(called(Word, X), sentences(50)) :- aspect(called(Word, X)).
%! text That is no part of the story's state.
bookkeeping(called(Word, X)) :- aspect(called(Word, X)).

% Nothing is overtaken that isn't known.
%! never outdated_by(Aspect, _, T), not last_known(Aspect, _, _, T)

% A pen is lost and something is got back, in that order.
%! given just becomes(keeping(pen), lost, 1), recovery(2), moment(3)
%! then outdated_by(keeping(pen), recovery, 3), bookkeeping(latest(recovery))
%! given becomes(keeping(pen), lost, 2), recovery(1), moment(3)
%! then not outdated_by(keeping(pen), _, 3)
