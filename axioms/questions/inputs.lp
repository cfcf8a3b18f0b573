% What the rules of this folder read of a story, from axioms/lexicon/minds/, axioms/theories/ and the graph.
%
% It has no rules. `verify` takes this folder by itself and tries these facts in any combination, so the properties
% here hold whatever the other rules derive. What is asked, or offered as an ending, is declared where it is read.

% Two people, a key, two places and three clauses. The story proper ends with the second clause.
%! sort someone: {ida, bo}
%! sort item: {key}
%! sort spot: {box, hall}
%! sort somewhere: spot | someone
%! sort being: {ida} | item
%! sort clause_number: 1..3
%! sort happening: that("it rained" | "it snowed")
%! sort wish: does({ida}, "swim") | has({ida}, item) | non(that("it rained"))
%! sort outcome: happening | wish
%! sort taste: item | doing("swim")
%! sort emotion_name: {happy, sad, unhappy, angry, hopeful, disgusted, relieved}
%! sort motive: happening | aim(wish) | liking({ida}, item) | feeling({ida}, {sad}, happening)
%! sort told_verb: "swim" | "do" | "be" | "have"
%! input now(2)
%! input closing(2)

% People and things.
%! input agent(someone)
%! input protagonist(someone)
%! input party(someone, someone)
%! input in_group(someone, someone)
%! input noun("key" | "place", item | spot | {spare_key})
%! input names("key", item)
%! input kind({place, dwelling, territory, room}, spot)
%! input definite(item | spot)
%! input plural(item)
%! input quantity(2, item)
%! input portion(item, 1)
%! input alike(spot, spot)
%! input in_mind(spot)

% Clauses.
%! input occurs(clause_number)
%! input asserted(clause_number)
%! input negative(clause_number)
%! input main(clause_number)
%! input acted(clause_number)
%! input going(clause_number)
%! input told({negated, failed}, clause_number)
%! input lemma(told_verb, clause_number)
%! input same_verb(told_verb, told_verb)
%! input verb_of({getting}, "have", clause_number)
%! input subject(someone, clause_number)
%! input bearer(being, clause_number)
%! input object(item, clause_number)
%! input attribute("wet", clause_number)
%! input topic("key", clause_number)
%! input theme(spot, clause_number)
%! input takes_part(someone | item, clause_number)
%! input link({complement}, clause_number, clause_number)
%! input core(clause_number, clause_number)
%! input event_of(happening, clause_number)
%! input retells(clause_number, clause_number)
%! input shares_theme(clause_number, clause_number)
%! input obtains(someone, item, clause_number)
%! input doer_of(someone, happening, clause_number)

% Where things are, and where people think they are.
%! input comes_to(being | {box}, somewhere, clause_number)
%! input reaches(being, spot, clause_number)
%! input moves_later(being, clause_number)
%! input mover(someone, item, clause_number)
%! input ends_at(being | {box}, somewhere)
%! input ends_within(being | {box}, somewhere)
%! input ends_outside(being, spot)
%! input carries(someone, item)
%! input once_had(someone, item | {spare_key})
%! input empty_handed(someone)
%! input transfer(someone, item, someone, clause_number)
%! input would_look({ida}, item, somewhere)
%! input comes_to_believe({ida}, at(item, spot), clause_number)
%! input realizes({ida}, at(item, spot), clause_number)
%! input still_believes({ida}, at(item, spot))
%! input knows({ida}, at(item, spot))
%! input mistaken({ida}, at(item, spot))

% Goals, and what becomes of them.
%! input wishes({ida}, wish, clause_number)
%! input aims({ida}, wish, clause_number)
%! input decides({ida}, wish, clause_number)
%! input still_wants({ida}, wish)
%! input after_thing({ida}, item, clause_number)
%! input prospect(wish, clause_number)
%! input main_clause(wish, clause_number)
%! input subject_matter("key", wish)
%! input progress({ida}, wish, clause_number)
%! input achieved({ida}, wish, clause_number, clause_number)
%! input thwarted({ida}, wish, clause_number)
%! input fails({ida}, wish, clause_number)
%! input abandons({ida}, wish, clause_number)
%! input torn({ida}, wish, clause_number)
%! input in_vain({ida}, wish)
%! input prevents(happening, wish, clause_number)
%! input shutdown(clause_number)
%! input stops(someone, clause_number)
%! input lacking(item, clause_number)
%! input replaces({ida}, happening, wish | taste, clause_number)
%! input second_best({ida}, happening, clause_number)

% Expectations and threats.
%! input anticipates({ida}, happening, clause_number)
%! input unexpected({ida}, happening, clause_number)
%! input threat({ida}, happening, clause_number)
%! input concern({ida}, happening, clause_number)
%! input fear({ida}, happening, clause_number)
%! input overlooks({ida}, happening, clause_number)
%! input realized({ida}, happening, clause_number)
%! input dreads({ida}, item, clause_number)

% Feelings.
%! input feels({ida}, emotion_name, outcome, clause_number)
%! input still_feels({ida}, emotion_name, outcome)
%! input not_feeling({ida}, emotion_name)
%! input tone(someone, {good, bad}, happening, clause_number)
%! input emotion({happy, sad}, "glad" | "sad", clause_number)
%! input felt_at(happening, clause_number, clause_number)
%! input shows({happy, sad}, clause_number)
%! input opinion({ida}, clause_number)

% Good and harm.
%! input benefits(happening, someone)
%! input harms(happening, someone)
%! input aids(someone, clause_number)
%! input hurts(someone, clause_number)
%! input helps(someone, someone, clause_number)
%! input ruins(item, clause_number)
%! input hostile(happening)
%! input pleasant(happening, someone)
%! input painful(happening, someone)
%! input foul(happening, someone)
%! input displeases(happening, someone, clause_number)
%! input bad_for(happening, someone, clause_number)
%! input quality({poor, foul, menacing}, "wet", clause_number)
%! input troubled({ida}, happening)
%! input restored({ida}, happening, clause_number)

% Tastes.
%! input likes({ida}, taste, clause_number)
%! input dislikes({ida}, taste, clause_number)
%! input still_likes({ida}, taste)
%! input still_dislikes({ida}, taste)
%! input prefers({ida}, taste, taste)
%! input chooses({ida}, taste, taste)
%! input must_choose({ida}, taste, taste)
%! input matter("key", taste)
%! input involves(happening, taste)
%! input undergoes({ida}, taste, happening)

% Reasons, from the story and from the graph.
%! input explains(motive, happening)
%! input brings_about(happening | circumstance("the rain"), happening)
%! input in_order_to({ida}, happening, wish)
%! input enacts("run", clause_number)
%! input leads_to("run", "swim")
%! input motivated_by_goal("run", "swim")
%! input has_prerequisite("swim", "run")
%! input used_for("key", "swim")
%! input causes_desire("fear", "run")
