% Examples for asking/alternatives.lp.

% "Ida took the key or the pen" leaves a choice open. "She didn't take the key or the pen" doesn't.
%! given just option("the key", 2), asserted(2)
%! given chosen("the key", 2)
%! then open_choice(2)
%! unless negative(2)

% So does "Ida will take the key or the pen."
%! given just option("the key", 2), prospective(2)
%! given chosen("the key", 2)
%! then open_choice(2)
%! unless negative(2)

% An option of an open choice stays alive until it is excluded.
%! given just option("the key", 2), open_choice(2)
%! given chosen("the key", 2)
%! then live_option("the key", 2)
%! unless excluded("the key", 2)

% Where the key is what she took, the pen is ruled out.
%! given just option("the pen", 2), open_choice(2), chosen("the key", 2)
%! given option("the key", 2)
%! then ruled_out("the pen", 2), not ruled_out("the key", 2)

% "Ida took the key or the pen. She didn't take that key." The story comes back to the key, unless the later clause
% offers a choice again or is about Bo.
%! given just open_choice(2), option("the key", 2), part(object, "key", "the key", 2), lemma("take", (2; 3))
%! given just part(object, "key", "that key", 3)
%! given asserted(3), chosen("the key", 2)
%! then taken_up("the key", 2, 3)
%! unless option("that key", 3)
%! unless subject(ida, 2), subject(bo, 3)

% What she took before the choice settles nothing.
%! given open_choice(3), option("the key", 3), part(object, "key", "the key", (2; 3)), lemma("take", (2; 3))
%! then not taken_up(_, _, _)

% "Ida took the key or the pen. Bo took the key." That is about someone else.
%! given just open_choice(2), option("the key", 2), part(object, "key", "the key", 2), subject(ida, 2), asserted(3)
%! given chosen("the key", 2)
%! then about_others(object, 2, 3)
%! unless subject(ida, 3)

% "Ida or Bo took the key. Ida took the pen." That is about something else.
%! given just open_choice(2), object(key, 2), object(pen, 3)
%! then about_others(subject, 2, 3)
%! unless object(key, 3)

% "Ida or Bo sang. Ida didn't sing." That is about the same singing.
%! given option(("Ida"; "Bo"), 2), asserted((2; 3)), lemma("sing", (2; 3)), subject(ida, (2; 3)), subject(bo, 2)
%! given part(subject, "ida", "Ida", (2; 3)), part(subject, "bo", "Bo", 2), chosen("Bo", 2)
%! given just told(negated, 3)
%! then excluded("Ida", 2), settled("Bo", 2), opted(2)

% "Ida took the key or the pen. She took the key." Presumably she didn't take the pen as well.
%! given just taken_up("the key", 2, 3), occurs(3), option("the pen", 2)
%! given option("the key", 2)
%! then excluded("the pen", 2), not excluded("the key", 2)

% With the key excluded the pen is settled on, unless there is a third option.
%! given just excluded("the key", 2), live_option("the pen", 2)
%! given chosen("the pen", 2)
%! then settled("the pen", 2)
%! unless live_option("the hat", 2)

% "What did Ida take?" The words of the clause answer once an option is chosen, unless the timeline is asked.
%! given just tells("the pen", 1), fits_question(2, 0), chosen("the pen", 2)
%! then finds("the pen", 1)
%! unless asked(carrying(ida))

% "Did she take the key?" No, since the key is excluded. That doesn't answer "Didn't she?" or "the red key?", nor a
% question for the timeline, nor one that a clause of the story matches.
%! given just hole(whether, none, 5), asks_clauses(1), verb_fits(5, 2, 0), asks_part(object, "key", "that key", 5)
%! given just excluded("the key", 2), part(object, "key", "the key", 2)
%! then finds(no, 0)
%! unless asks_negative(5)
%! unless asks_modifier("red", "that key", 5)
%! unless asked(does_have(ida, key))
%! unless matches(5, 3, 0)
%! unless asks_part(subject, "bo", "Bo", 5)

% "Did Bo take the key?" has a phrase that the clause lacks, unless the clause is about Bo.
%! given just excluded("the key", 2), part(object, "key", "the key", 2), asks_part(subject, "bo", "Bo", 5)
%! then other_phrase(object, 5, 2)
%! unless fills_part(subject, "Bo", 5, 2)

% "Ida put the key or the pen in the box or the bag." Where it is the key and the box, the key comes to the box.
%! given just opted(2), sets(place(key), in(box), 2)
%! given refers(key, "the key", 2), refers(box, "the box", 2), ruled_out(("the pen"; "the bag"), 2)
%! then comes_to(key, box, 2)
%! unless ruled_out("the key", 2)
%! unless ruled_out("the box", 2)

% The key stays in the box, unless it is moved later.
%! given just perhaps_at(key, box, 2)
%! then ends_at(key, box)
%! unless moved_later(key, 2)

% "Ida put the key in the box or the bag. She put it on the shelf." It isn't moved if that is denied.
%! given just open_choice(2), sets(place(key), in(box), 2), sets(place(key), on(shelf), 3)
%! then moved_later(key, 2)
%! unless negative(3)

% A move before the choice doesn't count.
%! given open_choice(3), sets(place(key), on(shelf), 2), sets(place(key), in(box), 3)
%! then not moved_later(_, _)

% "Ida is in the park or the school." The park is somewhere that people go.
%! given just option("the park", 2), refers(park, "the park", 2), sets(place(ida), in(park), 2), agent(ida)
%! then stop(park)

% With the key excluded and no option supposed, the pen is the one that is chosen.
%! given option(("the key"; "the pen"), 2), asserted(2)
%! given just excluded("the key", 2)
%! then chosen("the pen", 2), ruled_out("the key", 2)

% "Ida put the key in the box or the bag." Where it is the box, the key comes to the box and not to the bag.
%! given opted(2), sets(place(key), (in(box); in(bag)), 2)
%! given just ruled_out("the bag", 2), refers(bag, "the bag", 2)
%! then comes_to(key, box, 2), not comes_to(key, bag, _)
