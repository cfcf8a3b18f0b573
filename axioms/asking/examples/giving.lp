% Examples for asking/giving.lp.

% "Hand" is a verb of giving. One that is also of getting is read as that. The question's clause is numbered 5.
%! given just asks_verb_of(giving, "hand", 5)
%! then asks_giving(5)
%! unless asks_getting(5)

% So is any verb of VerbNet's class "send".
%! given just asks_class("send", 5)
%! then asks_giving(5)
%! unless asks_getting(5)

% In "Ida gave the key to Bo", the subject gives. In "the key was given to Bo" it doesn't.
%! given just asks_giving(5)
%! then party_role(giver, subject, 5), party_role(taker, (dative; via("to")), 5)
%! unless asks_participle("given", 5)

% "Who got the key from Ida?"
%! given just asks_phrasal("get", 5), asks_listed(getting, "get"), hole(who, subject, 5), plain(who, 2, 5)
%! given just denotes(object, key, 5), denotes(via("from"), ida, 5)
%! then sense(gave(taker, ida, key, any))

% "To whom was the key given?"
%! given just asks_giving(5), hole(who, via("to"), 5), denotes(object, key, 5), plain(who, 1, 5)
%! given asks_participle("given", 5)
%! then sense(gave(taker, any, key, any))

% "Who paid Bo?" A person who is the object is the taker, and no thing.
%! given just asks_giving(5), denotes(object, bo, 5), kind(human, bo)
%! then party_named(taker, bo, 5)

% In "Who paid the bill?" the object is the thing.
%! given just asks_giving(5), denotes(object, bill, 5)
%! then party_named(thing, bill, 5)
%! unless kind(human, bill)

% "Whom did Ida pay?"
%! given just asks_giving(5), hole(who, object, 5)
%! then party_sought(taker, 5)

% "Who was given the key?"
%! given just asks_giving(5), asks_participle("given", 5), hole(who, subject, 5)
%! then party_sought(taker, 5)

% "What did Ida give?" asks for the thing, as "What advice did Ida give?" does not.
%! given just asks_giving(5), hole(what, object, 5)
%! then party_sought(thing, 5)
%! unless asks_for("advice")

% "Who gave the key to Bo?" leaves only the giver open. It has another sense if it has a second hole.
%! given just asks_giving(5), hole(who, subject, 5), denotes(object, key, 5), denotes(via("to"), bo, 5)
%! given just plain(who, 2, 5)
%! then sense(gave(giver, any, key, bo)), not party_is((thing; taker), any, _, _)
%! unless asks_part(via("at"), "what", "what time", 5), asks_listed(hole_word, "what")

% "Who gave what to whom?" asks for every giving, unless it names someone.
%! given just asks_giving(5), hole(who, subject, 5), asks_part(object, "what", "what thing", 5)
%! given just asks_listed(hole_word, "what")
%! then sense(gave(all, any, any, any))
%! unless asks_refers(bo, "Bo", 5)
