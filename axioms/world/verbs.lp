% What VerbNet leaves unsaid of some kinds of verb: it has "open", "lock" and "repair" as mere changes of state.
%
% Reads verb/2, stem/2 and family/2. Defines act(Act, T).

%! text The subject needn't be alive or awake for that.
act(passive_state, T) :-
    stem(("be"; "have"; "seem"; "become"; "weigh"; "owe"; "deserve"; "mean"; "haunt"; "resemble"), T).
%! text The subject needn't be alive or awake for that.
act(passive_state, T) :-
    stem(("lie"; "lay"; "fall"; "remain"; "stay"; "die"; "rest"; "rot"; "float"; "sink"; "drop"; "collapse"; "bleed";
    "hang"; "belong"; "pass"; "perish"; "drown"; "live"; "appear"; "disappear"; "vanish"; "slump"; "burn"), T),
    not object(_, T).
%! text The subject needn't be alive or awake for that.
act(passive_state, T) :- stem("leave", T), object(Legacy, T), not kind(place, Legacy).
%! text The subject needn't be alive or awake for that.
act(passive_state, T) :-
    stem(("look"; "get"; "go"; "turn"; "grow"; "smell"; "feel"), T), attribute(_, T), not object(_, T).

%! text One can do that asleep.
act(sleeping, T) :-
    stem(("sleep"; "dream"; "snore"; "breathe"; "doze"; "nap"; "roll"; "toss"; "sleepwalk"; "hear"; "forget";
    "oversleep"; "miss"; "regret"; "feel"; "stir"; "mumble"; "drool"), T).
%! text That is waking.
act(waking, T) :- stem(("wake"; "awake"; "awaken"; "waken"; "rouse"; "regain"; "startle"), T).
%! text That is waking.
act(waking, T) :- verb(("get up"; "come around"; "sit up"; "jump up"), T).
%! text That is losing consciousness.
act(fainting, T) :- verb(("faint"; "pass out"; "black out"; "knock out"; "sedate"), T).
%! text That is dropping off to sleep.
act(dozing, T) :- verb(("doze off"; "nod off"; "drift off"), T).
%! text That is bringing back to life.
act(reviving, T) :- stem(("revive"; "resurrect"; "resuscitate"; "reanimate"), T).
%! text That is killing.
act(killing, T) :- stem(("strangle"; "behead"; "decapitate"; "electrocute"; "drown"; "guillotine"; "crucify"), T).
%! text That is dying.
act(dying, T) :- verb(("die"; "perish"; "pass away"; "drown"), T).

%! text The verb needs nothing at hand.
act(hands_off, T) :-
    stem(("be"; "have"; "own"; "buy"; "purchase"; "order"; "replace"; "lose"; "misplace"; "forget"; "need"; "find";
    "search"; "seek"; "look"; "miss"; "pay"; "afford"; "cost"; "make"; "create"; "build"; "rebuild"; "finish"; "enjoy";
    "share"; "win"; "earn"; "save"; "spend"; "receive"; "recover"; "retrieve"; "return"; "keep"; "steal"; "leave";
    "digest"; "vomit"; "change"; "try"; "chase"; "follow"; "avoid"; "ruin"), T).
%! text The verb needs nothing at hand.
act(hands_off, T) :- verb(("throw up"; "run out"), T).

%! text That is using a thing for its purpose.
act(using, T) :-
    stem(("use"; "ride"; "drive"; "fly"; "sail"; "steer"; "pedal"; "wear"; "read"; "write"; "draw"; "type"; "play";
    "answer"; "dial"; "watch"; "listen"; "operate"; "start"; "sit"; "drink"; "fill"; "log"; "kick"; "bounce"; "roll";
    "ring"; "sleep"; "cook"; "bake"; "wash"; "boil"; "heat"; "print"; "talk"; "climb"; "zip"; "plug"; "study"; "blow";
    "cross"; "run"; "shine"; "rest"; "dribble"; "shoot"), T), not verb("wear out", T), not verb("run over", T).
%! text That is using a thing for its purpose.
act(using, T) :- stem("light", T).
%! text That is using a thing for its purpose.
act(using, T) :- act((switching_on; dressing), T).
%! text That is using a thing for its purpose.
act(using, T) :- stem(("get"; "hop"; "jump"), T), oblique(("on"; "onto"), _, T), not object(_, T).

%! text That is putting something somewhere.
act(placing, T) :- family(("put"; "put_spatial"; "put_direction"; "pour"; "funnel"; "throw"; "pocket"; "spray"), T).
%! text That is putting something somewhere.
act(placing, T) :-
    stem(("put"; "place"; "set"; "drop"; "throw"; "toss"; "dump"; "pour"; "store"; "hide"; "pack"; "leave"; "hang";
    "lock"; "load"; "park"; "flush"; "bury"; "stuff"; "move"; "slide"; "serve"; "stick"; "slip"; "shut"; "seal"), T).
%! text That is taking hold of something.
act(taking, T) :-
    stem(("take"; "get"; "grab"; "fetch"; "seize"; "snatch"; "catch"; "lift"; "remove"; "retrieve"; "hold"; "carry";
    "borrow"; "receive"; "steal"; "fish"), T), not verb("take apart", T), not verb("get together", T),
    not verb("take in", T).
%! text That is taking hold of something.
act(taking, T) :- verb(("pick up"; "pull out"), T).
%! text That is getting something back.
act(regaining, T) :-
    stem(("find"; "retrieve"; "recover"; "discover"; "spot"; "locate"; "return"; "bring"; "buy"; "replace"; "see";
    "notice"; "borrow"; "receive"; "fish"; "dig"; "purchase"; "order"; "rescue"), T).
%! text That is getting something back.
act(regaining, T) :- verb(("get back"; "take back"; "give back"; "hand back"; "turn up"), T).
%! text That is getting something back.
act(regaining, T) :- stem(("take"; "get"; "pick"; "pull"), T), adverb("back", T).
%! text That is throwing something away.
act(discarding, T) :-
    verb(("throw away"; "throw out"; "toss out"; "toss away"; "discard"; "trash"; "scrap"; "dispose"; "delete"; "flush";
    "recycle"; "bury"), T).
%! text That is losing something.
act(losing, T) :- verb(("lose"; "misplace"; "mislay"), T).
%! text That is parting with something.
act(parting, T) :-
    verb(("give away"; "sell"; "donate"; "pawn"; "lend"; "loan"; "mail"; "hand"; "hand over"; "drop off"; "auction";
    "trade"; "send away"; "send"; "ship"; "post"), T).

%! text That is breaking something.
act(breaking, T) :-
    verb(("break"; "break down"; "break apart"; "smash"; "shatter"; "snap"; "pop"; "burst"; "puncture"; "jam"; "ruin";
    "wreck"; "total"; "disassemble"; "dismantle"; "take apart"; "shred"; "rip up"; "tear up"; "cut up"; "cut down";
    "chop down"; "knock down"; "chop up"; "run over"; "dry out"; "dry up"; "fall apart"; "deflate"; "collapse";
    "burn out"; "crush"; "damage"), T).
%! text That is cutting.
act(cutting, T) :- stem(("cut"; "slice"; "chop"; "dice"; "mince"; "grate"; "carve"; "trim"; "saw"; "snip"; "clip"), T).
%! text That leaves nothing solid.
act(liquefying, T) :-
    stem(("mash"; "melt"; "beat"; "whisk"; "scramble"; "blend"; "puree"; "crack"; "juice"; "dissolve"), T).
%! text That is burning something up.
act(burning, T) :- stem(("burn"; "incinerate"; "explode"; "cremate"), T).
%! text That is using something up.
act(using_up, T) :-
    verb(("use up"; "finish off"; "polish off"; "spill"; "drain"; "pour out"; "pour away"; "melt away"; "evaporate";
    "erase"), T).
%! text That is mending.
act(mending, T) :-
    stem(("fix"; "repair"; "mend"; "glue"; "tape"; "patch"; "sew"; "stitch"; "rebuild"; "restore"; "assemble";
    "reassemble"; "replace"; "inflate"; "weld"; "unjam"; "change"), T).
%! text That is mending.
act(mending, T) :- verb(("put together"; "piece together"), T).

%! text That is opening.
act(opening, T) :- verb(("open"; "open up"; "reopen"; "unzip"; "unseal"), T).
%! text That is opening.
act(opening, T) :- stem(("push"; "pull"; "slide"; "swing"; "fling"; "throw"; "nudge"; "ease"), T), ends_open(T).
%! text The sentence says "open".
ends_open(T) :- adverb("open", T).
%! text The sentence says "open".
ends_open(T) :- attribute("open", T).
%! text That is opening by force.
act(forcing, T) :-
    verb(("force open"; "break open"; "kick open"; "pry open"; "pry"; "kick down"; "break down"; "kick in"), T).
%! text That is closing.
act(closing, T) :- verb(("close"; "close up"; "shut"; "slam"; "slam shut"; "seal"; "zip up"; "cork"; "cap"), T).
%! text That is locking.
act(locking, T) :- stem(("lock"; "bolt"; "padlock"), T).
%! text That is unlocking.
act(unlocking, T) :- stem(("unlock"; "unbolt"; "unlatch"), T).

%! text That is switching on.
act(switching_on, T) :-
    verb(("turn on"; "switch on"; "power on"; "power up"; "flick on"; "boot up"; "start up"; "start"; "restart";
    "preheat"; "light"; "come on"), T).
%! text That is switching off.
act(switching_off, T) :- verb(("turn off"; "switch off"; "power off"; "power down"; "shut off"; "shut down"), T).
%! text That is cutting off the power.
act(unplugging, T) :- stem(("unplug"; "disconnect"), T).
%! text That is supplying power.
act(powering, T) :- stem(("plug"; "reconnect"; "connect"; "charge"; "recharge"; "refill"; "refuel"), T).

%! text That is putting on clothes.
act(dressing, T) :- verb(("put on"; "slip on"; "pull on"; "try on"; "wear"; "don"), T).
%! text That is confining someone.
act(confining, T) :-
    stem(("lock"; "trap"; "imprison"; "jail"; "chain"; "cage"; "handcuff"; "shackle"; "tether"; "tie"), T).
%! text That is confining someone.
act(confining, T) :- stem(("shut"; "seal"; "stick"), T), oblique(("in"; "inside"), _, T).
%! text That is setting someone free.
act(freeing, T) :-
    stem(("free"; "release"; "escape"; "untie"; "rescue"; "liberate"; "parole"; "flee"; "bail"; "save"), T).
%! text That is setting someone free.
act(freeing, T) :- verb(("let out"; "break out"; "get out"; "climb out"), T).

% No verb is an act unless it happened: what is denied, failed or figurative is none.
%! never act(_, T), not verb(_, T), not stem(_, T), not family(_, T)
% To switch a thing on or to put it on is to use it.
%! never act((switching_on; dressing), T), not act(using, T)

% Even the dead may resemble someone.
%! given just stem("resemble", 1)
%! then act(passive_state, 1)

% One snores, wakes, is revived, is strangled.
%! given just stem("snore", 1), stem("wake", 2), stem("revive", 3), stem("strangle", 4)
%! then act(sleeping, 1), act(waking, 2), act(reviving, 3), act(killing, 4)

% Phrasal verbs of waking, fainting, sleep and death.
%! given just verb("get up", 1), verb("pass out", 2), verb("nod off", 3), verb("pass away", 4)
%! then act(waking, 1), act(fainting, 2), act(dozing, 3), act(dying, 4)

% The dead may sink, but can't sink a boat.
%! given just stem("sink", 1)
%! then act(passive_state, 1)
%! unless object(boat, 1)

% They may leave a fortune, but not a room.
%! given just stem("leave", 1), object(fortune, 1)
%! then act(passive_state, 1)
%! unless kind(place, fortune)

% They may turn pale, but can't turn a page.
%! given just stem("turn", 1), attribute("pale", 1)
%! then act(passive_state, 1)
%! unless object(page, 1)

% One needs nothing at hand to buy it or run out of it.
%! given just stem("buy", 1), verb("run out", 2)
%! then act(hands_off, 1), act(hands_off, 2)

% To wear a coat is to use it. To wear it out is not.
%! given just stem("wear", 1)
%! then act(using, 1)
%! unless verb("wear out", 1)

% To run a machine is to use it. To run it over is not.
%! given just stem("run", 1)
%! then act(using, 1)
%! unless verb("run over", 1)

% Lighting a thing, turning it on and putting it on are uses of it.
%! given just stem("light", 1), verb("turn on", 2), verb("put on", 3)
%! then act(using, 1), act(switching_on, 2), act(using, 2), act(dressing, 3), act(using, 3)

% To get on a bike is to use it. To get mud on it is not.
%! given just stem("get", 1), oblique("on", bike, 1)
%! then act(using, 1)
%! unless object(mud, 1)

% Placing is known by VerbNet's class, or by the word.
%! given just family("pour", 1), stem("hide", 2)
%! then act(placing, 1), act(placing, 2)

% To take a thing is to take hold of it. Some phrasal verbs only look like that.
%! given just stem("take", 1)
%! then act(taking, 1)
%! unless verb("take apart", 1)
%! unless verb("take in", 1)
%! unless verb("get together", 1)

% A thing is picked up, found, handed back, thrown away, mislaid and sold.
%! given just verb("pick up", 1), stem("find", 2), verb("hand back", 3)
%! given just verb("throw away", 4), verb("mislay", 5), verb("sell", 6)
%! then act(taking, 1), act(regaining, 2), act(regaining, 3), act(discarding, 4), act(losing, 5), act(parting, 6)

% It is pulled back.
%! given just stem("pull", 1), adverb("back", 1)
%! then act(regaining, 1)

% It is smashed, sliced, mashed, burnt and used up.
%! given just verb("smash", 1), stem("slice", 2), stem("mash", 3), stem("burn", 4), verb("use up", 5)
%! then act(breaking, 1), act(cutting, 2), act(liquefying, 3), act(burning, 4), act(using_up, 5)

% It is glued, and put together.
%! given just stem("glue", 1), verb("put together", 2)
%! then act(mending, 1), act(mending, 2)

% A door is opened, kicked in, shut, bolted and unbolted.
%! given just verb("open", 1), verb("kick in", 2), verb("shut", 3), stem("bolt", 4), stem("unbolt", 5)
%! then act(opening, 1), act(forcing, 2), act(closing, 3), act(locking, 4), act(unlocking, 5)

% A door is pushed open, wherever the parser puts the word.
%! given just stem("push", 1), adverb("open", 1), stem("slide", 2), attribute("open", 2)
%! then act(opening, 1), act(opening, 2)

% A phone is turned off, unplugged and charged.
%! given just verb("turn off", 1), stem("unplug", 2), stem("charge", 3)
%! then act(switching_off, 1), act(unplugging, 2), act(powering, 3)

% Someone is jailed, released and let out.
%! given just stem("jail", 1), stem("release", 2), verb("let out", 3)
%! then act(confining, 1), act(freeing, 2), act(freeing, 3)

% Someone is shut in the shed.
%! given just stem("shut", 1), oblique("in", shed, 1)
%! then act(confining, 1)
