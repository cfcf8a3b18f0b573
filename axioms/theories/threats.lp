% Threats (Gordon & Hobbs, chapter 30). A threat is something that may go on to be bad for one.
%
% Reads endangers/2, unaware/2, escapes/2, holds/2, fear/3, harms/2, and anticipates/3 from anticipation.lp.
% Defines threat/3, detects/3, overlooks/3, concern/3, realized/3 and averted/3, and adds to fear/3.

%! input endangers(event, agent)
%! input unaware(agent, time)
%! input escapes(agent, time)

%! phrase endangers(Event, Agent): {the Agent} may come to harm if {Event}
%! phrase unaware(Agent, Time): {the Agent} {Agent doesn't/don't} notice
%! phrase not unaware(Agent, Time): nothing keeps {the Agent} from noticing
%! phrase escapes(Agent, Time): {the Agent} {Agent is/are} out of danger

% The book names the goal that is at risk, and the conditions under which harm would follow. Here the goal is to thrive.
%! axiom threat (Gordon & Hobbs 30.1)
%! text It is a threat to {the Agent} that {Event}. || That puts {the Agent} in danger.
threat(Agent, Event, Time) :- endangers(Event, Agent), holds(Event, Time).

% The book detects a threat by envisioning where it leads. Here one does unless the story says otherwise.
%! axiom threat_detection (Gordon & Hobbs 30.11)
%! text {the Agent} {Agent sees/see} the danger. ||
detects(Agent, Event, Time) :- threat(Agent, Event, Time), not unaware(Agent, Time).

% The book asks for a failed try at detecting it. Here it is enough not to notice.
%! axiom detection_failure (Gordon & Hobbs 30.13)
%! text {the Agent} {Agent fails/fail} to see the danger.
overlooks(Agent, Event, Time) :- threat(Agent, Event, Time), unaware(Agent, Time).

%! axiom foreseen_harm
%! text {the Agent} {Agent fears/fear} that {Event}. || {the Agent} {Agent foresees/foresee} harm, and so {Agent fears/fear} it.
fear(Agent, Event, Time) :- anticipates(Agent, Event, Time), harms(Event, Agent).

% A concern is a threat that one believes in.
%! axiom concern (Gordon & Hobbs 30.14)
%! text It concerns {the Agent} that {Event}. ||
concern(Agent, Event, Time) :- detects(Agent, Event, Time).
%! also
%! text It concerns {the Agent} whether {Event}. ||
concern(Agent, Event, Time) :- fear(Agent, Event, Time).

% Any harm that follows a threat is taken to be what it threatened.
%! axiom realized_threat (Gordon & Hobbs 30.9)
%! assumed
%! text The danger to {the Agent} has presumably come true: {Harm}.
realized(Agent, Event, Later) :- threat(Agent, Event, Time), harms(Harm, Agent), holds(Harm, Later), Time < Later.

% That no harm follows is not enough here: the story must say that the danger is over.
%! axiom unrealized_threat (Gordon & Hobbs 30.10)
%! text The danger to {the Agent} has passed.
averted(Agent, Event, Later) :- concern(Agent, Event, Time), escapes(Agent, Later), Time < Later.

%! never detects(Agent, Event, Time), overlooks(Agent, Event, Time)
%! never threat(Agent, Event, Time), not detects(Agent, Event, Time), not overlooks(Agent, Event, Time)

%! given just endangers(wolf, ida), holds(wolf, 1)
%! then concern(ida, wolf, 1), not overlooks(_, _, _)
%! unless unaware(ida, 1)
%! given just endangers(wolf, ida), holds(wolf, 1), unaware(ida, 1)
%! then overlooks(ida, wolf, 1)
%! given just anticipates(ida, flood, 1), harms(flood, ida)
%! then concern(ida, flood, 1)
%! given just endangers(wolf, ida), holds(wolf, 1), harms(bite, ida), holds(bite, 2)
%! then realized(ida, wolf, 2)
%! given just endangers(wolf, ida), holds(wolf, 1), escapes(ida, 2)
%! then averted(ida, wolf, 2)
%! given endangers(wolf, ida), holds((wolf; bite), 1), escapes(ida, 1), harms(bite, ida)
%! then not averted(_, _, _), not realized(_, _, _)
