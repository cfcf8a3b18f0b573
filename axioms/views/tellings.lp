% Who says a clause, who hears it, and who is said to think it, to forget it or to be kept from it.
%
% Reads the reading, and theories/belief.lp for who is there. Defines says_so/3, told_to/3, heard/3, doubts/2,
% thought/2, given_up/1, forgets/3, gets_news/2 and uninformed/2.

%! phrase not heard(Hearer, Speaker, T): nobody says that to {the Hearer}
%! phrase not told_to(Hearer, Speaker, T): it is said to nobody by name
%! phrase not given_up(T): the thought is not said to have ended
%! phrase not gets_news(Agent, T): {the Agent} {Agent gets/get} no news
%! phrase not other_matter(T): nothing else is said to be what is not known
%! phrase not spelt_out(T): nothing else is said to be the news
%! phrase not doubts(Hearer, T): nothing says that {the Hearer} {Hearer doubts/doubt} it

%! text It is a verb of saying.
saying(T) :- verb_of(telling, _, T).
%! text It is a verb of saying.
saying(T) :- lemma(Verb, T), listed(claiming, Verb).
%! text {the Speaker} {Speaker says/say} that.
says_so(Speaker, Outer, T) :- saying(Outer), occurs(Outer), subject(Speaker, Outer), link(complement, Outer, T).

%! text {the Speaker} {Speaker tells/tell} {the Hearer}.
told_to(Hearer, Speaker, T) :- says_so(Speaker, Outer, T), takes_part(Hearer, Outer), agent(Hearer), Hearer != Speaker.
%! text {the Speaker} {Speaker answers/answer} {the Hearer}.
told_to(Hearer, Speaker, T) :- says_so(Speaker, _, T), holds(hear(Hearer, _, _), T), Hearer != Speaker.
%! assumed
%! text {the Speaker} presumably {Speaker says/say} it to {the Hearer}.
told_to(Hearer, Speaker, T) :-
    says_so(Speaker, Outer, T), in_sentence(N, Outer), in_sentence(N, Before), Before < Outer, subject(Speaker, Before),
    takes_part(Hearer, Before), kind(human, Hearer), Hearer != Speaker, not object(_, Outer),
    not link(complement, Outer, Before).

%! text {the Hearer} {Hearer hears/hear} it.
heard(Hearer, Speaker, T) :- told_to(Hearer, Speaker, T).
%! text {the Hearer} {Hearer overhears/overhear} it.
heard(Hearer, Speaker, T) :-
    says_so(Speaker, Outer, T), lemma(Verb, Later), listed(overhearing, Verb), occurs(Later), subject(Hearer, Later),
    Hearer != Speaker, in_sentence(N, Outer), in_sentence((N; N + 1), Later), Outer < Later.
%! text {the Hearer} {Hearer is/are} there to hear it.
heard(Hearer, Speaker, T) :- said_aloud(Speaker, Outer, T), witnesses(Hearer, Outer), Hearer != Speaker.
%! text {the Speaker} {Speaker says/say} it to whoever is there.
said_aloud(Speaker, Outer, T) :-
    says_so(Speaker, Outer, T), aspect_asked(Aspect), claim(Aspect, _, T), view(speech, T), not told_to(_, _, T),
    not oblique("to", _, Outer).
%! text Someone may witness that.
incident(T) :- said_aloud(_, T, _).
doubts(Hearer, T) :-
    heard(Hearer, _, T), lemma(("believe"; "trust"), Later), negative(Later), subject(Hearer, Later), in_sentence(N, T),
    in_sentence((N; N + 1), Later).

%! text {the Agent} {Agent thinks/think} so.
thought(Agent, T) :-
    verb_of((thinking; learning), _, Outer), occurs(Outer), subject(Agent, Outer), agent(Agent),
    link(complement, Outer, T), not in_doubt(Outer), not given_up(T).
%! text The story says until when that was thought.
given_up(T) :-
    verb_of(thinking, _, Outer), link(complement, Outer, T), conjunction("until", Later), in_sentence(N, T),
    in_sentence(N, Later), T < Later.

%! text {the Agent} {Agent forgets/forget} about {the X}.
forgets_about(Agent, X, T) :-
    lemma("forget", T), occurs(T), subject(Agent, T), link(complement, T, Inner), takes_part(X, Inner),
    not prospective(Inner).
%! text {the Agent} {Agent forgets/forget} about {the X}.
forgets_about(Agent, X, T) :- lemma("forget", T), occurs(T), subject(Agent, T), oblique("about", X, T).
%! text {the Agent} {Agent forgets/forget} where {the X} {X is/are}.
forgets(Agent, holder(X), T) :- forgets_about(Agent, X, T), aspect_asked(holder(X)).
%! text {the Agent} {Agent forgets/forget} that.
forgets(Agent, Aspect, T) :- forgets_about(Agent, X, T), value_named(_, Aspect, _, X).

% "Bo told her everything" and "she found out" don't say what the news is. "He told her a joke" does.
%! text {the Agent} {Agent is/are} told something.
gets_news(Agent, T) :-
    saying(T), occurs(T), takes_part(Agent, T), agent(Agent), not subject(Agent, T), not spelt_out(T).
%! text {the Agent} {Agent finds/find} something out.
gets_news(Agent, T) :- lemma(Verb, T), listed(finding_out, Verb), occurs(T), subject(Agent, T), not spelt_out(T).
spelt_out(T) :- link(complement, T, Inner), not conjunction("what", Inner), not part(_, "what", _, Inner).
spelt_out(T) :- part(object, _, Words, T), amount(1, Words, T).

% "Nobody told her" and "she doesn't suspect a thing" are about what has happened. "She didn't know the way" is not.
%! text Nobody tells {the Agent}.
uninformed(Agent, T) :- saying(T), told(negated, T), object(Agent, T), agent(Agent).
%! text {the Agent} {Agent knows/know} nothing of it.
uninformed(Agent, T) :-
    lemma(Verb, T), listed(suspecting, Verb), told(negated, T), subject(Agent, T), not other_matter(T).
other_matter(T) :-
    told(negated, T), part(object, Word, Words, T), not listed(vague, Word), not worded(pronoun, Words, T).
other_matter(T) :- told(negated, T), link(complement, T, Inner), prospective(Inner).
%! text {the Agent} {Agent has/have} no idea.
uninformed(Agent, T) :- lemma("have", T), part(object, ("idea"; "clue"), _, T), told(negated, T), subject(Agent, T).

% Nobody tells themselves, and nothing is heard that is not said.
%! never heard(Agent, Agent, _)
%! never heard(_, Speaker, T), not says_so(Speaker, _, T)

% Bo says it, and Ida overhears.
%! given just verb_of(telling, "tell", 1), occurs((1; 3)), subject(bo, 1), link(complement, 1, 2), lemma("hear", 3)
%! given just listed(overhearing, "hear"), subject(ida, 3), in_sentence(1, (1; 3))
%! then heard(ida, bo, 2)

% Bo says aloud where the key is, and Ida is there. What he says to someone is not for her.
%! given just asked(thinks(view(real, ida), where(key))), verb_of(telling, "tell", 1), occurs(1), subject(bo, 1)
%! given just link(complement, 1, 2), view(speech, 2), places(key, box, 2), witnesses(ida, 1)
%! then heard(ida, bo, 2)
%! unless oblique("to", bo, 1)
