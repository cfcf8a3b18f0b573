% Priorities: somebody ranks their things in twos, and then has to choose between two of them.

%! story priorities
%! example Ida was deciding what to give away. Her camera mattered more to her than her hat. Her hat mattered more to her than her pen. In the end she made up her mind to keep either the hat or the pen, but not both. Will Ida keep the hat?
%! cast Agent
%! draw valued(Above)
%! draw valued(Below)
%! avoid kindred(Thing, Above)
%! avoid kindred(Thing, Below)
%! avoid kindred(Above, Below)
%! concept Thing
%! spread Thing Above Below
%! times 262

%! sentence {Agent} was moving to a smaller flat, and had to work out which things {he Agent} cared about most.
%! or {Agent} was about to move abroad, and went through {his Agent} things to decide what to give away.
%! reads {Agent} was deciding what to give away.
%! reads {Agent} had resolved to own fewer things.

%! plot neighbours
%! flip Rival Below Above
%! sentence {he Agent} was fond of {his Agent} {Thing}, but fonder still of {his Agent} {Above}.
%! or {his Agent} {Above} meant more to {him Agent} than {his Agent} {Thing} did.
%! reads {his Agent} {Above} mattered more to {him Agent} than {his Agent} {Thing}.
%! reads {he Agent} cared less about {his Agent} {Thing} than about {his Agent} {Above}.
%! says values_over(Agent, Above, Thing)
%! sentence Still, {he Agent} liked {the Thing} better than {his Agent} {Below}.
%! or {his Agent} {Below} mattered even less to {him Agent} than {the Thing}.
%! reads {his Agent} {Thing} mattered more to {him Agent} than {his Agent} {Below}.
%! reads {he Agent} cared less about {his Agent} {Below} than about {his Agent} {Thing}.
%! says values_over(Agent, Thing, Below)
%! sentence In the end {he Agent} could take either {the Thing} or {the Rival}, but not both.
%! or On the last day {he Agent} had to choose between keeping {the Rival} and keeping {the Thing}.
%! reads In the end {he Agent} made up {his Agent} mind to keep either {the Thing} or {the Rival}, but not both.
%! reads At last {he Agent} had to choose whether to keep {the Rival} or {the Thing}.
%! says must_choose(Agent, Thing, Rival)
%! question Will {Agent} keep {the Thing}?
%! or Does {Agent} decide to keep {the Thing}?
%! reads Does {Agent} hold on to {the Thing}?
%! says asked(keeps(Agent, Thing))
%! yes {Agent} kept {the Thing}.
%! no {Agent} gave {the Thing} away.

%! plot chain
%! draw valued(Top)
%! draw valued(Bottom)
%! avoid kindred(Top, Thing)
%! avoid kindred(Top, Above)
%! avoid kindred(Top, Below)
%! avoid kindred(Bottom, Thing)
%! avoid kindred(Bottom, Above)
%! avoid kindred(Bottom, Below)
%! avoid kindred(Bottom, Top)
%! spread Top Bottom
%! flip Rival Bottom Top
%! sentence {he Agent} was fond of {his Agent} {Above}, but fonder still of {his Agent} {Top}.
%! or {his Agent} {Top} meant more to {him Agent} than {his Agent} {Above} did.
%! reads {his Agent} {Top} mattered more to {him Agent} than {his Agent} {Above}.
%! reads {he Agent} cared less about {his Agent} {Above} than about {his Agent} {Top}.
%! says values_over(Agent, Top, Above)
%! sentence Still, {he Agent} liked {the Above} better than {his Agent} {Thing}.
%! or Even so, {he Agent} would sooner give up {his Agent} {Thing} than {the Above}.
%! reads {he Agent} valued {the Above} above {his Agent} {Thing}.
%! reads {his Agent} {Thing} meant less to {him Agent} than {the Above}.
%! says values_over(Agent, Above, Thing)
%! sentence {the Thing}, in turn, meant more to {him Agent} than {his Agent} {Below}.
%! or {his Agent} {Below} mattered even less to {him Agent} than {the Thing}.
%! reads {the Thing} mattered more to {him Agent} than {his Agent} {Below}.
%! reads {he Agent} cared less about {his Agent} {Below} than about {the Thing}.
%! says values_over(Agent, Thing, Below)
%! sentence Last of all came {his Agent} {Bottom}, which {he Agent} liked even less than {the Below}.
%! or At the bottom of the list, after {the Below}, came {his Agent} {Bottom}.
%! reads {he Agent} valued {the Below} above {his Agent} {Bottom}.
%! reads {his Agent} {Bottom} meant less to {him Agent} than {the Below}.
%! says values_over(Agent, Below, Bottom)
%! sentence In the end {he Agent} could take either {the Thing} or {the Rival}, but not both.
%! or On the last day {he Agent} had to choose between keeping {the Rival} and keeping {the Thing}.
%! reads In the end {he Agent} made up {his Agent} mind to keep either {the Thing} or {the Rival}, but not both.
%! reads At last {he Agent} had to choose whether to keep {the Rival} or {the Thing}.
%! says must_choose(Agent, Thing, Rival)
%! question Will {Agent} keep {the Thing}?
%! or Does {Agent} decide to keep {the Thing}?
%! reads Does {Agent} hold on to {the Thing}?
%! says asked(keeps(Agent, Thing))
%! yes {Agent} kept {the Thing}.
%! no {Agent} gave {the Thing} away.

%! phrase keeps(Agent, Thing): {Agent} keeps {the Thing}
%! phrase not chooses(Agent, Thing, Other): {Agent} has no other occasion to choose {the Thing}

% The answer.

%! text So yes: {Agent} keeps {the Thing}.
answer(yes) :- asked(keeps(Agent, Thing)), chooses(Agent, Thing, _).
%! text So no: {Agent} keeps {the Other}.
answer(no) :- asked(keeps(Agent, Thing)), chooses(Agent, Other, Thing), not chooses(Agent, Thing, _).

%! input asked(keeps(agent, thing))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(keeps(ida, ring)), values_over(ida, ring, hat), must_choose(ida, hat, ring)
%! then answer(yes)
%! given just asked(keeps(ida, hat)), chooses(ida, ring, hat)
%! then answer(no)
%! unless chooses(ida, hat, pen)

% The candidates.

%! stage valued(Thing): belongings that are worth keeping
valued(Thing) :- keepsake(Thing).

%! given just keepsake(hat)
%! then valued(hat)
