% What an event is for, needs and leads to, and how it leaves people feeling, by a graph that has ATOMIC's relations.
%
% Reads clauses.lp, cast.lp, the appraisals of the other files in this folder, and the edges below. An "other" edge is
% about someone besides the doer. Adds to leads_to/2, and to the theories' tends_to_cause/2, arouses/2 and feels/4.

%! input has_intent(graph_concept, graph_concept)
%! input has_need(graph_concept, graph_concept)
%! input has_effect(graph_concept, graph_concept)
%! input has_want(graph_concept, graph_concept)
%! input has_reaction(graph_concept, word)
%! input other_effect(graph_concept, graph_concept)
%! input other_want(graph_concept, graph_concept)
%! input other_reaction(graph_concept, word)
% The lists of words.txt that a reaction is on.
%! input emotion_word({happy, afraid}, word)
%! input quality_word({fine, poor}, word)

%! phrase has_intent(Deed, Goal): one may "{Deed}" in order to "{Goal}"
%! phrase has_need(Deed, Step): to "{Deed}", one first needs to "{Step}"
%! phrase has_effect(Deed, Effect): for the one who does it, "{Deed}" may lead to "{Effect}"
%! phrase has_want(Deed, Next): after "{Deed}", the one who did it may want to "{Next}"
%! phrase has_reaction(Deed, Word): "{Deed}" may leave the one who does it feeling "{Word}"
%! phrase other_effect(Deed, Effect): for someone else, "{Deed}" may lead to "{Effect}"
%! phrase other_want(Deed, Next): after "{Deed}", someone else may want to "{Next}"
%! phrase other_reaction(Deed, Word): "{Deed}" may leave someone else feeling "{Word}"
%! phrase emotion_word(Feeling, Word): "{Word}" tells of being {Feeling}
%! phrase quality_word(Tag, Word): "{Word}" tells of something {Tag}
%! phrase not opposed(Agent, Tone, T): neither the story so far nor another edge suggests a feeling that is not {Tone}

%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- has_need(Goal, Step).
%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- has_intent(Step, Goal).

%! text Both clauses tell of {the X}.
same_party(Then, T) :- bearer(X, Then), bearer(X, T), Then < T.
%! text The later clause tells of {the Other}, who only took part in the earlier one.
other_party(Then, T) :- bystander(Other, Then), bearer(Other, T), Then < T.
%! text {the Agent} {Agent takes/take} part, but not as the doer.
bystander(Agent, T) :- takes_part(Agent, T), character(Agent), not subject(Agent, T).

%! axiom script_effect
%! text By the graph, that {Cause} tends to bring it about that {Effect}. ||
tends_to_cause(Cause, Effect) :-
    has_effect(First, Second), enacts(First, Then), evokes(Second, T), same_party(Then, T), occurs(Then), occurs(T),
    event_of(Cause, Then), event_of(Effect, T).
%! also
%! text By the graph, that {Cause} tends to bring it about that {Effect}. ||
tends_to_cause(Cause, Effect) :-
    other_effect(First, Second), enacts(First, Then), evokes(Second, T), other_party(Then, T), occurs(Then), occurs(T),
    event_of(Cause, Then), event_of(Effect, T).

%! axiom script_want
%! text By the graph, that {State} makes one want this: {Deed}. ||
arouses(State, Deed) :-
    has_want(First, Second), enacts(First, Then), enacts(Second, T), same_party(Then, T), occurs(Then),
    event_of(State, Then), event_of(Deed, T).
%! also
%! text By the graph, that {State} makes one want this: {Deed}. ||
arouses(State, Deed) :-
    other_want(First, Second), enacts(First, Then), enacts(Second, T), other_party(Then, T), occurs(Then),
    event_of(State, Then), event_of(Deed, T).

% Reactions.

% How people feel after "buy" or "learn" says little of buying a coffin or of learning a hard lesson.
%! text "{Deed}" is the gist of what is done.
gist(Deed, T) :- enacts(Deed, T), occurs(T), not vague(Deed, T).
vague(Verb, T) :- lemma(Verb, T), takes_part(X, T), not character(X).
vague(Verb, T) :- lemma(Verb, T), link(complement, T, _).
%! phrase not vague(Deed, T): "{Deed}" is not just the verb of a fuller phrase

%! text By the graph, it may leave {the Agent} feeling "{Word}".
may_feel(Agent, Word, T) :- has_reaction(Deed, Word), gist(Deed, T), subject(Agent, T), bearer(Agent, T), character(Agent).
%! text By the graph, it may leave {the Agent} feeling "{Word}".
may_feel(Agent, Word, T) :- other_reaction(Deed, Word), gist(Deed, T), bystander(Agent, T).

%! text To be {Feeling} is a good feeling.
feeling_tone(Feeling, good) :- named_feeling(Feeling), Feeling = (happy; hopeful; relieved; grateful; proud).
%! text To be {Feeling} is a bad feeling.
feeling_tone(Feeling, bad) :-
    named_feeling(Feeling),
    Feeling = (sad; unhappy; afraid; disappointed; angry; disgusted; guilty; embarrassed; envious).
%! text A word tells of being {Feeling}.
named_feeling(Feeling) :- emotion_word(Feeling, _).
named_feeling(Feeling) :- emotion(Feeling, _, _).
named_feeling(Feeling) :- shows(Feeling, _).
named_feeling(Feeling) :- signals(Feeling, _).

% The theories derive feelings from feelings, so to ask here what they derive would be to recurse through `not`.
% leans/2 reads what they start from instead, and for anyone in the story, as people feel for one another.
leans(Tone, T) :- emotion(Feeling, _, T), feeling_tone(Feeling, Tone).
leans(Tone, T) :- shows(Feeling, T), feeling_tone(Feeling, Tone).
leans(Tone, T) :- signals(Feeling, T), feeling_tone(Feeling, Tone).
leans(good, T) :- benefits(Event, _), event_of(Event, T).
leans(good, T) :- pleasant(Event, _), event_of(Event, T).
leans(good, T) :- confirms(_, T).
leans(good, T) :- escapes(_, T).
leans(good, T) :- mends(T).
leans(good, T) :- verb_of((liking; loving), _, T).
leans(good, T) :- requires(_, Event), event_of(Event, T).
leans(bad, T) :- harms(Event, _), event_of(Event, T).
leans(bad, T) :- endangers(Event, _), event_of(Event, T).
leans(bad, T) :- foul(Event, _), event_of(Event, T).
leans(bad, T) :- obstructs(Event, _), event_of(Event, T).
leans(bad, T) :- ruins(_, T).
leans(bad, T) :- breaks_word(_, T).
leans(bad, T) :- unforgiving(_, _, T).
leans(bad, T) :- lemma("move away", T).
leans(bad, T) :- quality(poor, _, T).
leans(bad, T) :- no_quality((fine; thriving; safe), _, T).
leans(bad, T) :- verb_of((disliking; hating; bearing), _, T).
leans(bad, T) :- fear(_, _, T).
leans(bad, T) :- refutes(_, T).
leans(bad, T) :- wishes(_, non(_), T).
leans(bad, T) :- no_emotion(_, _, T).
leans(bad, T) :- takes_part(Other, T), rival_of(Other, _).

% A feeling ends any earlier one of the other tone, which a mere guess should not do.
opposed(Agent, Tone, T) :- may_feel(Agent, _, T), leans(Other, Then), Then <= T, Tone = (good; bad), Tone != Other.
opposed(Agent, Tone, T) :-
    may_feel(Agent, Word, T), emotion_word(Feeling, Word), feeling_tone(Feeling, Other), Tone = (good; bad), Tone != Other.
opposed(Agent, good, T) :- may_feel(Agent, Word, T), quality_word((poor; ailing; painful), Word).
opposed(Agent, bad, T) :- may_feel(Agent, Word, T), quality_word((fine; thriving; safe), Word).

% The guess is too weak to outlast whatever the story goes on to tell.
%! axiom script_reaction
%! assumed
%! text As people often are after that, {the Agent} {Agent is/are} presumably {Feeling}.
feels(Agent, Feeling, Event, T) :-
    may_feel(Agent, Word, T), emotion_word(Feeling, Word), feeling_tone(Feeling, Tone), not opposed(Agent, Tone, T),
    event_of(Event, T), closing(T).

% Nobody reacts to what doesn't take place, and a feeling that the story names bars any guess of the other tone.
%! never may_feel(_, _, T), told((negated; failed), T)
%! never may_feel(Agent, _, T), emotion(afraid, _, T), not opposed(Agent, good, T)

% One goes to a concert to hear music, and needs to buy a ticket.
%! given just has_intent("attend concert", "hear music"), has_need("attend concert", "buy ticket")
%! then leads_to("attend concert", "hear music"), leads_to("buy ticket", "attend concert")

% Ida ran, and she sweated.
%! given just told(happened, (1; 2)), enacts("run", 1), evokes("sweat", 2), has_effect("run", "sweat")
%! given just bearer(ida, (1; 2)), event_of(that("Ida ran"), 1), event_of(that("she sweated"), 2)
%! then tends_to_cause(that("Ida ran"), that("she sweated"))

% Ida tickled Bo. He wriggled, and he fled.
%! given just told(happened, (1; 2)), enacts("tickle", 1), object(bo, 1), kind(animate, bo), bearer(bo, 2)
%! given just evokes("wriggle", 2), other_effect("tickle", "wriggle"), enacts("flee", 3), other_want("tickle", "flee")
%! given just bearer(bo, 3), event_of(that("she tickled"), 1), event_of(that("he wriggled"), 2)
%! given just event_of(that("he fled"), 3)
%! then tends_to_cause(that("she tickled"), that("he wriggled")), arouses(that("she tickled"), that("he fled"))
%! unless subject(bo, 1)

% Ida ran, and then she drank.
%! given just told(happened, 1), enacts("run", 1), enacts("drink", 2), has_want("run", "drink"), bearer(ida, (1; 2))
%! given just event_of(that("Ida ran"), 1), event_of(that("she drank"), 2)
%! then arouses(that("Ida ran"), that("she drank"))

% Ida skated. She is not taken to be happy if the edges disagree, or if someone has been afraid.
%! given just told(happened, 2), enacts("skate", 2), subject(ida, 2), bearer(ida, 2), kind(animate, ida)
%! given just has_reaction("skate", "glad"), emotion_word(happy, "glad"), event_of(that("Ida skated"), 2)
%! given just closing(2)
%! then feels(ida, happy, that("Ida skated"), 2)
%! unless has_reaction("skate", "scared"), emotion_word(afraid, "scared")
%! unless has_reaction("skate", "sore"), quality_word(painful, "sore")
%! unless emotion(afraid, "scared", 1)
