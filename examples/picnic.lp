% Try: storyproof explain examples/picnic.lp --query "let_down(ida,jam)"
%      storyproof explain examples/picnic.lp --query "let_down(ida,bread)"

%! phrase expects(Agent, Thing): {Agent} expects {Thing}
%! phrase wants(Agent, Thing): {Agent} wants {Thing}
%! phrase finds(Agent, Thing): {Agent} finds {Thing}
%! phrase not finds(Agent, Thing): {Agent} finds no {Thing}

%! axiom let_down (Gordon & Hobbs 49.67)
%! text {Agent} is let down: there is no {Thing}.
let_down(Agent, Thing) :- expects(Agent, Thing), wants(Agent, Thing), not finds(Agent, Thing).

expects(ida, (bread; jam; wasps)).
wants(ida, (bread; jam)).
finds(ida, bread).
