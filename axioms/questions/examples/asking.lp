% Examples for questions/asking.lp.

% By the timeline Ida has the key. That is the answer, unless a later sentence leaves it in doubt.
%! given just finds(ida, 0)
%! then answer(ida)
%! unless unfollowed(2)

% The story's words answer the question, so the answer is not unknown.
%! given asks_words("Somebody has the key.")
%! given just tells("Ida", 1)
%! then answer("Ida"), not answer(unknown)

% The story's words gave Ida the key, but the timeline has since lost track of it.
%! given tells("Ida", 1)
%! given just asks_words("Somebody has the key."), tracked
%! then answer(unknown)
%! unless finds(bo, 0)

% The second sentence may have changed things, so what was found before is no answer.
%! given finds(ida, 0)
%! given just unfollowed(2)
%! then answer(unknown), not answer(ida)
