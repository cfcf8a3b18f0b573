% Examples for theories/moods.lp.

% Ida is satisfied that it rains, and so is happy, unless she doesn't know of it.
%! given just satisfied(ida, rain, 2)
%! then feels(ida, happy, rain, 2)
%! unless unaware(ida, 2)

% Ida is angry at the news, and then happy at a gift. Her anger passes, and her happiness doesn't.
%! given just feels(ida, angry, news, 1), feels(ida, happy, gift, 3), now(4)
%! then passes_off(ida, angry, news, 1), not passes_off(ida, happy, _, _)

% Two bad feelings don't end each other, and nor do a good and a bad one that come together.
%! given feels(ida, angry, news, 1), feels(ida, sad, loss, 2)
%! given feels(bo, sad, loss, 2), feels(bo, happy, gift, 2), now(3)
%! then not passes_off(_, _, _, _)

% Ida was afraid of the dog, and is over it. Her fear and her unhappiness pass, but her surprise at the dog stays.
%! given feels(ida, surprised, dog, 1)
%! given just feels(ida, afraid, dog, 1), over(ida, afraid, 3), now(4)
%! then passes_off(ida, (afraid; unhappy), dog, 1), not passes_off(ida, surprised, _, _)

% Ida is afraid and is over it at once, just when the question is asked.
%! given feels(ida, afraid, dog, 2), over(ida, afraid, 2), now(2)
%! then passes_off(ida, afraid, dog, 2)

% That Ida was over one fear doesn't end a later one, and being over fear doesn't end Bo's sadness.
%! given over(ida, afraid, 1), feels(ida, afraid, dog, 2), feels(bo, sad, loss, 1), over(bo, afraid, 2), now(3)
%! then not passes_off(_, _, _, _)

% Ida hopes for sun, and then sad news comes. Her hope passes.
%! given just feels(ida, hopeful, sun, 1), feels(ida, sad, news, 3), now(4)
%! then passes_off(ida, hopeful, sun, 1)

% Sad news that comes with the hope, or after the moment that is asked about, doesn't end it.
%! given feels(ida, hopeful, sun, 1), feels(ida, sad, news, (1; 4)), now(3)
%! then still_feels(ida, hopeful, sun)

% Once the matter of the race is closed, Ida no longer hopes to win it.
%! given just closed_goal(ida, win, 1)
%! then passes_off(ida, hopeful, win, 1)

% Ida is afraid of the storm, and what she feared comes true. She has nothing more to fear.
%! given just feels(ida, afraid, storm, 1), fears_confirmed(ida, flood, 3), now(4)
%! then passes_off(ida, afraid, storm, 1)

% A fear that comes true as this one begins, or after the moment that is asked about, doesn't end it.
%! given feels(ida, afraid, storm, 1), fears_confirmed(ida, flood, (1; 4)), now(3)
%! then still_feels(ida, afraid, storm)

% Ida is unhappy, so she is not proud, unless she is happy at something else.
%! given just still_feels(ida, unhappy, news)
%! then not_feeling(ida, proud), not not_feeling(ida, angry)
%! unless still_feels(ida, happy, gift)
%! unless still_feels(ida, proud, prize)

% Ida is happy, so she is not afraid, unless she is unhappy at something else.
%! given just still_feels(ida, happy, gift)
%! then not_feeling(ida, afraid), not not_feeling(ida, proud)
%! unless still_feels(ida, unhappy, news)

% Ida is said not to be afraid, just when the question is asked.
%! given just over(ida, afraid, 2), now(2)
%! then not_feeling(ida, afraid)
%! unless still_feels(ida, afraid, dog)

% The post comes as Ida expected, which is no surprise to her.
%! given just expectation_confirmed(ida, post, 1, 2), now(3)
%! then not_feeling(ida, surprised)
%! unless still_feels(ida, surprised, news)
