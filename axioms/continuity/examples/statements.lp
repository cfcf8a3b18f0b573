% Examples for continuity/statements.lp.

% A dream is make-believe. Narration, speech and a supposition are not.
%! given view(dream, 1), view(narration, 2), view(speech, 3), view(supposition, 4)
%! then make_believe(1), not make_believe(2), not make_believe(3), not make_believe(4)

% Ida's eyes were blue, and are now said to be brown.
%! given just before(eyes, blue, 1), statement(eyes, brown, asserted, 1)
%! then violation(against(eyes, 1))

% Three days between make that no better, though they may be blue-brown, or the change may be explained.
%! given time_since(eyes, in_days(3), 1)
%! given just before(eyes, blue, 1), statement(eyes, brown, asserted, 1)
%! then violation(against(eyes, 1))
%! unless statement(eyes, blue, asserted, 1)
%! unless accounted(eyes, 1)

% Ida's eyes are blue, so they may be called blue-grey.
%! given before(eyes, blue, 1), statement(eyes, grey, asserted, 1)
%! given just statement(eyes, blue, asserted, 1)
%! then not faulty(1), after(eyes, blue, 1)

% Three days have passed since her eyes were told of.
%! given just time_since(eyes, in_days(3), 1)
%! then much_later(eyes, 1)

% Ida has three coins. That agrees with "from two to three" and with "at least three", and stays as it is.
%! given before((coins; pens), exactly(3), 1), statement(coins, between(2, 3), asserted, 1)
%! given statement(pens, at_least(3), asserted, 1)
%! then not faulty(1), after((coins; pens), exactly(3), 1)

% She has from three to five coins, so not two. Nor does that clash narrow the range.
%! given just before(coins, between(3, 5), 1), statement(coins, exactly(2), asserted, 1)
%! then violation(against(coins, 1)), not sets(coins, _, 1)

% A figure that a character claims, or that is worked out, has its range too.
%! given statement(coins, between(2, 4), claimed, 1), vouched(pens, exactly(7), 1)
%! then spread(between(2, 4), 2, 4), spread(exactly(7), 7, 7)

% A spell is cast on Ida, and her blue eyes are now brown.
%! given before(eyes, blue, 1), statement(eyes, brown, asserted, 1)
%! given just accounts_for(magic, 1), open_to(eyes, magic, ida), in_question(ida, 1)
%! then not faulty(1), after(eyes, brown, 1)

% The wind rises, which may change the sea whoever is there.
%! given before(sea, calm, 1)
%! given just accounts_for(wind, 1), open_to(sea, wind, anyone)
%! then not after(sea, calm, 1)

% A spell is cast, and her eyes are said to be blue still.
%! given before(eyes, blue, 1), accounted(eyes, 1)
%! given just statement(eyes, blue, asserted, 1)
%! then after(eyes, blue, 1)

% Her eyes turn brown, unless a character only says that they do.
%! given just statement(eyes, brown, made, 1)
%! then after(eyes, brown, 1)
%! unless view(speech, 1)

% A claim that her eyes are brown is believed, unless they are known to be blue.
%! given just statement(eyes, brown, claimed, 1)
%! then sets(eyes, brown, 1)
%! unless before(eyes, blue, 1)

% A claim of at least three coins sets no count.
%! given statement(coins, at_least(3), claimed, 1)
%! then not after(coins, _, 1)

% A speaker says again what the story has told, and opens a door. Neither becomes hearsay.
%! given view(speech, 1), before(eyes, blue, 1), statement(eyes, blue, claimed, 1), sets(door, open, 1)
%! then not after(hearsay(_), _, 1), not bookkeeping(last_hearsay)

% A speaker claims two things at once, and one of them is noted as the last.
%! given view(speech, 1), statement((eyes; hair), brown, claimed, 1)
%! then after(last_hearsay, eyes, 1), not after(last_hearsay, hair, 1)
