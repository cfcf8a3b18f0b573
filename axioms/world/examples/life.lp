% Examples for world/life.lp.

% "The fish died." That says nothing of the rest, if only part of them is meant.
%! given just act(dying, 1), subject(fish, 1), kind(animate, fish)
%! then after(life(fish), dead, 1)
%! unless portion(fish, 1)

% "They buried him" tells of Bo's death. "They had buried him" may look back to someone else.
%! given worded(pronoun, bo, 1)
%! given just slain(bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless retold(1)

% "They had buried Bo" leaves no such doubt.
%! given retold(1)
%! given just slain(bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless worded(pronoun, bo, 1)

% "Bo was dead", but not "Bo was dead tired".
%! given just described(dead, bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless sign(intensifier, "dead tired", 1)

% The story speaks of the late Bo, and so looks back on his life.
%! given just mourned(bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1), after(memory(bo), evoked, 1)
%! unless lives_after_all(bo, 1)

% "The joke killed Bo" is a manner of speaking. A falling book could do it.
%! given just sets(life(bo), dead, 1), subject(joke, 1), kind(communication, joke)
%! then overruled(life(bo), dead, 1), not after(life(bo), dead, 1)
%! unless kind(thing, joke)

% "Bo died of shame."
%! given just sets(life(bo), dead, 1), oblique("of", shame, 1), kind(feeling, shame)
%! then overruled(life(bo), dead, 1), not after(life(bo), dead, 1)

% "'Water,' Bo croaked."
%! given just sets(life(bo), dead, 1), subject(bo, 1), quoting(1)
%! then overruled(life(bo), dead, 1), not after(life(bo), dead, 1)
%! unless act(dying, 1)

% "Ida waved as she passed away down the street."
%! given just sets(life(ida), dead, 1), act(dying, 1), adverb("away", 1), attendant(1)
%! then overruled(life(ida), dead, 1), not after(life(ida), dead, 1)

% "He died" and "she fainted" are not believed while the pronouns are guesses.
%! given just sets(life(bo), dead, 1), sets(mind(ida), unconscious, 1), guessed((bo; ida), 1)
%! then overruled(life(bo), dead, 1), overruled(mind(ida), unconscious, 1)

% Bo was taken for dead, but he comes back to life.
%! given doer(bo, 1)
%! given just before(life(bo), dead, 1), lives_after_all(bo, 1)
%! then after(life(bo), alive, 1), not faulty(1)

% "Bo had only feigned death" leaves his death in doubt.
%! given just before(life(bo), dead, 1), lives_after_all(bo, 1), earlier(1)
%! then unsettled(life(bo), 1), not sets(life(bo), alive, 1)

% Bo is dead, so he is not alive, except in an old photograph.
%! given just before(life(bo), dead, 1), described(alive, bo, 1)
%! then violation(against(life(bo), 1))
%! unless of_times_past(1)

% Bo is dead, so he is not asleep. "He" might be someone else.
%! given just before(life(bo), dead, 1), described(asleep, bo, 1), current(1)
%! then violation(against(life(bo), 1))
%! unless guessed(bo, 1)

% Bo is dead, and Ida phones him.
%! given just before(life(bo), dead, 1), engaged(bo, 1), current(1)
%! then violation(against(life(bo), 1))
%! unless guessed(bo, 1)
%! unless same_sentence(life(bo), 1)

% Bo is dead, and is killed again.
%! given just before(life(bo), dead, 1), undone(alive(bo), 1), object(bo, 1), current(1)
%! then violation(against(life(bo), 1))
%! unless guessed(bo, 1)

% Bo is dead, and smiles in a photograph.
%! given doer(bo, 1)
%! given just before(life(bo), dead, 1), of_times_past(1), event(1)
%! then after(memory(bo), evoked, 1), not faulty(1)

% Bo is dead. What he did in a named year is a memory, unless that is after his death.
%! given doer(bo, 1)
%! given just before(life(bo), dead, 1), year_named(1)
%! then after(memory(bo), evoked, 1), not faulty(1)
%! unless posthumous(bo, 1)

% "Bo had been killed", and "Ida had been dead for years", each look back on a life.
%! given just victim(bo, 1), described(dead, ida, 1), retold(1), main(1)
%! then recalls_life((bo; ida), 1)

% The same clauses do not when they are told in their turn, or in passing.
%! given victim(bo, (1; 2)), described(dead, ida, (1; 2)), main(1), retold(2)
%! then not recalls_life(_, _)

% "Bo died in 1950." The year is kept for good.
%! given time_passes(2)
%! given just sets(life(bo), dead, 1), clock(year, 1950, "1950", 1), moment(2)
%! then before(death_year(bo), 1950, 2), bookkeeping(death_year(bo))

% Bo died in 1950, so he did nothing in 1951.
%! given before(life(bo), dead, 1), doer(bo, 1), clock(year, 1951, "1951", 1)
%! given just before(death_year(bo), 1950, 1)
%! then violation(against(life(bo), 1))

% He may have done things in 1950 itself.
%! given before(life(bo), dead, 1), doer(bo, 1), clock(year, 1950, "1950", 1), before(death_year(bo), 1950, 1)
%! then not faulty(1)

% The story is looking back on Bo, and goes on with "he sang".
%! given before(life(bo), dead, 1), doer(bo, 1)
%! given just before(memory(bo), evoked, 1), worded(pronoun, bo, 1)
%! then not faulty(1)

% It may use his name again within the sentence that looks back.
%! given before(life(bo), dead, 1), doer(bo, 1)
%! given just before(memory(bo), evoked, 1), same_sentence(memory(bo), 1)
%! then not faulty(1)

% "He sang" is not held against the dead Bo while the pronoun is a guess.
%! given before(life(bo), dead, 1), doer(bo, 1)
%! given just guessed(bo, 1)
%! then not faulty(1)

% "Bo died saving the child" tells of one moment, if both are in one sentence.
%! given before(life(bo), dead, 1), doer(bo, 1)
%! given just in_sentence(7, (0; 1)), attendant(1)
%! then not faulty(1)

% So does "Bo died before he finished the book".
%! given before(life(bo), dead, 1), doer(bo, 1)
%! given just in_sentence(7, (0; 1)), conjunction("before", 1)
%! then not faulty(1)

% So does "Bo fainted and dropped the cup".
%! given before(mind(bo), unconscious, 1), doer(bo, 1)
%! given just in_sentence(7, (0; 1))
%! then not faulty(1)

% "After the death of her husband, Ida moved." That holds after time has passed.
%! given time_passes(2)
%! given just bereaved(ida, "husband", 1), moment(2)
%! then before(kin(ida, "husband"), dead, 2)
%! unless guessed(ida, 1)

% "Ida married", but not "Ida had married", may give her a new husband.
%! given just verb_of(marrying, "marry", 1), told(happened, 1)
%! then sets(latest(wedding), 1, 1)
%! unless earlier(1)

% Ida is a widow, and her husband cooks. He may be a new one, or the story may be looking back.
%! given just before(kin(ida, "husband"), dead, 1), doer(man, 1), named("husband", man), owner(ida, man)
%! then violation(against(kin(ida, "husband"), 1))
%! unless marked(another, man, 1)
%! unless marked(late, man, 1)
%! unless worded(pronoun, man, 1)
%! unless of_times_past(1)
%! unless year_named(1)
%! unless outdated_by(kin(ida, "husband"), wedding, 1)
%! unless same_sentence(kin(ida, "husband"), 1)
%! unless act(marrying, 1)

% Bo is asleep, and does something. It may be to wake, or "he" may be someone else.
%! given just before(mind(bo), asleep, 1), doer(bo, 1)
%! then violation(against(mind(bo), 1))
%! unless act(waking, 1)
%! unless guessed(bo, 1)
