% Examples for world/restrictions.lp.

% A rock is a plain lifeless thing, and a machine is not.
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then inert(rock, 1)
%! unless kind(machine, rock)

% "The rock scolded Bo." It may show him something, as things do, or tell him the truth by a figure of speech.
%! given current(1)
%! given just misfit(agent, animate, rock, 1), inert(rock, 1), subject(rock, 1), field(communication, 1), main(1)
%! given just object(bo, 1), kind(concrete, bo)
%! then violation(misfit(rock, 1))
%! unless field(perception, 1)
%! unless object(truth, 1)

% Things touch as people do, but they don't eat.
%! given just field(contact, 1)
%! then impersonal(1)
%! unless field(consumption, 1)

% "The stone told the truth" tells of something that is no thing or person.
%! given just object(truth, 1)
%! then tells_of(1), not acts_on(1)
%! unless kind(concrete, truth)
