% Examples for matching/best.lp.
% The question's clause is 19, and the story's start at 11, so that neither can be taken for a cost or a sentence.

% "What did Ida buy?" A hat is an answer at a cost of 9, but not to "Did she buy a pen or a cup?".
%! given just hole(what, object, 19), fits_question(11, 7), fills("a hat", 11, 2)
%! then scored("a hat", 11, 9)
%! unless asks_option("pen", "a pen"), asks_option("cup", "a cup")
%! unless asks_verb("do", 19)

% At a cost of 10, it rests on too many assumptions.
%! given hole(what, object, 19), fits_question(11, 7), fills("a hat", 11, 3)
%! then not scored(_, _, _)

% "What did Ida do?" A deed is an answer at a cost of 6, but not at 7.
%! given just asks_verb("do", 19)
%! given fits_question((11; 12), 4), fills(deed("sing"), 11, 2), fills(deed("dance"), 12, 3)
%! then scored(deed("sing"), 11, 6), not scored(deed("dance"), _, _)

% "What colour is the hat?" It is red, unless the options leave that out.
%! given just identified("red", 11, 2)
%! then scored("red", 11, 2), tells("red", 11)
%! unless other_option("red")

% The hat fits better than the pen, and is the only answer.
%! given scored("a hat", 11, 3), scored("a pen", 12, 4)
%! then best("a hat", 11), tells("a hat", 11), not best("a pen", _)

% "What did Ida buy first?" A pen that fits nearly as well as the hat is in the running, unless it is told again.
%! given just asks_cue(first), scored("a pen", 12, 4)
%! given scored("a hat", 11, 3)
%! then near_best("a pen", 12)
%! unless told_again(11, 12)
%! unless scored("a cup", 13, 2)

% "Who came last?" Bo, who "arrived", is in the running with Ida, who "came". Not so if another fits better by 3.
%! given just asks_cue(last), hole(who, subject, 19), scored("Bo", 12, 5)
%! given scored("Ida", 11, 3)
%! then near_best("Bo", 12)
%! unless scored("Cy", 13, 2)

% "Who came first?" The two comings are compared in time.
%! given just asks_cue(first), hole(who, subject, 19), contender(19, (11; 12))
%! then compared(11, 12), compared(12, 11)

% "What did Ida buy first?" She bought a hat, and then a pen. A cup that can't be placed leaves it open.
%! given just asks_cue(first), near_best("a hat", 11), precedes(11, 12)
%! given near_best("a pen", 12)
%! then tells("a hat", 11), not tells("a pen", _)
%! unless near_best("a cup", 13)

% "What did Ida buy last?" She bought a hat, and then a pen. A cup that can't be placed leaves it open.
%! given just asks_cue(last), near_best("a pen", 12), precedes(11, 12)
%! given near_best("a hat", 11)
%! then tells("a pen", 12), not tells("a hat", _)
%! unless near_best("a cup", 13)

% Ida bought only a hat, so that is both the first and the last.
%! given asks_cue((first; last)), near_best("a hat", 11)
%! then tells("a hat", 11), not not_first(_), not not_last(_)

% "What did Ida buy first?" With one purchase, that is the answer.
%! given just asks_cue(first), near_best("a hat", 11)
%! then tells("a hat", 11)

% "What did Ida buy last?" With one purchase, that is the answer.
%! given just asks_cue(last), near_best("a hat", 11)
%! then tells("a hat", 11)

% "Ida bought a hat. She bought a pen. She had bought the hat in town." The hat is not the last for being told last.
%! given just near_best("a hat", (11; 13)), retold(13)
%! given asks_cue(last), near_best("a pen", 12), precedes(11, (12; 13)), precedes(12, 13)
%! then not_last(13), not tells("a hat", _)

% "Ida had bought a hat" is told just once, and can be the last purchase.
%! given asks_cue(last), near_best("a hat", 11), retold(11)
%! then tells("a hat", 11)

% "What does Ida wear now?" She wore a hat, and later a cap.
%! given just asks_cue(now), best("a hat", 11), best("a cap", 12)
%! then outdated(11), not outdated(12), not tells("a hat", _), tells("a cap", 12)

% "Where is Ida?" "She was in the hall. She was in the yard."
%! given just hole(where, none, 19), best("the hall", 11), best("the yard", 12), stative(11)
%! given stative(12)
%! then outdated(11), not outdated(12)

% "What does Ida wear?" "She wore a hat before she wore a cap."
%! given just asks_present, best("a hat", 11), best("a cap", 12), said_before(11, 12)
%! then outdated(11)

% "What did Ida do after lunch?" She sang, and in the next sentence she danced. The singing is nearer.
%! given just asks_order(after, 18), best(deed("sing"), 11), best(deed("dance"), 12)
%! given just in_sentence(2, 11), in_sentence(3, 12)
%! then outdated(12), not outdated(11)

% "What did Ida do before lunch?" "She sang before she danced." The dancing is nearer.
%! given just asks_order(before, 18), best(deed("sing"), 11), best(deed("dance"), 12), said_before(11, 12)
%! then outdated(11)

% "What did Ida do after lunch?" "She sang, and then she danced." The singing is nearer.
%! given just best(deed("sing"), 11), best(deed("dance"), 12), comes_next("then", 12), in_order(after, 19, 11, 10, 1)
%! then outdated(12)

% "What did Ida do after lunch?" "Then she sang." Nothing comes in between.
%! given best(deed("sing"), 11), comes_next("then", 11), in_order(after, 19, 11, 10, 1)
%! then not outdated(_)

% "What did Ida do?" Deeds in four sentences are no answer, unless the question says when.
%! given just best(deed("sing"), 11), best(deed("dance"), 12), best(deed("eat"), 13), best(deed("leave"), 14)
%! given in_sentence(1, 11), in_sentence(2, 12), in_sentence(3, 13), in_sentence(4, 14)
%! then scattered, not tells(_, _)
%! unless asks_time(18)

% "What did Ida buy?" Things from four sentences are all answers.
%! given best("a hat", 11), best("a pen", 12), best("a cup", 13), best("a key", 14)
%! given in_sentence(1, 11), in_sentence(2, 12), in_sentence(3, 13), in_sentence(4, 14)
%! then not scattered

% Two clauses that fit only loosely give different answers, so neither is told, unless a third fits better.
%! given just scored("a hat", 11, 6), scored("a pen", 12, 6)
%! then scattered, not tells(_, _)
%! unless scored("a cup", 13, 2)

% Two clauses that fit only loosely agree on the hat.
%! given scored("a hat", (11; 12), 6)
%! then tells("a hat", 11), not scattered

% Two clauses fit fairly well, so both answers are told. A loose third changes nothing.
%! given scored("a hat", 11, 5), scored("a pen", 12, 5), scored("a cup", 11, 7)
%! then tells("a hat", 11), tells("a pen", 12), not scattered

% "Who sang?" "Ida hummed. Bo chanted." Neither is the answer, unless the other is out of date.
%! given just hole(who, subject, 19), scored("Ida", 11, 1), scored("Bo", 12, 1), in_sentence(2, 11), in_sentence(3, 12)
%! then scattered
%! unless outdated(11)
%! unless outdated(12)

% "Who sang?" "Ida sang. Bo sang." Both did, though Ida's clause also fits in a looser way.
%! given hole(who, subject, 19), scored("Ida", 11, (0; 2)), scored("Bo", 12, 0), in_sentence(2, 11), in_sentence(3, 12)
%! then tells("Ida", 11), tells("Bo", 12), not scattered

% "Who sang?" "Ida hummed and Bo chanted" is one occasion.
%! given hole(who, subject, 19), scored("Ida", 11, 1), scored("Bo", 12, 1), in_sentence(2, (11; 12))
%! then not scattered

% "Who sang?" "Ida hummed. Ida chanted." It is the same person.
%! given hole(who, subject, 19), scored("Ida", (11; 12), 1), in_sentence(2, 11), in_sentence(3, 12)
%! then not scattered

% The hat fits best, and is told unless the first is asked for, or it is out of date, or the answers are scattered.
%! given just best("a hat", 11)
%! then unopposed("a hat", 11), tells("a hat", 11)
%! unless asks_cue(first)
%! unless outdated(11)
%! unless scattered

% "What did Ida do?" "Ida sang."
%! given just unopposed(deed("sing"), 11)
%! given subject("Ida", 11), occurs(11)
%! then tells(deed("sing"), 11), is_clause(deed("sing"))

% "What did Ida want to do?" "Ida wanted to sing."
%! given just unopposed(deed("sing"), 12)
%! given subject("Ida", 12)
%! then tells(deed("sing"), 12)

% "What happened?" "The bell rang."
%! given just unopposed(statement("the bell rang"), 11)
%! then tells(statement("the bell rang"), 11), is_clause(statement("the bell rang"))

% "What did Ida buy?" "She bought it", and that is the hat.
%! given just unopposed("hat", 11)
%! given worded(pronoun, "hat", 11)
%! then tells("hat", 11)

% "Did Ida buy a hat or a pen?" "A cap" is among the options.
%! given just asks_option("hat", "a hat"), falls_under("cap", "hat"), part(object, "cap", "a cap", 11)
%! then offered("a cap")

% "Did Ida buy the red one or the blue one?" The hat is red.
%! given just asks_option("red", "the red one"), trait("red", "hat", 11)
%! then offered("hat")

% "Did Ida buy a hat or a pen?" A cup is neither, unless it is offered too.
%! given just asks_option("hat", "a hat"), fills("a cup", 11, 0)
%! then other_option("a cup")
%! unless asks_option("cup", "a cup"), part(object, "cup", "a cup", 11)

% "Which happened first, the loud bell or the shout?" "A chime rang" has one of the first option's words.
%! given just asks_cue(first), asks_verb("happen", 19), asks_option("bell", "the loud bell")
%! given just has_word("bell", "chime", 11)
%! given asks_option("loud", "the loud bell")
%! then option_words("the loud bell", 11, 1)

% An option is told only in a clause that has a word of it.
%! given asks_cue(first), asks_verb("happen", 19), asks_option("bell", "the bell"), asks_option("shout", "the shout")
%! given lemma("shout", 12)
%! then option_told("the shout", 12), not option_told("the bell", _)

% "The loud bell" is told where both its words are, and not where there is only a bell.
%! given option_words("the loud bell", 11, 2), option_words("the loud bell", 12, 1)
%! then option_told("the loud bell", 11), not option_told("the loud bell", 12)

% "Which came first, the bell or the shout?" The bell did. That is open if a third option can't be placed.
%! given just asks_cue(first), option_told("the bell", 11), option_told("the shout", 12), precedes(11, 12)
%! given asks_option("bell", "the bell"), asks_option("shout", "the shout")
%! then compared(11, 12), tells(as_told("the bell"), 0), not tells(as_told("the shout"), _)
%! unless asks_option("crash", "the crash")

% "Which came last, the bell or the shout?" The shout did.
%! given just asks_cue(last), option_told("the bell", 11), option_told("the shout", 12), precedes(11, 12)
%! given asks_option("bell", "the bell"), asks_option("shout", "the shout")
%! then tells(as_told("the shout"), 0), not tells(as_told("the bell"), _)
%! unless asks_option("crash", "the crash")

% A question about now picks no option by its order.
%! given asks_cue(now), option_told("the bell", 11), asks_option("bell", "the bell")
%! then not tells(_, _)
