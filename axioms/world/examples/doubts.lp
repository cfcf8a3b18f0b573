% Examples for world/doubts.lp.

% "A year later" and "the next morning" are noted as they pass.
%! given just sign(long_gap, "year later", 1), sign(next_day, "next morning", 2), told(happened, (1; 2))
%! then sets(latest(interval), 1, 1), sets(latest(night), 2, 2)

% "Ida bought some glue."
%! given just sign(remedy, "glue", 1), told(happened, 1), subject(ida, 1), agent(ida)
%! then sets(latest(remedy), 1, 1)

% "Ida flew" is a journey, and "Ida flew a kite" is none.
%! given just act(journeying, 1), subject(ida, 1), agent(ida)
%! then sets(latest(journey), 1, 1)
%! unless movable(kite, 1)

% "Ida struck a match" lights something, and "Ida struck Bo" doesn't.
%! given just act(sparking, 1), object(match, 1)
%! then sets(latest(spark), 1, 1)
%! unless agent(match)

% A pen is lost and then something is got back. That counts after time has passed, but not if one sentence tells both.
%! given in_sentence(7, 1), in_sentence(8, 3), time_passes(3)
%! given just becomes(keeping(pen), lost, 1), recovery(2), moment(3)
%! then outdated_by(keeping(pen), recovery, 3)
%! unless in_sentence(7, 2)

% One event loses a pen and gets something else back. The pen is still lost.
%! given becomes(keeping(pen), lost, 1), recovery(1), moment(2)
%! then not outdated_by(keeping(pen), recovery, 2)

% The stove was lit. "The next morning" that is long past, unless the same sentence lit it.
%! given just before(switch(stove), on, 1), sign(next_day, "next morning", 1)
%! then outdated_by(switch(stove), night, 1), long_past(switch(stove), 1)
%! unless same_sentence(switch(stove), 1)

% So it is "a year later".
%! given just before(switch(stove), on, 1), sign(long_gap, "year later", 1)
%! then outdated_by(switch(stove), interval, 1), long_past(switch(stove), 1)
%! unless same_sentence(switch(stove), 1)

% An oak whose state may matter is still known as "the oak" after time has passed.
%! given time_passes(2)
%! given just named_later(tree, 1), named("oak", tree), moment(2)
%! then before(called("oak", tree), known, 2), bookkeeping(called("oak", tree))
