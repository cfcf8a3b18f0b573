% Examples for theories/preference.lp.

% Ida liked jam, and then dislikes it. She has gone off it.
%! given just likes(ida, jam, 1), dislikes(ida, jam, 3), now(3)
%! then cools(ida, jam, 1), not warms(ida, _, _)

% Ida disliked tea, and then likes it. She has warmed to it.
%! given just dislikes(ida, tea, 1), likes(ida, tea, 3), now(3)
%! then warms(ida, tea, 1), not cools(ida, _, _)

% Ida likes and dislikes jam at once. Both last, and she doesn't prefer jam to itself.
%! given likes(ida, jam, 2), dislikes(ida, jam, 2), now(3)
%! then still_likes(ida, jam), still_dislikes(ida, jam), not prefers(ida, _, _)
