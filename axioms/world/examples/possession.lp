% Examples for world/possession.lp.

% Bo gives the pen back to Ida, who handed it over, and not to Eva, who owns it.
%! given happens(give_back(bo, pen), 1), before(keeping(pen), given_up(ida), 1), owner(eva, pen)
%! then happens(give(bo, ida, pen), 1), not happens(give(bo, eva, pen), 1)

% Nobody gives a thing back to themselves, whether they own it or once parted with it.
%! given happens(give_back(bo, (pen; hat)), 1), owner(bo, pen), before(keeping(hat), given_up(bo), 1)
%! then not happens(give(bo, bo, _), 1)

% Ida uses a knife, so she has it in hand, unless the clause says where it goes.
%! given just act(wielding, 1), subject(ida, 1), kind(human, ida), object(knife, 1), kind(handheld, knife)
%! then after(place(knife), with(ida), 1)
%! unless moved(knife, 1)

% Ida can part with the hat that she holds.
%! given before(place(hat), with(ida), 1), undone(has(ida, hat), 1), kind(animate, ida), current(1)
%! then not faulty(1)

% Ida picks up a torch, which may later be spoken of as "a torch".
%! given just happens(take(ida, torch), 1), kind(handheld, torch), named("torch", torch)
%! then after(called("torch", torch), known, 1)

% Ida holds a torch and looks for a torch. She might want another, or hers may be broken or flat.
%! given just before(place(torch), with(ida), 1), before(called("torch", torch), known, 1), kind(handheld, torch)
%! given just looks_for(ida, other, 1), named("torch", other), current(1)
%! then violation(against(place(torch), 1))
%! unless marked(another, other, 1)
%! unless sign(remedy, "spare", 1)
%! unless before(condition(torch), broken, 1)
%! unless before(power(torch), run_down, 1)

% "Ida wrote with the pen", so it is within her reach for a few sentences. A chair is not followed so.
%! given just employs(pen, 1), oblique("with", pen, 1), subject(ida, 1), agent(ida), physical(1), moment(2)
%! then before(use(pen), just_by(ida), 2), lifetime(use(pen), sentences(3)), bookkeeping(use(pen))
%! unless kind(furniture, pen)

% Ida has just used the pen, and searches for it.
%! given just before(use(pen), just_by(ida), 1), looks_for(ida, pen, 1), act(seeking, 1), current(1)
%! then violation(against(use(pen), 1))

% The pen that she has just used rolls off, so it may be out of reach.
%! given just before(use(pen), just_by(ida), 1), affected(pen, 1)
%! then clears(use(pen), 1)
