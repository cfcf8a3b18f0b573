% What all story types share about questions.
%
% Reads asked/1, and unfamiliar/1 for each concept of the story that the graph lacks. Defines answer(unknown).
% A rule that answers no from a missing edge must have the premise `not unfamiliar(_)`.

%! input unfamiliar(thing)
%! input asked(question)

%! phrase asked(Question): the question is whether {Question}
%! phrase unfamiliar(Concept): the graph has no concept "{Concept}"
%! phrase not unfamiliar(Concept): the graph knows every concept of the story

%! text Without knowing what "{Concept}" is, there is no telling whether {Question}.
answer(unknown) :- asked(Question), unfamiliar(Concept).

% Only a story that is told in clauses has other reasons to leave a question open.
%! never answer(unknown), not unfamiliar(_), not event(_)

%! given just asked(is_disappointed(ida)), unfamiliar("zorch")
%! then answer(unknown)
