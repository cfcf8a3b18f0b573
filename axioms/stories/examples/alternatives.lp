% Examples for stories/alternatives.lp.

% Ida wants to write and has no pen. A pencil that she has is something to try in its place.
%! given just asked(will_do(ida, pen)), holds(has(ida, pencil), 0), wants_to(ida, write, 0)
%! then stand_in(pencil, pen, write)

% A fork is not used to write, unless it might serve, or the story has something that the graph doesn't know.
%! given just stand_in(fork, pen, write)
%! then lacks(fork, role(means, write))
%! unless might_serve(fork, write)
%! unless unfamiliar(comb)

% A quill might serve to write, so something may stand in for the pen.
%! given just stand_in(quill, pen, write), might_serve(quill, write)
%! then may_stand_in(pen, write)

% Chalk is a substitute for the pen, so it will do.
%! given just stand_in(chalk, pen, write), substitutes(chalk, pen, write)
%! then may_stand_in(pen, write), answer(yes)

% Neither a fork nor a comb is for writing, as a pen is. It takes both to say that nothing at hand will do.
%! given just stand_in((comb; fork), pen, write), different_in_that(pen, (comb; fork), role(means, write))
%! then answer(no)
%! unless may_stand_in(pen, write)

% A drum and a flute both make music, but they are of different sorts, unless the flute is of the drum's sort too.
%! given just two_kinds(drum, flute, play), thing_sort(drum, percussion), thing_sort(flute, wind)
%! then other_sort(drum, flute)
%! unless thing_sort(flute, percussion)

% A stool may turn up to sit on, unless it is kept elsewhere.
%! given just alike_for(stool, chair, sit)
%! then may_turn_up(stool, sit)
%! unless kept_elsewhere(stool)
%! unless goal_parts(sit, eat, dinner)

% A pen is looked for and chalk is found. Each may turn up, and each is properly used to write.
%! given just two_kinds(pen, chalk, write), may_turn_up((pen; chalk), write), proper_use((pen; chalk), write)
%! then looked_for(pen, chalk, write)
%! unless other_sort(pen, chalk)

% A pen and chalk are two kinds of thing, unless one is a kind of the other.
%! given just alike_for(pen, chalk, write)
%! then two_kinds(pen, chalk, write)
%! unless kindred(pen, chalk)
