% Examples for plots/questions.lp.

% Ida puts the whisk in the drawer, and Bo empties the drawer into the tin. The whisk is in the tin.
%! given just posed(where_is(whisk)), plotted(stows(ida, whisk, drawer), 2), plotted(empties(bo, drawer, tin), 5)
%! then answer(tin), not answer((drawer; unknown))

% Ida loses the whisk, so nobody can say where it is.
%! given plotted(unpacks(ida, whisk), 2), plotted(mislays(ida, whisk), 5)
%! given just posed(where_is(whisk))
%! then answer(unknown)
%! unless plotted(stows(bo, whisk, tin), 6)

% If Bo had not moved the whisk, it would be in the drawer.
%! given supposed_away(tidies(bo, whisk, tin), 5)
%! given just posed(where_is(whisk)), plotted(stows(ida, whisk, drawer), 2)
%! then answer(drawer), not answer(tin)

% Ida hands the whisk to Bo, so he has it.
%! given just posed(who_holds(whisk)), plotted(entrusts(ida, bo, whisk), 2)
%! then answer(bo), not answer(nobody)

% Once he has put it away, nobody has.
%! given plotted(entrusts(ida, bo, whisk), 2)
%! given just posed(who_holds(whisk)), plotted(stows(bo, whisk, tin), 5)
%! then answer(nobody), not answer(bo)

% Ida, Bo and Cy are in the kitchen with a whisk, and Cy goes to the attic. Two people are left.
%! given holds(at((ida; bo; cy; whisk), kitchen), 0), agent((ida; bo; cy))
%! given just posed(head_count(kitchen)), plotted(leaves_for(cy, attic, sort_mail), 5)
%! then answer(2), counts_as(0, cy), not counts_as(0, ida)

% Ida comes in at ten and again at noon, and Bo at one. She last came at noon.
%! given plotted(enters(ida, kitchen), 2), time_told("at ten", 2)
%! given plotted(enters(bo, kitchen), 7), time_told("at one", 7)
%! given just posed(last_came(ida, kitchen)), plotted(enters(ida, kitchen), 5), time_told("at noon", 5)
%! then answer("at noon"), not answer(("at ten"; "at one"))

% The whisk is put away at ten and moved at noon, and a sieve is put away at one.
%! given plotted(stows(ida, whisk, drawer), 2), time_told("at ten", 2)
%! given plotted(stows(ida, sieve, drawer), 7), time_told("at one", 7)
%! given just posed(last_moved(whisk)), plotted(tidies(bo, whisk, tin), 5), time_told("at noon", 5)
%! then answer("at noon"), not answer(("at ten"; "at one"))

% Ida wants to beat eggs and comes to the kitchen, where a whisk would be. That is why she came.
%! given just posed(why_came(ida, kitchen)), plotted(wants(ida, beat_eggs), 2), plotted(enters(ida, kitchen), 5)
%! given just used_for(whisk, beat_eggs), at_location(whisk, kitchen)
%! then answer(in_order_to(beat_eggs))

% A wish that she has only afterwards is no reason.
%! given posed(why_came(ida, kitchen)), plotted(enters(ida, kitchen), 2), plotted(wants(ida, beat_eggs), 5)
%! given used_for(whisk, beat_eggs), at_location(whisk, kitchen)
%! then answer(unknown)

% Bo goes out, and Ida moves the whisk. She thinks that he thinks that it is still in the drawer.
%! given agent((ida; bo)), introduced((ida; bo), 0), holds(at((ida; bo), kitchen), 0)
%! given plotted(stows(bo, whisk, drawer), 2), plotted(tidies(ida, whisk, tin), 7)
%! given just posed(believes(ida, bo, whisk)), plotted(leaves_for(bo, attic, sort_mail), 5)
%! then answer(drawer), not answer(tin)

% A question of the third or fourth order goes through its minds in the order in which it names them.
%! given just posed(believes(ida, bo, cy, whisk)), posed(believes(ida, bo, cy, di, sieve))
%! then asked(thinks(view(view(view(real, ida), bo), cy), where(whisk)))
%! then asked(thinks(view(view(view(view(real, ida), bo), cy), di), where(sieve)))

% Ida puts the whisk in the tin and takes it out again, which is sound unless the tin is locked in between.
%! given plotted(stows(ida, whisk, tin), 2), plotted(fetches(ida, whisk, tin), 7)
%! given just posed(flawed)
%! then answer(no), not answer((yes; unknown))
%! unless plotted(locks(bo, tin), 5)

% A tin is opened though it is locked. The story contradicts itself, which is the answer only if that is the question.
%! given plotted(locks(bo, tin), 2), plotted(misses(ida, whisk, tin), 5)
%! given just posed(flawed)
%! then answer(yes), not answer(no)

% Only people are counted, so a whisk in the attic is no absent person.
%! given posed(head_count(kitchen)), holds(at((ida; whisk), attic), 0), agent(ida)
%! then answer(0), counts_as(0, ida), not counts_as(_, whisk)
