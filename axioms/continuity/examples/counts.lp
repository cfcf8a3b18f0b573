% Examples for continuity/counts.lp.

% Ida has six bullets, and fires two.
%! given before(number(ida, "bullets"), exactly(6), 1), subject(ida, 1), current(1)
%! given just stem("fire", 1), how_many("bullets", 2, 1)
%! then after(number(ida, "bullets"), exactly(4), 1)

% To fire two clerks spends nothing.
%! given stem("fire", 1), how_many("clerks", 2, 1)
%! then not outlay(1)

% Ida gets something, unless the verb is also one of paying.
%! given just family("get", 1), subject(ida, 1)
%! then income(ida, 1)
%! unless family("pay", 1)

% Ida has three coins, and can give all three.
%! given before(number(ida, "coins"), exactly(3), 1), spends(ida, "coins", 3, 1)
%! then not faulty(1), after(number(ida, "coins"), exactly(0), 1)

% She gives five after a windfall, and no count below nothing comes of it.
%! given before(number(ida, "coins"), exactly(3), 1), spends(ida, "coins", 5, 1), accounts_for(gain, 1)
%! then not faulty(1), not sets(number(ida, "coins"), _, 1)

% Ida has five coins and gives two.
%! given just before(number(ida, "coins"), exactly(5), 1), spends(ida, "coins", 2, 1)
%! then after(number(ida, "coins"), exactly(3), 1)

% Ida has two coins and is given five.
%! given just before(number(ida, "coins"), exactly(2), 1), receiver(ida, 1), how_many("coins", 5, 1), current(1)
%! then after(number(ida, "coins"), exactly(7), 1)
%! unless guessed(ida, 1)

% Ida pays an amount that isn't told, so her count is unknown.
%! given just before(number(ida, "coins"), exactly(2), 1), family("pay", 1), subject(ida, 1)
%! then accounted(number(ida, "coins"), 1), not after(number(ida, "coins"), _, 1)

% So it is after a windfall of hers.
%! given before(number(ida, "coins"), exactly(2), 1)
%! given just accounts_for(gain, 1), in_question(ida, 1)
%! then not after(number(ida, "coins"), _, 1)

% Ida's coins, her one hand, the size of a crew and the floors of a house all outlast the scene.
%! given becomes((number(ida, "coins"); parts(ida, "hands"); size(anywhere, "crew"); floors), exactly(1), 1)
%! given moment(2), time_passes(2)
%! then before((number(ida, "coins"); parts(ida, "hands"); size(anywhere, "crew"); floors), exactly(1), 2)
