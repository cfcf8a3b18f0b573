% Examples for continuity/names.lp.

% A wedding may explain a new name from then on, unless it is only dreamt.
%! given just statement(naming, doubtful, given, 1), moment(2)
%! then names_may_change((1; 2))
%! unless view(dream, 1)

% A second wedding starts that time anew.
%! given statement(naming, doubtful, given, 1), moment((2; 3))
%! given just statement(naming, doubtful, given, 2)
%! then ends(naming, 2), last_known(naming, doubtful, 2, 3), not last_known(naming, doubtful, 1, 3)
%! unless view(dream, 2)

% Ida Reed may become Ida Hale at her wedding.
%! given before(spelling(reed), "Ida Reed", 1), name_sign(first_name, reed, "Ida Hale", 1)
%! given just statement(naming, doubtful, given, 1)
%! then not faulty(1)

% So she may after it.
%! given before(spelling(reed), "Ida Reed", 1), name_sign(first_name, reed, "Ida Hale", 1)
%! given just before(naming, doubtful, 1)
%! then not faulty(1)

% Marisol and Marisel appear side by side, so they are two.
%! given before(spelling(marisol), "Marisol", 1), name_sign(one_letter, marisol, "Marisel", 1)
%! given just name_sign(together, marisol, "Marisel", 1)
%! then not faulty(1)

% Tom and Tim may be two, unless the story has long been about Tom.
%! given before(spelling(tom), "Tom", 1), name_sign(one_letter, tom, "Tim", 1)
%! given just name_sign(short, tom, "Tim", 1)
%! then not faulty(1)
%! unless name_sign(familiar, tom, "Tim", 1)

% So may Harry and Larry.
%! given before(spelling(harry), "Harry", 1), name_sign(one_letter, harry, "Larry", 1)
%! given just name_sign(rhyme, harry, "Larry", 1)
%! then not faulty(1)

% Bo's wife was Ida and is now Eva, which is no fault in a dream.
%! given just before(spelling(ida), "Ida", 1), name_sign(same_role, ida, "Eva", 1)
%! then violation(against(spelling(ida), 1))
%! unless view(dream, 1)
