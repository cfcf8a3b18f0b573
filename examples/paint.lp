% Try: storyproof check "Ida painted the bench. The next morning Bo sat on the bench." --axioms examples/paint.lp
%      storyproof generate --out paint --axioms examples/paint.lp --type wet_paint

%! phrase paint(X): the paint on {the X}
%! phrase coat(Agent, Thing): {the Agent} paints {the Thing}
%! phrase wet(Thing): {the Thing} {Thing is/are} wet

%! axiom drying
%! text The paint on {the X} stays wet overnight.
lifetime(paint(X), overnight) :- aspect(paint(X)).

%! text {the Agent} paints {the Thing}.
happens(coat(Agent, Thing), T) :- verb(("paint"; "varnish"), T), subject(Agent, T), object(Thing, T).

%! axiom painting
%! text So the paint on {the Thing} is wet.
sets(paint(Thing), wet, T) :- happens(coat(_, Thing), T).

%! axiom wet_paint
%! text To be used, {the Thing} must be dry.
forbids(paint(Thing), wet, T) :- employs(Thing, T).

% What `verify` should try: paint that is wet already, the question, and what the graph may say.
%! input before(paint(thing), {wet}, now)
%! input asked(wet(thing))
%! input unfamiliar(thing)
%! input tool_for(thing, thing)
%! input fetchable(thing)

%! story wet_paint
%! cast Painter
%! sentence {Painter} painted {a Painted} and went to bed.
%! says holds(coat(Painter, Painted), 1)
%! says time_passes(2)
%! sentence In the morning {Painter} wanted to use {a Item}.
%! says asked(wet(Item))
%! question Is it wet?

%! stage paintable(Item): a thing to paint
%! draw paintable(Other)
%! avoid same(Item, Other)
%! flip Painted Item Other
%! concept Item Other
paintable(Item) :- tool_for(Item, _), fetchable(Item).
same(Item, Item) :- paintable(Item).

%! text So yes.
answer(yes) :- asked(wet(Thing)), before(paint(Thing), wet, end).
%! text So no.
answer(no) :- asked(wet(Thing)), not before(paint(Thing), wet, end), not unfamiliar(_).
