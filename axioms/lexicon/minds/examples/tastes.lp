% Examples for lexicon/minds/tastes.lp.

% "Ida likes the dog" is about the dog. "Ida likes the dog to bark" is not.
%! given just object(dog, 1)
%! then relishes(dog, 1)
%! unless link(complement, 1, 2)

% Ida is fond of jam. It is not about the jam if the clause has an object, or goes on to another clause.
%! given just quality(fond, "fond", 1), thinker(ida, 1), oblique("of", jam, 1)
%! then loves(ida, jam, 1)
%! unless object(jar, 1)
%! unless link(complement, 1, 2)

% Ida fell in love with Bo. To love chips with salt is not to love salt.
%! given just verb_of(loving, "fall in love", 1), thinker(ida, 1), oblique("with", bo, 1)
%! then loves(ida, bo, 1)
%! unless object(chips, 1)
%! unless negative(1)

% Ida likes to swim. "Ida began to swim" tells of no taste.
%! given just verb_of(liking, "like", 1), link(complement, 1, 2), action("swim", 2)
%! then relishes(doing("swim"), 1)

% "Her favourite hat" is about the hat. Said of a creature, such a word is about its own tastes.
%! given just quality(fond, "favourite", 1), said_of("favourite", hat, 1)
%! then relishes(hat, 1)
%! unless agent(hat)

% Ida doesn't love jam, so she dislikes it.
%! given just verb_of(loving, "love", 1), negative(1), thinker(ida, 1), object(jam, 1)
%! then dislikes(ida, jam, 1), not loves(ida, jam, 1)

% Ida minds the noise, unless the clause says that she doesn't.
%! given just verb_of(disliking, "mind", 1), thinker(ida, 1), object(noise, 1)
%! then dislikes(ida, noise, 1)
%! unless negative(1)

% Golf is not for Ida. "Golf is not hard for Ida" tells of no dislike.
%! given just told(negated, 1), negative(1), lemma("be", 1), subject(golf, 1), oblique("for", ida, 1), agent(ida)
%! then dislikes(ida, golf, 1)
%! unless attribute("hard", 1)

% Ida had to choose between coffee and tea. That is one choice, and it is between two things.
%! given just verb_of(choosing, "choose between", 1), subject(ida, 1), oblique("between", (coffee; tea), 1)
%! then must_choose(ida, coffee, tea), not must_choose(ida, tea, _), not must_choose(ida, coffee, coffee)

% Jam is a matter of "jam" once someone has it in mind.
%! given just in_mind(jam), noun("jam", jam)
%! then matter("jam", jam)

% Ida likes to go fishing, which is a matter of "fish".
%! given just relishes(doing("go fishing"), 1), action("go fishing", 2), core(2, 3), topic("fish", 3)
%! then matter("fish", doing("go fishing"))

% Ida sets out to skate, which makes skating a pastime.
%! given just pursuit(ida, "skate", 2)
%! then pastime("skate")

% Someone has flowers in mind, and Ida got a rose.
%! given just alike(flowers, rose), told(happened, 2), obtains(ida, rose, 2), event_of(that("Ida got a rose"), 2)
%! then undergoes(ida, flowers, that("Ida got a rose"))

% Ida means to go skating. To mean to buy skates is to set out on no activity.
%! given just prospect(does(ida, "go skating"), 2), core(2, 3)
%! then pursuit(ida, "go skating", 2)
%! unless object(skates, 3)
%! unless verb_of(light, "get", 3)

% Ida set out to skate, and she was hurt.
%! given just pursuit(ida, "skate", 2), concerned(ida, 3), wounded(ida, 3), event_of(that("she fell"), 3)
%! then involves(that("she fell"), doing("skate"))

% "Ida couldn't skate for the pain" tells of pain that is no part of skating, and nor is an earlier fall.
%! given pursuit(ida, "skate", 2), concerned(ida, (1; 2)), wounded(ida, (1; 2))
%! given event_of(that("Ida fell"), 1), event_of(that("she couldn't skate"), 2)
%! then not involves(_, _)

% The soup was delicious. Such a word tells of no experience of a thing where it is said of a creature or a time.
%! given just quality(fine, "delicious", 1), said_of("delicious", soup, 1), noun("soup", soup)
%! given just event_of(that("the soup was delicious"), 1)
%! then involves(that("the soup was delicious"), soup)
%! unless agent(soup)
%! unless kind(time, soup)

% Ida doesn't like jam.
%! given verb_of(liking, "like", 1), negative(1), thinker(ida, 1), object(jam, 1)
%! then dislikes(ida, jam, 1), not likes(_, _, _)

% Ida ate jam, and then she walked with Bo. Neither tells of love, and the walk is not about a taste for Bo.
%! given thinker(ida, (1; 2)), object(jam, 1), oblique("with", bo, 2)
%! then not loves(_, _, _), not relishes(bo, _)
