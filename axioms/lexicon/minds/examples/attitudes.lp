% Examples for lexicon/minds/attitudes.lp.

% Ida wanted a bike. To want Bo, or to want the bike to work, is not to be after a thing.
%! given just verb_of(wanting, "want", 1), minds(wanting, ida, 1), object(bike, 1)
%! then after_thing(ida, bike, 1)
%! unless kind(human, bike)
%! unless link(complement, 1, 2)

% Ida was eager for a bike. She is not after it if she wants a bell for it, or waits for it to come, or if it is a time.
%! given just minds(wanting, ida, 1), oblique("for", bike, 1)
%! then wishes(ida, has(ida, bike), 1)
%! unless object(bell, 1)
%! unless link(complement, 1, 2)
%! unless kind(time, bike)

% Ida looked forward to the party.
%! given just verb_of(wanting, "look forward", 1), minds(wanting, ida, 1), oblique("to", party, 1)
%! then wishes(ida, has(ida, party), 1)

% Ida searched for a key.
%! given just told(happened, 1), verb_of(seeking, "search", 1), subject(ida, 1), oblique("for", key, 1)
%! then wishes(ida, has(ida, key), 1)

% Ida searched for an hour, and is not after the hour.
%! given told(happened, 1), verb_of(seeking, "search", 1), subject(ida, 1), oblique("for", hour, 1), kind(time, hour)
%! then not wishes(_, _, _)

% Ida planned a trip.
%! given just told(happened, 1), verb_of(deciding, "plan", 1), lemma("plan", 1), subject(ida, 1), object(trip, 1)
%! then wishes(ida, has(ida, trip), 1)

% Ida went to the shop for milk.
%! given just field(motion, 1), subject(ida, 1), agent(ida), oblique("to", shop, 1), oblique("for", milk, 1)
%! given just kind(thing, milk)
%! then wishes(ida, has(ida, milk), 1)

% Ida ran about looking for her key, so she ran in order to have it.
%! given just after_thing(ida, key, 1), field(motion, 1), event_of(that("Ida ran"), 1)
%! then in_order_to(ida, that("Ida ran"), has(ida, key))

% Ida refused to swim. A refusal to forgive is a grudge, and no wish.
%! given just told(happened, 1), verb_of(refusing, "refuse", 1), subject(ida, 1), link(complement, 1, 2)
%! given just prospect(does(ida, "swim"), 2)
%! then wishes(ida, non(does(ida, "swim")), 1)
%! unless lemma("forgive", 2)

% Ida sang so that Bo would sleep.
%! given just purposed_by(1, 2), subject(ida, 1), agent(ida), event_of(that("Ida sang"), 1)
%! given just prospect(will(bo, "sleep"), 2)
%! then in_order_to(ida, that("Ida sang"), will(bo, "sleep")), not in_order_to(ida, _, non(_))

% Ida whispered so that Bo would not wake.
%! given just purposed_by(1, 2), subject(ida, 1), agent(ida), event_of(that("Ida whispered"), 1)
%! given just prospect(will(bo, "wake"), 2), negative(2)
%! then in_order_to(ida, that("Ida whispered"), non(will(bo, "wake"))), wishes(ida, non(will(bo, "wake")), 1)

% Ida feared that Bo would not come. So she wishes him to come, and she doesn't fear his coming.
%! given just envisages(fearing, ida, non(will(bo, "come")), 1)
%! then wishes(ida, will(bo, "come"), 1), not fear(ida, _, _)

% Ida thought that it would snow.
%! given just envisages(expecting, ida, will("it", "snow"), 1)
%! then anticipates(ida, will("it", "snow"), 1)

% Ida expected a parcel. If she expected the parcel to be late, she doesn't expect to have it.
%! given just minds(expecting, ida, 1), lemma("expect", 1), object(parcel, 1)
%! then anticipates(ida, has(ida, parcel), 1)
%! unless link(complement, 1, 2)

% Ida used to swim.
%! given just lemma("use", 1), link(complement, 1, 2), own(ida, 2), action("swim", 2)
%! then habit(ida, does(ida, "swim"), 2)

% Bo promised to call Ida, so the promise is presumably to her. It is not to Bo, who makes it.
%! given subject(bo, (1; 2)), kind(human, bo)
%! given just told(happened, 1), lemma("promise", 1), link(complement, 1, 2), object(ida, 2), kind(human, ida)
%! then promised(ida, 2), not promised(bo, _)

% Ida is promised that Bo will come, which is good for her. A promise that he won't makes his coming no gain.
%! given just promised(ida, 2), lemma("promise", 1), link(complement, 1, 2), prospect(will(bo, "come"), 2)
%! then benefits(will(bo, "come"), ida)
%! unless negative(2)

% A vow is an oath, and so is someone's word. Their words are not.
%! given just noun("vow", vow), noun("word", word), owner(ida, word)
%! then oath((vow; word))
%! unless plural(word)

% Ida swore.
%! given just told(happened, 1), lemma("swear", 1), subject(ida, 1), agent(ida)
%! then pledges(ida, 1)

% Ida made a promise.
%! given just told(happened, 1), lemma("make", 1), subject(ida, 1), agent(ida)
%! given just object(promise, 1), noun("promise", promise)
%! then pledges(ida, 1)

% Ida swore that Bo would come. Nothing is foreseen of another where it is her own doing.
%! given just pledges(ida, 1), link(complement, 1, 2), prospective(2), bearer(bo, 2), action("come", 2)
%! then prospect(will(bo, "come"), 2)
%! unless own(ida, 2)

% Ida swore to Bo. The promise is to him, and not to herself.
%! given subject(ida, 1), agent(ida)
%! given just pledges(ida, 1), oblique("to", bo, 1), agent(bo)
%! then promisee(bo, 1), not promisee(ida, 1)

% Ida promised to call Bo, so the promise is to him. If she promised Cy to call Bo, it is to Cy.
%! given pledges(ida, 1), subject(ida, 1), agent(ida), oblique("at", gate, 1)
%! given just terms(1, 2), promised(bo, 2)
%! then promisee(bo, 1)
%! unless object(cy, 1), agent(cy)

% Ida told Bo something, but she made no promise, so none is addressed to him.
%! given subject(ida, 1), object(bo, 1), agent((ida; bo))
%! then not addressed(1), not promisee(_, _)

% "The girl forgot" leaves out what she forgot. "She forgot her hat" and "she forgot to eat" don't.
%! given subject(girl, 3), noun("girl", girl)
%! given just told(happened, 3), lemma("forget", 3)
%! then omission(3)
%! unless object(hat, 3), noun("hat", hat)
%! unless link(complement, 3, 4)

% "She never did it" leaves out what wasn't done. "She didn't do well" doesn't.
%! given object(it, 3)
%! given just told(negated, 3), lemma("do", 3)
%! then omission(3)
%! unless spoken("well", 3)

% "She ate a ripe pear and tried to sing" has no verb that could leave anything out.
%! given object(pear, 1), noun("pear", pear), spoken("ripe", 1), link(complement, 2, 3)
%! then not specific(_)

% "She forgot her promise" names nothing but the promise.
%! given told(happened, 3), lemma("forget", 3), object(promise, 3), noun("promise", promise)
%! then omission(3)

% Ida promised to bring a cake, and she forgot the cake.
%! given told(happened, 3), lemma("forget", 3), object(cake, 3), noun("cake", cake)
%! given just terms(1, 2), object(cake, 2)
%! then omission(3)

% Ida promised to call, and she forgot the call.
%! given told(happened, 3), lemma("forget", 3), object(call, 3), noun("call", call)
%! given just terms(1, 2), lemma("call", 2)
%! then omission(3)

% Ida promised to call, and never did. It is about something else if she has called, or has made another plan since.
%! given prospective(2)
%! given just pledges(ida, 1), terms(1, 2), prospect(does(ida, "call"), 2), omission(5), subject(ida, 5)
%! then refutes(does(ida, "call"), 5)
%! unless prospective(4)
%! unless bears_out(does(ida, "call"), 3)
%! unless negative(2)

% Ida promised to call, and forgot. Later she did call, and planned to write. She had still not called at the time.
%! given pledges(ida, 1), terms(1, 2), prospect(does(ida, "call"), 2), omission(3), subject(ida, 3)
%! given bears_out(does(ida, "call"), 4), prospective(6)
%! then refutes(does(ida, "call"), 3)

% Ida forgot, and then she promised to call. What she forgot is not the call.
%! given omission(1), subject(ida, 1), pledges(ida, 2), terms(2, 3), prospect(does(ida, "call"), 3)
%! then not refutes(_, _)

% Ida meant to call, but she forgot to call. "She forgot that she had called" would leave nothing undone.
%! given just main_clause(does(ida, "call"), 2), retells(2, 4), same_bearer(2, 4)
%! given just told(happened, 3), lemma("forget", 3), link(complement, 3, 4), prospective(4)
%! then refutes(does(ida, "call"), 3)

% Ida promised to call, and she didn't. The promise is not broken if she called later, or had promised not to.
%! given event_of(that("she didn't call"), 3)
%! given just terms(1, 2), prospect(does(ida, "call"), 2), refutes(does(ida, "call"), 3)
%! then belies(1, 3)
%! unless bears_out(does(ida, "call"), 4)
%! unless negative(2)

% Ida didn't call, and then she promised to. That breaks no promise.
%! given refutes(does(ida, "call"), 1), terms(2, 3), prospect(does(ida, "call"), 3)
%! then not belies(_, _)

% Ida promised to call daily. She called once, and then she didn't. The earlier call doesn't make up for it.
%! given terms(1, 2), prospect(does(ida, "call"), 2), bears_out(does(ida, "call"), 3)
%! given refutes(does(ida, "call"), 4), event_of(that("she called"), 3), event_of(that("she didn't"), 4)
%! then belies(1, 4), not kept_later(_, _)

% Ida promised to bring a cake, and there was no cake. It is no breach if she brought one later, or was not to.
%! given event_of(that("there was no cake"), 3)
%! given just terms(1, 2), prospect(does(ida, "bring"), 2), obstacle(does(ida, "bring"), 3), told(negated, 3)
%! then belies(1, 3)
%! unless bears_out(does(ida, "bring"), 4)
%! unless negative(2)

% Ida promised not to smoke, and she smoked.
%! given just terms(1, 2), negative(2), prospect(does(ida, "smoke"), 2), bears_out(does(ida, "smoke"), 3)
%! then belies(1, 3)

% Ida smoked, and then promised not to.
%! given bears_out(does(ida, "smoke"), 1), terms(2, 3), negative(3), prospect(does(ida, "smoke"), 3)
%! then not belies(_, _)

% Ida promised not to tell anyone, and she told Cy. She may tell whoever had the promise, and "that person" is just one.
%! given just terms(1, 2), negative(2), lemma("tell", (2; 3)), object(anyone, 2), named("person", anyone)
%! given just told(happened, 3), object(cy, 3), agent(cy)
%! then belies(1, 3)
%! unless promisee(cy, 1)
%! unless definite(anyone)

% Ida told Cy, and only then promised not to tell anyone.
%! given told(happened, 1), object(cy, 1), agent(cy), lemma("tell", (1; 3))
%! given terms(2, 3), negative(3), object(anyone, 3), named("person", anyone)
%! then not belies(_, _)

% Ida promised Bo a bike, but he didn't get a bike.
%! given just promisee(bo, 1), object(bike, 1), noun("bike", (bike; any_bike))
%! given just told(negated, 2), obtains(bo, any_bike, 2)
%! then belies(1, 2)

% Bo didn't get a bike, and then Ida promised him one.
%! given told(negated, 1), obtains(bo, bike, 1), promisee(bo, 2), object(bike, 2), noun("bike", bike)
%! then not belies(_, _)

% Ida made a promise, and she broke her word. If she has made another since, that is the one that she broke.
%! given just pledges(ida, 1), reneges(ida, 4)
%! then belies(1, 4)
%! unless pledges(ida, 3)

% Ida made a promise, and Bo made one. She broke her word, and then promised again. Only her first is broken.
%! given pledges(ida, (1; 5)), pledges(bo, 2), reneges(ida, 4)
%! then belies(1, 4), not belies((2; 5), _)

% Ida broke her promise.
%! given just told(happened, 1), lemma("break", 1), subject(ida, 1), agent(ida), object(promise, 1)
%! given just noun("promise", promise)
%! then breaks_word(ida, 1)

% Ida went back on her vow.
%! given just told(happened, 1), lemma("go", 1), subject(ida, 1), oblique("on", vow, 1), noun("vow", vow)
%! then reneges(ida, 1)

% Ida promised, and what she does goes against it. If only Bo acts against it, she breaks nothing.
%! given just pledges(ida, 1), belies(1, 3), subject(ida, 3)
%! then breaks_word(ida, 3)

% Ida breaks her word, and the promise was to Bo.
%! given just breaks_word(ida, 3), belies(1, 3), promisee(bo, 1)
%! then betrayed(bo, 3)

% Ida broke her promise to Bo.
%! given just reneges(ida, 1), oblique("to", bo, 1), agent(bo)
%! then betrayed(bo, 1)

% Ida broke her promise to herself, which lets nobody else down.
%! given reneges(ida, 1), oblique("to", ida, 1), agent(ida)
%! then not betrayed(_, _)

% Ida was not there, as she had promised Bo to be. He is angry, though that is no deed of hers.
%! given just betrayed(bo, 3), lemma("be", 3), event_of(that("she was not there"), 3)
%! then feels(bo, angry, that("she was not there"), 3)

% Ida promised Bo, so the promise is addressed to someone. A promise that names only herself is not.
%! given subject(ida, 1), agent(ida)
%! given just pledges(ida, 1), object(bo, 1), agent(bo)
%! then addressed(1)

% "She forgot her hat" says what she forgot. It says nothing new if the hat is what she promised to bring.
%! given just lemma("forget", 3), object(hat, 3), noun("hat", hat)
%! then specific(3)
%! unless terms(1, 2), object(hat, 2)
%! unless subject(hat, 3)

% "She forgot to eat" and "she didn't do well" say what they are about.
%! given just lemma("forget", 1), link(complement, 1, 2), lemma("do", 3), spoken("well", 3)
%! then specific((1; 3))

% Ida promised something, made another plan, and then forgot. The story has moved on from the promise.
%! given just terms(1, 2), prospective(4), omission(5)
%! then moved_on(2, 5)

% Ida promised to call, called, and then forgot something. The story has moved on from the promise.
%! given just terms(1, 2), prospect(does(ida, "call"), 2), bears_out(does(ida, "call"), 3), omission(5)
%! then moved_on(2, 5)

% Ida promised to call. She didn't at first, but then she did.
%! given just terms(1, 2), prospect(does(ida, "call"), 2), event_of(that("she didn't"), 3)
%! given just bears_out(does(ida, "call"), 4)
%! then kept_later(does(ida, "call"), 3)

% Ida made two promises, and broke her word. The first has a later one after it.
%! given just pledges(ida, (1; 3)), reneges(ida, 4)
%! then pledges_again(1, 4), not pledges_again(3, 4)

% Ida forgot to call, and afterwards she meant to call. The new plan is still open.
%! given told(happened, 1), lemma("forget", 1), link(complement, 1, 2), prospective(2)
%! given main_clause(does(ida, "call"), 4), retells(4, 2), same_bearer(4, 2)
%! then not refutes(_, _)

% Ida wanted to swim. Only a failure shows that she tried.
%! given own(ida, 2), action("swim", 2), told(unreal, 2)
%! then not tries(_, _, _)
