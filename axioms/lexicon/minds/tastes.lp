% What someone likes, dislikes or prefers, and when they meet with it.
%
% Reads clauses.lp, cast.lp and prospects.lp, in_mind/1 of outcomes.lp and wounded/2 of fortunes.lp. Defines relishes/2
% and dreads/3, and the theories' likes/3, dislikes/3, loves/3, hates/3, values_over/3, must_choose/3, undergoes/3 and
% involves/2. doing(Action) is an activity that someone may like.

%! phrase to doing(Action): {to Action}
%! phrase doing(Action): {the Action}

%! text It is about {the Thing}.
relishes(Thing, T) :- object(Thing, T), not content(T, _).
%! text It is about {the Thing}.
relishes(Thing, T) :-
    oblique(("with"; "of"; "about"; "for"; "on"), Thing, T), not object(_, T), not content(T, _), quality(fond, _, T).
%! text It is about {the Thing}.
relishes(Thing, T) :- verb_of(loving, _, T), oblique(("with"; "for"), Thing, T), not object(_, T).
%! text It is about {the Action}.
relishes(doing(Action), T) :-
    content(T, Inner), action(Action, Inner), verb_of((liking; loving; disliking; hating; bearing), _, T).
%! text It is about {the Thing}.
relishes(Thing, T) :- quality(fond, Word, T), said_of(Word, Thing, T), not agent(Thing).

%! axiom stated_taste
%! text {the Agent} {Agent likes/like} {the Thing}.
likes(Agent, Thing, T) :- verb_of(liking, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent loves/love} {the Thing}.
loves(Agent, Thing, T) :- verb_of(loving, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent loves/love} {the Thing}.
loves(Agent, Thing, T) :- quality(fond, _, T), thinker(Agent, T), relishes(Thing, T).
%! also
%! text {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :-
    verb_of((liking; loving; bearing), _, T), thinker(Agent, T), relishes(Thing, T), negative(T).
%! also
%! text {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :- verb_of(disliking, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent hates/hate} {the Thing}.
hates(Agent, Thing, T) :- verb_of(hating, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Thing} {Thing is/are} not for {the Agent}.
dislikes(Agent, Thing, T) :-
    lemma("be", T), negative(T), voiced(T), subject(Thing, T), oblique("for", Agent, T), agent(Agent),
    not attribute(_, T).
%! also
%! text {the Agent} {Agent is/are} afraid of {the Thing}.
dreads(Agent, Thing, T) :- minds(fearing, Agent, T), oblique("of", Thing, T), not negative(T).
%! also
%! text So {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :- dreads(Agent, Thing, T).

%! axiom stated_preference
%! text {the Agent} {Agent cares/care} more for {the Thing} than for {the Other}.
values_over(Agent, Thing, Other) :-
    verb_of((liking; loving), _, T), occurs(T), subject(Agent, T), object(Thing, T),
    oblique(("to"; "over"; "than"), Other, T), not agent(Other).
%! also
%! text {the Agent} must choose between {the Thing} and {the Other}.
must_choose(Agent, Thing, Other) :-
    verb_of(choosing, _, T), subject(Agent, T), oblique("between", Thing, T), oblique("between", Other, T),
    Thing < Other.

% Meeting with what one likes or dislikes.

%! text {the Thing} {Thing is/are} a matter of "{Word}".
matter(Word, Thing) :- in_mind(Thing), noun(Word, Thing).
%! text {the Action} is a matter of "{Word}".
matter(Word, doing(Action)) :- action(Action, Inner), core(Inner, Core), topic(Word, Core), pastime(Action).
pastime(Action) :- relishes(doing(Action), _).
pastime(Action) :- pursuit(_, Action, _).

%! axiom meeting
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :-
    matter(Word, Thing), topic(Word, T), occurs(T), subject(Agent, T), agent(Agent), event_of(Event, T),
    verb_of((partaking; getting), _, T).
%! also
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :-
    matter(Word, Thing), lemma(Word, T), occurs(T), subject(Agent, T), event_of(Event, T), not link(complement, _, T).
%! also
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :- alike(Thing, Other), obtains(Agent, Other, T), occurs(T), event_of(Event, T).

% What hurts or disgusts someone who has set out on an activity is taken to be a part of it.
%! text {the Agent} {Agent sets/set} out {to Action}.
pursuit(Agent, Action, T) :-
    prospect(does(Agent, Action), T), core(T, Core), not verb_of(light, _, Core), not object(_, Core), not negative(T).
%! axiom experience
%! assumed
%! text It is presumably a part of {the Action} that {Event}.
involves(Event, doing(Action)) :-
    pursuit(Agent, Action, Then), concerned(Agent, T), event_of(Event, T), Then < T, unpleasant(T).
%! also
%! text It is an experience of {the Thing} that {Event}.
involves(Event, Thing) :-
    quality((fine; foul), Word, T), said_of(Word, Thing, T), event_of(Event, T), not agent(Thing),
    not kind(time, Thing), noun(_, Thing).
unpleasant(T) :- quality((foul; painful), _, T).
unpleasant(T) :- wounded(_, T).

% A clause with a negation tells of a liking only by a word of praise.
%! never likes(Agent, _, T), negative(T), not quality(fond, _, T), not pleasant(_, Agent)
% One meets with a thing only if something takes place.
%! never undergoes(_, _, _), not occurs(_)

% Ida likes jam.
%! given just told(happened, 1), verb_of(liking, "like", 1), subject(ida, 1), agent(ida), object(jam, 1)
%! then likes(ida, jam, 1), not dislikes(ida, jam, 1)
%! unless negative(1)

% Ida can't stand swimming.
%! given just told(failed, 1), negative(1), verb_of(bearing, "stand", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), action("swim", 2)
%! then dislikes(ida, doing("swim"), 1)

% Ida is afraid of dogs.
%! given just told(happened, 1), emotion(afraid, "afraid", 1), subject(ida, 1), agent(ida), oblique("of", dogs, 1)
%! then dreads(ida, dogs, 1), dislikes(ida, dogs, 1)
%! unless negative(1)

% Ida prefers tea to coffee. To recommend tea to Bo is not to prefer it to him.
%! given just told(happened, 1), verb_of(liking, "prefer", 1), subject(ida, 1), object(tea, 1), oblique("to", coffee, 1)
%! then values_over(ida, tea, coffee)
%! unless agent(coffee)

% Someone has jam in mind, and Ida ate some.
%! given just in_mind(jam), noun("jam", jam), told(happened, 2), verb_of(partaking, "eat", 2), subject(ida, 2)
%! given just agent(ida), topic("jam", 2), event_of(that("Ida ate jam"), 2)
%! then undergoes(ida, jam, that("Ida ate jam"))

% Someone has a swim in mind, and Ida swam. It is not counted where another verb leads to it.
%! given just in_mind(swim), noun("swim", swim), told(happened, 2), lemma("swim", 2), subject(ida, 2)
%! given just event_of(that("Ida swam"), 2)
%! then undergoes(ida, swim, that("Ida swam"))
%! unless link(complement, 1, 2)

% Ida set out to skate, and got a blister. It is no part of anything that she meant not to do.
%! given just prospect(does(ida, "skate"), 2), link(complement, 1, 2), subject(ida, 3), agent(ida)
%! given just quality(painful, "blister", 3), event_of(that("she got a blister"), 3)
%! then involves(that("she got a blister"), doing("skate"))
%! unless negative(2)
%! unless verb_of(light, "do", 2)
% Ida hates rain, unless the clause says that she doesn't.
%! given just verb_of(hating, "hate", 1), thinker(ida, 1), object(rain, 1)
%! then hates(ida, rain, 1)
%! unless negative(1)
