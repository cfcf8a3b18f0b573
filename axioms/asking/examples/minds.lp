% Examples for asking/minds.lp.

% "Ida believes ..." is about her mind, unless it only says when. Here the question's clauses are numbered from 5.
%! given just asks_phrasal("believe", 5), asks_listed(thinking, "believe"), size(1, 5), denotes(subject, ida, 5)
%! then asks_thinker(ida, 5)
%! unless asks_time(5)

% "Where will Ida look for the key?"
%! given just asks_phrasal("look", 5), asks_listed(searching, "look"), size(2, 5)
%! given just denotes(subject, ida, 5), denotes(via("for"), key, 5)
%! then seeker(ida, key, 2, 5)

% "Where will Ida go to get the key?"
%! given just asks_phrasal("go", 5), asks_listed(setting_out, "go"), asks_link(purpose, 5, 6)
%! given just asks_phrasal("get", 6), asks_listed(fetching, "get"), size(2, 6)
%! given just denotes(subject, ida, 6), denotes(object, key, 6)
%! then seeker(ida, key, 2, 6)

% A question starts from the real world at its first clause. One that only says when doesn't count.
%! given just asks_verb("think", 6)
%! given asks_verb("leave", 5), asks_time(5), asks_verb("be", 7)
%! then view_at(real, 6), not view_at(real, (5; 7))

% In "Ida thinks that Bo thinks that ...", the third clause is as Ida sees Bo's view.
%! given just view_at(real, 5), asks_thinker(ida, 5), asks_thinker(bo, 6)
%! then view_at(view(view(real, ida), bo), 7)

% In "Where does Ida know to look for the key?" the looking is not nested in her own mind.
%! given just view_at(real, 5), size(1, 5), denotes(subject, ida, 5), seeker(ida, key, 2, 6)
%! given asks_thinker(ida, 5)
%! then view_at(real, 6), not view_at(view(_, _), 6)
%! unless asks_verb("think", 5)

% In "Where does Ida think she will look for the key?" it is.
%! given view_at(real, 5), asks_thinker(ida, 5), size(1, 5), denotes(subject, ida, 5), seeker(ida, key, 2, 6)
%! given just asks_verb("think", 5)
%! then view_at(view(real, ida), 6), not view_at(real, 6)

% "Where does Ida think the key is, when Bo leaves?" The clause about the key is the last that counts.
%! given just view_at(view(real, ida), 6), asks_content(where(key), 6), asks_time(7)
%! given asks_verb("think", 5), asks_verb("be", 6), asks_verb("leave", 7)
%! then sense(thinks(view(real, ida), where(key)))
%! unless asks_knowing(6), hole(whether, none, 5)

% "Does Ida think that the key is in the box?" is about her belief, and not about her knowledge.
%! given just view_at(view(real, ida), 6), asks_content(is_in(key, box), 6)
%! given hole(whether, none, 5)
%! then sense(thinks(view(real, ida), is_in(key, box))), not sense(knows(_, _))

% So is "Where does Ida know the key is?"
%! given view_at(view(real, ida), 6), asks_content(where(key), 6), asks_knowing(6), hole(where, none, 6)
%! then sense(thinks(view(real, ida), where(key))), not sense(knows(_, _))

% "Does Ida know where the key is?"
%! given just hole(whether, none, 5), asks_phrasal("know", 5), asks_listed(knowing, "know")
%! given just view_at(view(real, ida), 6), asks_content(where(key), 6)
%! then sense(knows(view(real, ida), where(key)))
%! unless later_clause(6)

% A clause that is in nobody's mind asks for no belief and no knowledge.
%! given view_at(real, (5; 6; 7)), asks_content(where(key), (5; 6)), asks_knowing((6; 7)), asks_verb("leave", 7)
%! given hole(whether, none, 5)
%! then not sense(_)

% "Does Ida know about the party?" "About the secret party" asks for more.
%! given just plain(whether, 2, 5), asks_phrasal("know", 5), asks_listed(knowing, "know"), denotes(subject, ida, 5)
%! given just asks_part(via("about"), "party", "the party", 5)
%! then sense(knows_about(ida, 5))
%! unless asks_modifier("secret", "the party", 5)

% "Does Ida know that Bo sang?" is about an event, which the timeline doesn't follow.
%! given just hole(whether, none, 5), asks_knowing(6), view_at(view(real, ida), 6), asks_verb("sing", 6)
%! then sense(knows_of(view(real, ida), 6))
%! unless asks_content(where(key), 6)
%! unless asks_verb("say", 7)

% "Where will Ida look for the key?" asks where she thinks it is, unless the story tells where she looked.
%! given just hole(where, none, 5), view_at(real, 5), seeker(ida, key, 2, 5)
%! then sense(thinks(view(real, ida), where(key)))
%! unless later_clause(5)
%! unless told_looking

% "Will Ida look for the key in the box?"
%! given just hole(whether, none, 5), view_at(real, 5), seeker(ida, key, 3, 5), denotes(via("in"), box, 5)
%! then sense(thinks(view(real, ida), is_in(key, box)))
%! unless later_clause(5)
%! unless told_looking

% "Where did Ida look for the key?" The story says that she looked in the box. That isn't where she will look.
%! given just seeker(ida, key, 2, 5), asks_clauses(1), verb_fits(5, 3, 0), subject(ida, 3), occurs(3)
%! given just destination(box, 3)
%! then told_looking
%! unless asks_future(5)

% "Where will Ida go first?" is not about an earlier time, unless it names one.
%! given just sense(will_go(ida))
%! given asks_cue(first)
%! then asked(will_go(ida))
%! unless asks_time(6)

% Nor is "Where will Ida look first?" "Where did Ida first think the key was?" is.
%! given just sense(thinks(view(real, ida), where(key))), seeker(ida, key, 2, 5)
%! given asks_cue(first)
%! then asked(thinks(view(real, ida), where(key)))
%! unless asks_time(6)

% Where she went or looked "earlier" is not asked of the story's end.
%! given sense((will_go(ida); thinks(view(real, ida), where(key)))), seeker(ida, key, 2, 5), asks_cue(earlier)
%! then not asked(_)

% "Who does Ida think has the key?" asks for the last clause's subject. "Who does she think she saw?" doesn't.
%! given just hole(who, object, 6), asks_thinker(ida, 5), asks_part(subject, "ida", "Ida", (5; 6)), size(2, 6)
%! then open_subject(who, 1, 6)
%! unless asks_worded(pronoun, "Ida", 6)
%! unless asks_for("child")

% "What does Ida think is in the box?"
%! given just open_subject(what, 1, 6), asks_thinker(ida, 5), pro_verb(being, 6), denotes(via("in"), box, 6)
%! then asks_content(contents(box), 6)

% "Who does Ida think sang?" The timeline doesn't follow that, as it does who has a thing.
%! given just open_subject(who, 0, 6), view_at(view(real, ida), 6), asks_clauses(2)
%! then sense(thinks_who(ida, 6))
%! unless asks_content(who_has(key), 6)
%! unless asks_negative(6)
