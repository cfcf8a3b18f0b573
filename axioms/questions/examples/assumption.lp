% Examples for questions/assumption.lp.

% Why does Ida shop? People shop in order to dress. That is an idle guess if it leaves another deed unexplained.
%! given main(1)
%! given just wants_reason(ida, 1), enacts("shop", 1), motivated_by_goal("shop", "dress")
%! then might_explain(graph_goal(ida, "dress"), 1, 3, 0)
%! unless main(2)

% Why does Ida knock? People who knock mean to enter.
%! given just wants_reason(ida, 2), enacts("knock", 2), has_intent("knock", "enter")
%! then might_explain(graph_goal(ida, "enter"), 2, 3, 0)

% Why does Ida fetch a spade? A spade is used to dig.
%! given just wants_reason(ida, 2), object(spade, 2), names("spade", spade), used_for("spade", "dig")
%! then might_explain(graph_goal(ida, "dig"), 2, 1, 0)

% Why does Ida shop? She also sifts, and baking needs both. The sifting is no help if it hangs on another clause.
%! given main((1; 4)), enacts("shop", 1), has_prerequisite("bake", "shop")
%! given just wants_reason(ida, 1), subject(ida, 4), occurs(4), enacts("sift", 4), has_prerequisite("bake", "sift")
%! then might_explain(graph_goal(ida, "bake"), 1, 2, 0)
%! unless link(complement, 3, 4)

% Ida shops, which may be to dress, and then sifts, which that doesn't explain.
%! given just suggested(ida, "dress", 1, 3), main(2)
%! then idle_guess("dress")
%! unless suggested(ida, "dress", 2, 1)

% A knock has a link to what Ida does next, and is offered with the link's support and time.
%! given just link_to(knock, 3, 5, 2)
%! then might_explain(knock, 3, 5, 2)

% Why does Ida shop? That she means to dress is no idle guess if the shopping is all that the story tells.
%! given suggested(ida, "dress", 2, 3), main(2)
%! then might_explain(graph_goal(ida, "dress"), 2, 3, 0), not idle_guess(_)
