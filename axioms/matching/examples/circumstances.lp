% Examples for matching/circumstances.lp.
% The question's clauses are 18 and 19, and the story's start at 11, so that neither can be taken for a cost.

% "Where did Ida sing?" "Ida sang in the hall."
%! given just hole(where, none, 19), fitting(11), part(via("in"), "hall", "the hall", 11), listed(site, "in")
%! given just word_kind(place, "hall")
%! then fills("the hall", 11, 0)

% "Ida sang at the fair" has a place, unless it is a time, or is ruled out, or is only what the journey is.
%! given just part(via("at"), "fair", "the fair", 11), role_is(via("at"), site), locatable("the fair", 11)
%! then placed_at("the fair", 11, 0)
%! unless timely("the fair", 11)
%! unless ruled_out("the fair", 11)
%! unless outing("the fair", 11)

% In "Ida went on a trip to the zoo", the trip is only the journey.
%! given just part(via("on"), "trip", "a trip", 11), word_kind(eventive, "trip"), part(via("to"), "zoo", "the zoo", 11)
%! then outing("a trip", 11)

% "Ida sat near the fair" keeps its preposition. A time is no place.
%! given just part(via("near"), "fair", "the fair", 11), role_is(via("near"), beside), locatable("the fair", 11)
%! then placed_at(with_word("near", "the fair"), 11, 1)
%! unless timely("the fair", 11)

% "Ida entered the hall" has the place as its object.
%! given just verb_of(entering, "enter", 11), part(object, "hall", "the hall", 11), refers("hall", "the hall", 11)
%! given just kind(place, "hall")
%! then placed_at("the hall", 11, 1)

% So has "Ida visited the zoo", by the role that VerbNet gives it.
%! given just role(destination, "zoo", 11), part(object, "zoo", "the zoo", 11), refers("zoo", "the zoo", 11)
%! given just kind(place, "zoo")
%! then placed_at("the zoo", 11, 1)

% "Where is the pond?" "It lived in a pond behind the barn." A path or a time changes that, and a person may move.
%! given just hole(where, none, 19), asks_verb("be", 19), asks_size(1, 19), asks_clauses(1), asserted(11)
%! given just denotes(subject, "pond", 19), refers("pond", "a pond", 11), part(via("in"), "pond", "a pond", 11)
%! given just role_is(via("in"), site), placed_at(with_word("behind", "the barn"), 11, 1)
%! then identified(with_word("behind", "the barn"), 11, 3)
%! unless asks_time(18)
%! unless agent("pond")
%! unless role_is(via("behind"), path)

% "Where is the pond?" "Ida sat by a pond" doesn't put the pond by itself.
%! given hole(where, none, 19), asks_verb("be", 19), asks_size(1, 19), asks_clauses(1), asserted(11)
%! given denotes(subject, "pond", 19), refers("pond", "a pond", 11), part(via("by"), "pond", "a pond", 11)
%! given listed(site, "by"), placed_at(with_word("by", "a pond"), 11, 1)
%! then not identified(_, _, _)

% "Where was Ida when she sang?" "Ida hummed near the barn." A place that she only goes to is not where she is.
%! given just hole(where, none, 19), asks_verb("be", 19), asks_size(1, 19), denotes(subject, "Ida", 19)
%! given just asks_order(during, 18), matches(18, 11, 4), subject("Ida", 11)
%! given just placed_at(with_word("near", "the barn"), 11, 1)
%! then identified(with_word("near", "the barn"), 11, 6)
%! unless going(11)

% A clause that fits "when she sang" more loosely doesn't say where she was.
%! given hole(where, none, 19), asks_verb("be", 19), asks_size(1, 19), denotes(subject, "Ida", 19)
%! given asks_order(during, 18), matches(18, 11, 5), subject("Ida", 11), placed_at("the hall", 11, 0)
%! then not identified(_, _, _)

% One can be at a trunk, but not if it is a person, a part of the body, someone's name or an empty word.
%! given just hole(where, none, 19), part(via("at"), "trunk", "the trunk", 11), word_kind(concrete, "trunk")
%! then locatable("the trunk", 11)
%! unless word_kind(human, "trunk")
%! unless word_kind(body_part, "trunk")
%! unless worded(name, "the trunk", 11), gender(m, "the trunk")
%! unless listed(empty, "trunk")

% One can be at a spot, unless the word is too empty to say where.
%! given just hole(where, none, 19), part(via("at"), "spot", "a spot", 11), word_kind(place, "spot")
%! then locatable("a spot", 11)
%! unless listed(empty, "spot")

% One can be at "the back of the coach", unless the coach is a person.
%! given just hole(where, none, 19), worded(qualified, "the back of the coach", 11), word_kind(concrete, "coach")
%! given just modifier("coach", "the back of the coach", 11)
%! then locatable("the back of the coach", 11)
%! unless word_kind(human, "coach")

% "Ida sat on it" has a place if "it" is a log, and none if it is alive.
%! given just hole(where, none, 19), refers("log", "it", 11), worded(pronoun, "it", 11), kind(concrete, "log")
%! then locatable("it", 11)
%! unless kind(animate, "log")

% Florence can be a place, unless she does something, or is a "she".
%! given just hole(where, none, 19), worded(name, "Florence", 11)
%! then locatable("Florence", 11)
%! unless subject("Florence", 12)
%! unless gender(f, "Florence")

% "Where did Ida sing?" The hall is the answer, unless the question has it already.
%! given just hole(where, none, 19), fitting(11), placed_at("the hall", 11, 0)
%! then fills("the hall", 11, 0)
%! unless echoed("the hall", 11)

% "Where did Ida sing?" "Ida sang while she sat in the hall."
%! given just hole(where, none, 19), fitting(11), linked(11, 12), placed_at("the hall", 12, 0)
%! then fills("the hall", 11, 2)
%! unless echoed("the hall", 12)

% "Ida sang while she sat", and "Ida went in to sing": the singing is linked to a clause below it and to one above.
%! given just fitting(12), governs(12, 13), governs(11, 12)
%! then linked(12, 13), linked(12, 11)

% Only a clause that fits the question is linked to others.
%! given governs(11, 12)
%! then not linked(_, _)

% "Where did Ida sing?" She was in the hall by then. That is not where she goes or travels, nor where she is now.
%! given just hole(where, none, 19), fitting(11), subject("Ida", 11), before(place("Ida"), in("hall"), 11)
%! given just kind(place, "hall")
%! then fills("hall", 11, 4)
%! unless going(11)
%! unless asks_verb("be", 19)
%! unless asks_verb_of(travelling, "fly", 19)

% "Where did Ida sing?" The hall has set the scene, unless she travels, or the yard is named later, or it is asked.
%! given just hole(where, none, 19), fitting(13), scene_before("the hall", 11, 13)
%! then fills("the hall", 13, 5)
%! unless going(13)
%! unless asks_verb_of(travelling, "fly", 19)
%! unless scene_before("the yard", 12, 13)
%! unless echoed("the hall", 11)

% "They met in the hall. It rained. Ida sang." Two sentences back is near enough to set the scene.
%! given just fitting(13), placed_at("the hall", 11, 0), part(via("in"), "hall", "the hall", 11), asserted(11)
%! given just word_kind(place, "hall"), in_sentence(2, 11), in_sentence(4, 13)
%! then scene_before("the hall", 11, 13)

% Three sentences back is too far.
%! given fitting(14), placed_at("the hall", 11, 0), part(via("in"), "hall", "the hall", 11), asserted(11)
%! given word_kind(place, "hall"), in_sentence(2, 11), in_sentence(5, 14)
%! then not scene_before(_, _, _)

% "Ida sang in the hall" doesn't set its own scene.
%! given fitting(11), placed_at("the hall", 11, 0), part(via("in"), "hall", "the hall", 11), asserted(11)
%! given word_kind(place, "hall"), in_sentence(2, 11)
%! then not scene_before(_, _, _)

% The hall is named, and then the yard. Only the hall has a later scene.
%! given just scene_before("the hall", 11, 13), scene_before("the yard", 12, 13)
%! then later_scene(11, 13), not later_scene(12, 13)

% "When did Ida sing?" "Ida sang on Tuesday."
%! given just hole(when, none, 19), fitting(11), part(via("on"), "tuesday", "Tuesday", 11), clock(day, 2, "Tuesday", 11)
%! then fills(with_word("on", "Tuesday"), 11, 0)

% "When did Ida sing?" "Ida sang after the storm."
%! given just hole(when, none, 19), part(via("after"), "storm", "the storm", 11), listed(after, "after")
%! then timed_at(with_word("after", "the storm"), 11)

% "When did Ida sing?" "Ida sang last night."
%! given just hole(when, none, 19), part(time, "night", "last night", 11), timely("last night", 11)
%! then timed_at(as_told("last night"), 11)

% "When was the party?" "The party was the next day."
%! given just hole(when, none, 19), part(attribute, "day", "the next day", 11), refers("day", "the next day", 11)
%! given just kind(time, "day")
%! then timed_at(as_told("the next day"), 11)

% "When did Ida sing?" "Ida came last night and sang." Not so if the singing has a time of its own.
%! given just fitting(12), one_sentence(12, 11), timed_at(as_told("last night"), 11)
%! then fills(as_told("last night"), 12, 2)
%! unless clock(hour, 6, "six", 12)

% "When did Ida sing?" "Ida sang after the bell rang." That doesn't answer "On what day?".
%! given just hole(when, none, 19), fitting(11), governs(11, 12), conjunction("after", 12)
%! given just event_of(that("the bell rang"), 12)
%! then fills(with_word("after", as_told("the bell rang")), 11, 1)
%! unless asks_for("day")

% "When did Ida win?" "By running" and "if the judge was right" say nothing of the time.
%! given hole(when, none, 19), fitting(11), governs(11, (12; 13)), conjunction("by", 12), conjunction("if", 13)
%! given event_of(that("Ida ran"), 12), event_of(that("the judge was right"), 13)
%! then not fills(_, _, _)

% "How did Ida sing?" "Ida sang loudly."
%! given just hole(how, none, 19), fitting(11), worded(manner, "loudly", 11)
%! then fills(as_told("loudly"), 11, 1)
%! unless echoed("loudly", 11)

% "How did Ida open the box?" "She opened it with a jack." A person is company, and no means.
%! given just hole(how, none, 19), fitting(11), part(via("with"), "jack", "a jack", 11)
%! given just role_is(via("with"), means), refers("jack", "a jack", 11)
%! then fills(with_word("with", "a jack"), 11, 0)
%! unless echoed("a jack", 11)
%! unless kind(human, "jack")

% "How did Ida get home?" "She went home on a bus."
%! given just hole(how, none, 19), fitting(11), part(via("on"), "bus", "a bus", 11), refers("bus", "a bus", 11)
%! given just kind(vehicle, "bus")
%! then fills(with_word("on", "a bus"), 11, 0)
%! unless echoed("a bus", 11)

% "How did Ida win?" "She won by running fast."
%! given just hole(how, none, 19), fitting(11), governs(11, 12), conjunction("by", 12), action("run fast", 12)
%! then fills(by_doing("run fast"), 11, 0)

% "How did Ida get to the zoo?" "Ida went to the zoo. She took the bus."
%! given just hole(how, none, 19), fitting(11), going(11), in_sentence(2, 11), in_sentence(3, 12), occurs(12)
%! given just part(object, "bus", "the bus", 12), refers("red bus", "the bus", 12), kind(vehicle, "red bus")
%! then fills(with_word("by", as_told("bus")), 11, 3)
%! unless echoed("the bus", 11)

% "Ida went to the zoo. A bus passed." She didn't go by bus for that.
%! given hole(how, none, 19), fitting(11), going(11), in_sentence(2, 11), in_sentence(3, 12), occurs(12)
%! given part(subject, "bus", "a bus", 12), refers("bus", "a bus", 12), kind(vehicle, "bus")
%! then not fills(_, _, _)

% "How was the soup?" "The soup was very hot." That is no thing, and doesn't say how old it was.
%! given just hole(how, none, 19), fitting(11), part(attribute, "hot", "very hot", 11)
%! then fills("very hot", 11, 1)
%! unless refers("heat", "very hot", 11)
%! unless echoed("very hot", 11)
%! unless asks_for("old")

% "How tall is the tree?" It is six feet tall.
%! given just hole(how_much, none, 19), fitting(11), measure_sought("six feet tall", 11)
%! then fills(as_told("six feet tall"), 11, 0)
%! unless echoed("six feet tall", 11)

% "Six feet tall" says how tall.
%! given just asks_for("tall"), measure(6, "foot", "six feet tall", 11), part(attribute, "tall", "six feet tall", 11)
%! then measure_sought("six feet tall", 11)

% "Two hours" says how long.
%! given just asks_for("long"), amount(2, "two hours", 11), part(time, "hour", "two hours", 11), word_kind(time, "hour")
%! then measure_sought("two hours", 11)

% "Two miles" says how far.
%! given just asks_for("far"), measure(2, "mile", "two miles", 11), listed(length, "mile")
%! then measure_sought("two miles", 11)

% "Ida was just six" says how old.
%! given just asks_for("old"), part(attribute, "six", "just six", 11), worded(elliptic, "just six", 11)
%! then measure_sought("just six", 11)
