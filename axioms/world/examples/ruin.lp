% Examples for world/ruin.lp.

% A tower topples, which destroys it. A vase that topples may be whole.
%! given act(toppling, 1), affected((tower; vase), 1), kind(structure, tower)
%! then after(existence(tower), destroyed, 1), not after(existence(vase), destroyed, 1)

% "The mill burned to the ground."
%! given just act(burning, 1), affected(mill, 1), kind(structure, mill), towards(earth, 1), noun_of(ground, earth)
%! then after(existence(mill), destroyed, 1)

% "The ferry sank", but not "went down to the coast" or "went down the river".
%! given just act(sinking, 1), affected(ferry, 1), kind(ship, ferry)
%! then after(existence(ferry), destroyed, 1)
%! unless oblique("to", coast, 1)
%! unless oblique("down", river, 1)

% "The Marigold sank off Dover."
%! given just act(sinking, 1), affected(marigold, 1), oblique("off", dover, 1)
%! then after(existence(marigold), destroyed, 1)
%! unless oblique("to", coast, 1)

% The bridge is down, and Ida walks across it. It may have been rebuilt, or the story may be looking back.
%! given just before(existence(bridge), destroyed, 1), kind(structure, bridge), oblique("across", bridge, 1)
%! given just subject(ida, 1), kind(human, ida), hands_on(1)
%! then violation(against(existence(bridge), 1))
%! unless of_times_past(1)
%! unless same_sentence(existence(bridge), 1)
%! unless outdated_by(existence(bridge), remedy, 1)

% The bridge is down, and Ida crosses it.
%! given just before(existence(bridge), destroyed, 1), kind(structure, bridge), act(crossing, 1), object(bridge, 1)
%! given just current(1)
%! then violation(against(existence(bridge), 1))

% An oak is felled, and stays down as time passes. It stands while the work goes on, or if only a bough is cut.
%! given time_passes(2)
%! given just act(felling, 1), affected(oak, 1), kind(tree, oak), moment(2)
%! then before(stance(oak), felled, 2)
%! unless ongoing(1)
%! unless portion(oak, 1)

% The oak is down, and Ida climbs it.
%! given just before(stance(oak), felled, 1), act(climbing, 1), object(oak, 1), current(1)
%! then violation(against(stance(oak), 1))
%! unless of_times_past(1)
%! unless same_sentence(stance(oak), 1)

% Ida sits under an oak, which must be standing.
%! given just act(staying, 1), oblique("under", oak, 1), current(1)
%! then upright(oak, 1)

% So must an oak that grows.
%! given just act(growing, 1), subject(oak, 1)
%! then upright(oak, 1)
%! unless retold(1)

% So must one that she picks acorns from.
%! given just act(picking, 1), oblique("from", oak, 1), current(1)
%! then upright(oak, 1)

% "The lake froze", but not "the lake was freezing".
%! given just act(freezing, 1), affected(lake, 1), kind(waters, lake)
%! then after(surface(lake), frozen, 1)
%! unless ongoing(1)

% "The lake was frozen", and it still is after time has passed once.
%! given time_passes(2)
%! given just described(frozen, lake, 1), kind(waters, lake), moment(2)
%! then before(surface(lake), frozen, 2)

% "The ice melted" may open the water, and "Ida thawed the peas" doesn't.
%! given just act(thawing, 1), told(happened, 1)
%! then sets(latest(thaw), 1, 1)
%! unless movable(peas, 1)

% Ida swims in the frozen lake, with no thaw between.
%! given just before(surface(lake), frozen, 1), act(swimming, 1), oblique("in", lake, 1), current(1)
%! then violation(against(surface(lake), 1))
%! unless outdated_by(surface(lake), thaw, 1)

% "Ida struck her last match."
%! given just act(expending, 1), subject(ida, 1), agent(ida), object(match, 1), marked(last, match, 1), ownable(match)
%! given just named("match", match)
%! then after(stock("match"), spent_by(ida), 1)
%! unless ongoing(1)

% "Ida burned every copy of the will."
%! given just consumes(copies, 1), all(copies, 1), sign(copy_of, "will", 1), subject(ida, 1)
%! then after(stock("will"), spent_by(ida), 1)

% Ida has no matches left, and comes by one. To take one out as though she had it is no new supply.
%! given just before(stock("match"), spent_by(ida), 1), named("match", other), supplied(other, 1)
%! then clears(stock("match"), 1), bookkeeping(stock("match"))
%! unless act(seizing, 1)

% Ida strikes a match after her last. "It" or "the last match" is that same one, and in a year she may have more.
%! given current(1)
%! given just before(stock("match"), spent_by(ida), 1), subject(ida, 1), act(expending, 1), object(other, 1)
%! given just named("match", other)
%! then violation(against(stock("match"), 1))
%! unless same_sentence(stock("match"), 1)
%! unless worded(pronoun, other, 1)
%! unless sign(long_gap, "year later", 1)
%! unless all(other, 1)

% "She dropped the last match" speaks of that very one.
%! given just object(match, 1), all(match, 1)
%! then lit_already(match, 1)
