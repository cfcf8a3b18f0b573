% The words of a question that the story has nothing for. They are named where no answer is found.
%
% Reads clauses.lp. Defines unhonoured/1.

%! text The clause lacks so many of the question's items.
lacks(Q, T, Many) :- contender(Q, T), not matches(Q, _, _), Many = #count { Item : missed(Q, Item, T) }.
further_off(Q, T) :- lacks(Q, T, Many), lacks(Q, Other, Fewer), (Fewer, T) < (Many, Other).
%! text No clause comes nearer to the question.
nearest(Q, T) :- lacks(Q, T, _), not further_off(Q, T).

%! text The story has nothing for "{Words}" there.
unhonoured(Words) :- nearest(Q, T), missed(Q, (phrase(_, Words); number(_, Words)), T).
%! text The story has nothing for "{Word}" there.
unhonoured(Word) :- nearest(Q, T), missed(Q, word(Word, Words), T), not missed(Q, phrase(_, Words), T).
%! text "{Words}" could not be read.
unhonoured(Words) :- unread(Words).
%! text The story has nothing for "{Verb}".
unhonoured(Verb) :- asks_phrasal(Verb, Q), not verb_fits(Q, _, _), not transparent(Q), not asked(_).
%! text The story has nothing for "{Words}".
unhonoured(Words) :-
    asks_part(_, _, Words, Q), not mentions(Words, Q, _), not asks_anyone(Words, Q), not asked(_),
    not matches(Q, _, _).
%! text The story has nothing for "{Word}".
unhonoured(Word) :- asks_modifier(Word, _, _), not has_word(Word, _, _).
%! text The story has nothing for "{Word}" there.
unhonoured(Word) :- asks_for(Word), candidate(_, _, _), not fills(_, _, _).

%! phrase not further_off(Q, T): no clause lacks less

% One clause at most is blamed for each clause of the question.
%! never nearest(Q, T), nearest(Q, Other), T < Other

% The story has no "red".
%! given just asks_modifier("red", "the red hat", 1)
%! then unhonoured("red")
%! unless modifier("red", "a red hat", 1)
