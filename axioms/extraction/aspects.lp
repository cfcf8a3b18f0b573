% What a language model is asked to read. Its prompt and its schema are made from the `aspect` and `means` lines.
%
% Only closed values, numbers and names can clash, since two passages that are read apart would word anything else in
% two ways. The rest is a yes or a no under a key, and a later passage is told the key. keeping.lp puts them on the
% timeline.

%! aspect life(someone): {alive, dead}
%! means The dead neither act nor answer, so whatever takes a living person or animal needs `alive`.
%! aspect mind(someone): {awake, asleep, unconscious}
%! aspect freedom(someone): {free, confined}
%! means Locked up, tied or trapped. To be anywhere else needs `free`.
%! aspect place(thing): in(thing) | on(thing) | by(thing) | with(someone)
%! means Where someone or something is, or who has it. Each move makes it. Say too what a holder is in, where that is
%! means plain.
%! aspect access(thing, someone): {yes, no}
%! means Whether the person in `key` has it at hand. To lose it, miss it, lack it, leave it behind, throw it out, give
%! means it away or have it taken makes `no`, as does being far from it. To get it makes `yes`, and to use or handle it
%! means needs `yes`.
%! aspect existence(thing): {present, used_up, destroyed}
%! means `used_up` is all eaten, drunk, poured out or spent. To do anything with it needs `present`.
%! aspect condition(thing): {sound, broken}
%! means `broken` is unfit for its use. To use it needs `sound`.
%! aspect closure(thing): {open, closed}
%! aspect lock(thing): {locked, unlocked}
%! aspect switch(thing): {on, off}
%! means Of machines, taps, lamps and flames.
%! aspect contents(thing): {empty, filled}
%! aspect status(thing, words): {yes, no}
%! means Any other passing state. `key` reads after "is": "gagged", "plugged in", "peeled", "whole", "worn", "dry", "far
%! means from home", "on the ground floor". To bring a state about needs its opposite, so to peel needs "peeled" `no`.
%! aspect characteristic(thing, words): {yes, no}
%! means Anything else that lasts for years. `key` reads after "is": "bald", "an only child", "a dentist", "taller than
%! means Bo". What rules one out, as a brother or another trade does, says `no`.
%! aspect ability(thing, words): {yes, no}
%! means `key` reads after "can": "see", "speak French", "use the right arm", "run". To do so needs `yes`.
%! aspect awareness(someone, words): {yes, no}
%! means `key` reads after "knows": "his name", "where the key is". Ignorance, and being outside a secret, say `no`. To
%! means learn it makes `yes`, and to tell it or act on it needs `yes`.
%! aspect law(words): {true, false}
%! means A rule of the story's world, as a short sentence in `key`. An event that could only be if it were false needs
%! means `false`, unless the story has made an exception for it.
%! aspect name(thing, {"name", "first name", "surname"}): words
%! means Say it where a name is first given, and wherever they are called by one that is no form of a name so far. A new
%! means name that the story explains is made.
%! aspect kinship(someone, someone): {parent, child, sibling, spouse, sweetheart, cousin, grandparent, grandchild}
%! aspect kinship(someone, someone): {uncle_or_aunt, nephew_or_niece, parent_in_law, child_in_law, sibling_in_law}
%! means What they are to the person in `key`.
%! aspect colour(thing, words): {"black", "dark", "brown", "hazel", "red", "orange", "yellow", "blond", "green"}
%! aspect colour(thing, words): {"blue", "purple", "pink", "grey", "white"}
%! means `key` is "eyes", "hair" or another part, and is left out for the thing itself.
%! aspect side(someone, words): {"left", "right"}
%! means `key` is a mark, such as "scar", or "writing hand".
%! aspect age(someone): amount
%! means In years, at this point of the story. Forty years in a trade says "55+".
%! aspect number(thing, words): amount
%! means How many of the plural noun in `key` someone has, or a place or group holds. Use `adds` and `removes` for each
%! means gain and loss, once in a clause, and leave the running total out. Give too, under a key of its own, each total,
%! means share, rest or change that the numbers imply, as a sum that you don't work out.
%! aspect figure(thing, words): amount
%! means A number that stays, named in `key`: "year of birth", "age at death", "storeys", "price".
%! aspect hour: amount
%! means The time of day from 0 to 23, such as "16", or "20-4" for night.
%! aspect weekday: {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}
%! aspect month: amount
%! means From 1 to 12, such as "12-2" for winter. The hour, weekday and month are those of this point of the story. They
%! means are made where the story just moves on to them, and said where they follow from the time that it has told.
%! aspect weather(words): {yes, no}
%! means Whether there is "rain", "wind", "snow", "cloud", "moon" or the like, which is the `key`.
%! aspect aim(someone, words): {pursued, achieved, failed, abandoned}
%! means What someone wants, told or plain from what they do. `key` reads after "wants to", and names the thing wanted.
%! aspect emotion(someone): {happy, excited, proud, relieved, grateful, hopeful, loving, calm, curious, surprised}
%! aspect emotion(someone): {confused, lonely, bored}
%! aspect emotion(someone): {sad, disappointed, afraid, nervous, angry, disgusted, guilty, embarrassed, envious}
%! means What someone feels, told or plain from what happens. Give two or three where they fit, the most exact first.
%! aspect detail(thing, words): words
%! means Anything else that is told of it, in a few words or as an id. `key` says what sort of detail it is: "best
%! means friend", "job", "home", "owner", "favourite food", "size", "illness". A key may have several values.
