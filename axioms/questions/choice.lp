% Which ending is chosen, and on what basis.
%
% Reads fits/3 and clashes/3 from endings.lp, offered(N, Sentence)
% for each ending, story_length/1, and VADER's word_tone(Word, Value, Sentence). Adds the kind "words" to fits/3 and
% clashes/3. Defines decision(N, Basis), which is decision(none, none) where nothing tells.
% The weights were set on two thirds of Story Cloze's validation stories. Each kind counts once for an ending.

%! input story_length(2)
%! input offered(1, 3)
%! input offered(2, 4)
%! input word_tone("glad", 2, 1..4)
%! input word_tone("sad", -2, 1..4)
%! input clashes(1..2, {world}, 0)

%! phrase offered(N, Sentence): ending {N} is offered
%! phrase story_length(Length): the story has {Length} sentences
%! phrase word_tone(Word, Value, Sentence): "{Word}" is rated {Value}
%! phrase weight(Basis, Kind, Weight): on the basis of {Basis}, a reason of the kind "{Kind}" weighs {Weight}
%! phrase not rivalled(Basis, N): no other ending does as well
%! phrase not leads(Basis, N): by {Basis}, no ending is ahead
%! phrase not clashes(N, Kind, What): no reason of the kind "{Kind}" goes against ending {N}
%! phrase not by_mood: by mood, no ending that can happen is ahead

% weight(Basis, Kind, Weight)
weight(events, world, 9).
weight(events, (fulfilment; prevention), 4).
weight(events, (reaction; retreat), 3).
weight(events, (pursuit; attack; waste; remedy; cause; substitute; taste; distaste; redundancy), 2).
weight(events, (letdown; use; thanks; late_fulfilment; failure; distraction; second_best; disgust; pain), 1).
weight(mood, fortune, 3).
weight(mood, spirits, 3).
weight(mood, words, 2).

% The mood of the story's words, in which the last sentence counts three times.
%! text Together, the story's words are rated {Sum}.
story_tone(Sum) :-
    story_length(Last),
    Sum = #sum { Value, Word, Sentence : word_tone(Word, Value, Sentence), Sentence < Last;
                 3 * Value, Word, Last : word_tone(Word, Value, Last) }.
%! text Together, the words of ending {N} are rated {Sum}.
ending_tone(N, Sum) :- offered(N, Sentence), Sum = #sum { Value, Word : word_tone(Word, Value, Sentence) }.

%! axiom words_go_on
%! text Ending {N} keeps the mood of the story's words.
fits(N, words, 0) :- story_tone(Story), ending_tone(N, Ending), Story * Ending > 0.
%! also
%! text Ending {N} breaks the mood of the story's words.
clashes(N, words, 0) :- story_tone(Story), ending_tone(N, Ending), Story * Ending < 0.

%! text By {Basis}, what is for ending {N} less what is against it comes to {Score}.
score(Basis, N, Score) :-
    offered(N, _), Basis = (events; mood),
    Score = #sum { Weight, Kind : fits(N, Kind, _), weight(Basis, Kind, Weight);
                  -Weight, Kind : clashes(N, Kind, _), weight(Basis, Kind, Weight) }.

rivalled(Basis, N) :- score(Basis, N, Score), score(Basis, Other, Rival), Other != N, Score <= Rival.
%! text Ending {N} is ahead by {Basis}.
leads(Basis, N) :-
    score(Basis, N, _), not rivalled(Basis, N), #count { Other : score(Basis, Other, _), Other != N } = Others,
    Others > 0.

% The mood decides only where events don't.
%! axiom best_explained
%! text So ending {N} is the one that the story's events explain.
decision(N, events) :- leads(events, N).
%! also
%! text So ending {N} is chosen, but only because it keeps the story's mood.
decision(N, mood) :- leads(mood, N), not leads(events, _), not clashes(N, world, _).
%! also
%! text The axioms can't tell the endings apart.
decision(none, none) :- story_length(_), not leads(events, _), not by_mood.
by_mood :- leads(mood, N), not clashes(N, world, _).

% There is always one decision, and no more.
%! never story_length(_), not decision(_, _)
%! never decision(N, Basis), decision(Other, Ground), (N, Basis) < (Other, Ground)

% The story is glad twice, but its last sentence is sad and counts for more. So the sad ending keeps its mood.
%! given word_tone(("glad"; "merry"), 2, 1)
%! given just story_length(2), word_tone("sad", -2, (2; 3)), word_tone("glad", 2, 4), offered(1, 3), offered(2, 4)
%! then fits(1, words, 0), clashes(2, words, 0)

% One ending meets a goal. That outweighs any mood, but not a fault that `check` finds.
%! given story_length(2), fits(2, (fortune; spirits), good)
%! given just offered(1, 3), offered(2, 4), fits(1, fulfilment, win)
%! then decision(1, events)
%! unless clashes(1, world, 0)
%! unless fits(2, fulfilment, rest)

% Where events don't tell, the mood decides, but not for an ending that can't happen.
%! given just offered(1, 3), offered(2, 4), fits(1, fortune, good)
%! then decision(1, mood)
%! unless fits(2, use, kite)
%! unless clashes((1; 2), world, 0)

% Two reasons of one kind count as one, so these endings are level.
%! given story_length(2), offered(1, 3), offered(2, 4), fits(1, use, (kite; ball))
%! given just fits(2, use, kite)
%! then decision(none, none)
%! unless fits(1, spirits, good)
