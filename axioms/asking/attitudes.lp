% Questions about feelings, goals and tastes, and about what someone will do.
%
% Reads the question's facts and senses.lp. Adds to sense/1 and asked/1.

%! phrase asks_emotion(Feeling, Word, Q): the question's "{Word}" names a feeling

%! text The question's verb is one of feeling.
asks_feeling(Q) :- asks_phrasal(Word, Q), asks_listed(feeling_verb, Word).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}, with {Size} more parts.
feeling_asked(Agent, Feeling, Size, Q) :-
    asks_emotion(Feeling, Word, Q), denotes(subject, Agent, Q), asks_feeling(Q), asks_part(attribute, Word, _, Q),
    size(Size + 2, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}, with {Size} more parts.
feeling_asked(Agent, Feeling, Size, Q) :-
    asks_emotion(Feeling, Word, Q), asks_participle(Word, Q), denotes(object, Agent, Q), size(Size + 1, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}.
sense(is_feeling(Agent, Feeling)) :- plain(whether, _, Q), feeling_asked(Agent, Feeling, 0, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling} on account of {the Other}.
sense(is_feeling_towards(Agent, Feeling, Other)) :-
    plain(whether, _, Q), feeling_asked(Agent, Feeling, 1, Q), asks_towards(Other, Q).
%! text The feeling is about {the Other}.
asks_towards(Other, Q) :- denotes(via(("with"; "at"; "to"; "of"; "about"; "toward"; "towards"; "for"; "by")), Other, Q).
%! text The question asks who is {Feeling}.
sense(who_feels(Feeling)) :-
    plain(who, 1, Q), hole(_, subject, Q), asks_feeling(Q), asks_emotion(Feeling, Word, Q),
    asks_part(attribute, Word, _, Q).
%! text The question asks why {the Agent} {Agent is/are} {Feeling}.
asked(why_feels(Agent, Feeling)) :- plain(why, _, Q), feeling_asked(Agent, Feeling, 0, Q), not asks_time(_).
%! text The question asks how {the Agent} {Agent feels/feel}.
sense(how_feels(Agent)) :-
    plain((how; what), 1, Q), asks_phrasal("feel", Q), denotes(subject, Agent, Q), not asks_for(_).
%! text The question asks how {the Agent} {Agent feels/feel} about {the Other}.
sense(how_feels_about(Agent, Other)) :-
    plain((how; what), 2, Q), asks_phrasal("feel", Q), denotes(subject, Agent, Q), asks_towards(Other, Q).

%! text The question asks for the object of one of {the Agent}'s attitudes.
attitude_asked(Verb, Agent) :-
    plain(what, 1, Q), asks_phrasal(Verb, Q), denotes(subject, Agent, Q), not asks_for(_), not hole(_, subject, Q).
%! text The question asks for the object of one of {the Agent}'s attitudes.
attitude_asked(Verb, Agent) :-
    hole(what, object, Q), pro_verb(deed, Q), asks_clauses(2), asks_link(complement, Outer, Q), asks_size(1, Q),
    asks_size(1, Outer), asks_phrasal(Verb, Outer), denotes(subject, Agent, Outer),
    asks_verb_of((wanting; deciding), _, Outer).
%! text The question asks what {the Agent} {Agent wants/want}.
sense(what_wants(Agent)) :- attitude_asked(Word, Agent), asks_listed(wanting, Word).
%! text The question asks what {the Agent} {Agent expects/expect}.
sense(what_expects(Agent)) :- attitude_asked("expect", Agent).
%! text The question asks what {the Agent} {Agent fears/fear}.
sense(what_fears(Agent)) :- attitude_asked("fear", Agent).
%! text The question asks what {the Agent} {Agent fears/fear}.
sense(what_fears(Agent)) :- plain(what, _, Q), hole(_, via("of"), Q), feeling_asked(Agent, afraid, 0, Q).
%! text The question asks what {the Agent} {Agent likes/like}.
sense(what_likes(Agent)) :- attitude_asked(Word, Agent), asks_listed(liking, Word).
%! text The question asks which {the Agent} {Agent prefers/prefer}.
sense(which_prefers(Agent)) :- attitude_asked(("prefer"; "choose"), Agent).
%! text The question asks whether {the Agent} {Agent likes/like} {the Thing}.
sense(does_like(Agent, Thing)) :-
    plain(whether, 2, Q), asks_phrasal(Word, Q), asks_listed(liking, Word), denotes(subject, Agent, Q),
    denotes(object, Thing, Q).
%! text The question asks whether {the Agent} succeeded.
sense(got_wish(Agent)) :- plain(whether, 1, Q), asks_phrasal("succeed", Q), denotes(subject, Agent, Q).
%! text The question asks whether {the Agent} got what was wanted.
sense(got_wish(Agent)) :-
    hole(whether, _, Q), asks_phrasal("get", Q), denotes(subject, Agent, Q), asks_size(1, Q), asks_clauses(2),
    asks_phrasal(("want"; "hope"; "wish"), Q + 1), denotes(subject, Agent, Q + 1).
%! text The question asks what {the Agent} will do.
sense(will_do(Agent)) :- plain(what, 1, Q), pro_verb(deed, Q), asks_future(Q), denotes(subject, Agent, Q).
%! text The question asks where {the Agent} will go.
sense(will_go(Agent)) :-
    plain(where, 1, Q), asks_phrasal(Word, Q), asks_listed(heading, Word), asks_future(Q), denotes(subject, Agent, Q).

% A feeling is asked about only with a word for it.
%! never sense((is_feeling(_, Feeling); who_feels(Feeling))), not asks_emotion(Feeling, _, _)

% "How does Ida feel?" With "about Bo" it has another part, and so another sense.
%! given just hole(how, none, 1), asks_phrasal("feel", 1), denotes(subject, ida, 1), asks_size(1, 1), asks_clauses(1)
%! then asked(how_feels(ida))
%! unless asks_for("key")
