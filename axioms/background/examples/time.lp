% Examples for background/time.lp.

% A clause is not compared with itself.
%! given compared(2, 2)
%! then not paired(_, _)

% The plumber came on Thursday, and the painter on Tuesday. The clock puts the painter first.
%! given just compared(1, 2), clock(weekday, 4, "on Thursday", 1), clock(weekday, 2, "on Tuesday", 2)
%! then clocked(2, 1), precedes(2, 1), not stated_order(1, 2)

% The clock is read only for a question about order.
%! given clock(weekday, 4, "on Thursday", 1), governs(1, 2)
%! given in_sentence(1, (1; 2; 3)), clock(weekday, 2, "on Tuesday", 3)
%! then not dated(_, _, _, _, _), not dated_apart(_)

% Three things happen, on Monday, Tuesday and Friday. The question compares only the first two.
%! given compared(1, 2), clock(weekday, 1, "on Monday", 1), clock(weekday, 2, "on Tuesday", 2)
%! given clock(weekday, 5, "on Friday", 3)
%! then clocked(1, 2), not clocked(_, 3), not precedes(_, 3)

% Two things that happen on Monday are in no order by the clock, and nor is one that is on Monday and Tuesday.
%! given compared(1, 2), clock(weekday, 1, "on Monday", (1; 2)), clock(weekday, 2, "on Tuesday", 2)
%! then not clock_order(2, _)

% "On Thursday Ida sang and danced." The dancing is on Thursday too, unless it is set apart in time.
%! given just compared(3, 5), clock(weekday, 4, "on Thursday", 2), governs(2, 5)
%! then dated(3, weekday, 4, "on Thursday", 5)
%! unless conjunction("after", 5)
%! unless earlier(5)
%! unless clock(month, 6, "in June", 5)

% "On Thursday Ida sang, and danced, and on Friday she rested." The dancing may be on either day.
%! given compared(2, 3)
%! given just governs(2, 3), in_sentence(1, (3; 4)), clock(weekday, 5, "on Friday", 4)
%! then dated_apart(3)
%! unless link(complement, 2, 3)

% The Thursday of the outer clause doesn't set the dancing apart.
%! given compared(2, 3), governs(2, 3), in_sentence(1, (2; 3)), clock(weekday, 4, "on Thursday", 2)
%! then dated(_, weekday, 4, _, 3)

% June 2015 is before May 2016, although May is the earlier month.
%! given compared(1, 2), clock(month, 5, "in May", 1), clock(month, 6, "in June", 2)
%! given just clock(year, 2016, "in 2016", 1), clock(year, 2015, "in 2015", 2)
%! then precedes(2, 1), not clock_order(1, 2)

% June 2016 is after May 2016.
%! given compared(3, 4), clock(month, 6, "in June", 3)
%! given clock(month, 5, "in May", 4), clock(year, 2016, "in 2016", (3; 4))
%! then precedes(4, 3)

% Nine in the morning is before ten at night by the minute. The time of day is no coarser scale that sets days apart.
%! given compared(1, 2), clock(minute, 1320, "at 10 pm", 1), clock(period, 4, "at night", 1)
%! given clock(minute, 540, "at 9 am", 2), clock(period, 1, "in the morning", 2)
%! then precedes(2, 1), not differ_above(_, _, _)

% Ida sang on Sunday, and Bo danced on Monday. That is the next Monday, unless it had happened, or is of the same week.
%! given compared(4, 5), clock(weekday, 7, "on Sunday", 4), clock(weekday, 1, "on Monday", 5)
%! then precedes(4, 5), not clock_order(5, 4)
%! unless earlier(5)
%! unless stative(5)
%! unless modifier("same", "on Monday", 5)

% Ida left in November, and she came back in February. That is the next February, if it is the same person's.
%! given compared(4, 5), clock(month, 11, "in November", 4), clock(month, 2, "in February", 5)
%! given just subject(ida, (4; 5))
%! then precedes(4, 5)

% Ida left on Thursday, and she packed on Monday. Four days on is too far to be the next week's.
%! given compared(4, 5), clock(weekday, 4, "on Thursday", 4), clock(weekday, 1, "on Monday", 5), subject(ida, (4; 5))
%! then precedes(5, 4)

% Ida packed on Monday, and she left on Sunday. That is one week, and no new round begins.
%! given compared(4, 5), clock(weekday, 1, "on Monday", 4), clock(weekday, 7, "on Sunday", 5), subject(ida, (4; 5))
%! then clock_order(4, 5), not next_round(_, _, _, _)

% "On Sunday and Monday" in one clause begins no new round after itself.
%! given compared(4, 5), clock(weekday, 7, "on Sunday", 4), clock(weekday, 1, "on Monday", 4)
%! then not next_round(_, _, _, _)

% Bo ate at one, and Ida came at eleven. Eleven is the earlier, unless the days differ, or both say am or pm.
%! given just compared(2, 3), clock(dial, 60, "at one", 2), clock(dial, 660, "at eleven", 3)
%! then clock_order(3, 2), not clock_order(2, 3)
%! unless clock(weekday, 1, "on Monday", 2)
%! unless clock(minute, 60, "at 1 am", 2), clock(minute, 660, "at 11 am", 3)

% "At 1 pm" and "at eleven" are still compared by the dial, and so are "at one" and "at 11 am".
%! given compared(2, 3), clock(dial, 60, "at 1 pm", 2)
%! given clock(minute, 780, "at 1 pm", 2), clock(dial, 660, "at eleven", 3)
%! then clock_order(3, 2), not both_exact(2, 3)

% Three o'clock and nine o'clock may be in either order, and two things at three are in none.
%! given compared(1, 2), clock(dial, 180, "at three", (1; 4)), clock(dial, 540, "at nine", 2)
%! then not clock_order(_, _)

% A clause with both "at one" and "at two" is not before itself.
%! given compared(3, 4), clock(dial, 60, "at one", 3), clock(dial, 120, "at two", 3)
%! then not clock_order(_, _)

% "Ida ate after she swam."
%! given just compared(1, 2), said_before(2, 1), governs(1, 2), conjunction("after", 2), action("swim", 2)
%! then worded_order(2, 1), precedes(2, 1)

% "Before she ate, Ida swam."
%! given just compared(1, 2), said_before(2, 1), governs(2, 1), conjunction("before", 1), action("eat", 1)
%! then worded_order(2, 1), precedes(2, 1)

% The story's own order is read only for a question about order.
%! given said_before(2, 1), governs(1, 2), conjunction("after", 2), action("swim", (2; 3)), subject(ida, (2; 3))
%! given conjunction("once", 3), part(manner, "then", "then", 3), listed(next, "then")
%! then not set_before(_, _), not told_again(_, _), not comes_next(_, _)

% "Ida swam before lunch. She read after lunch." With "before it" and "after it", the two may mean different things.
%! given just compared(1, 2), part(via("before"), "lunch", "their lunch", 1)
%! given just part(via("after"), "lunch", "her lunch", 2)
%! then stated_order(1, 2)
%! unless worded(pronoun, "their lunch", 1)

% "Ida read after lunch. She swam before lunch" may be on the next day.
%! given compared(1, 2), part(via("after"), "lunch", "lunch", 1), part(via("before"), "lunch", "lunch", 2)
%! then not stated_order(_, _)

% "Ida fed the fish. After she fed the fish, ..." tells of one feeding.
%! given just compared(1, 4), action("feed", (2; 3)), subject(ida, (2; 3)), conjunction("after", 3)
%! then told_again(2, 3), not told_again(3, _)

% What comes after the feeding that is told again comes after the first, and likewise what comes before.
%! given just told_again(2, 4), set_before(4, 1), set_before(5, 4)
%! then set_before(2, 1), set_before(5, 2), not set_before(1, _), not set_before(_, 5)

% "The dog barked as soon as the bell rang."
%! given just compared(2, 3), in_sentence(1, (2; 3)), conjunction("as", 3)
%! given just part(manner, "soon", "as soon", 2), modifier("as", "as soon", 2)
%! then precedes(3, 2)

% A clause that has all of "as soon as" doesn't come after itself.
%! given compared(2, 3), in_sentence(1, 2), conjunction("as", 2), part(manner, "soon", "as soon", 2)
%! given modifier("as", "as soon", 2)
%! then not set_before(_, _)

% "By the time Ida woke, Bo had left." That says nothing of a clause further off in the sentence.
%! given in_sentence(1, 5), earlier(5)
%! given just compared(2, 3), in_sentence(1, (2; 3)), earlier(2), part(via("by"), "time", "the time", 3)
%! then set_before(3, 2), not set_before(_, 5)

% Ida painted on Friday. She sang on Tuesday. In between, she sold her car.
%! given clock(weekday, 5, "on Friday", 1), clock(weekday, 2, "on Tuesday", 2)
%! given just compared(1, 3), part(via("in"), "between", "in between", 3)
%! then precedes(3, 1), stated_order(2, 3), not stated_order(1, _)

% "In between" is about the two clauses before it, and not about any others.
%! given compared(1, 5), clock(weekday, 1, "on Monday", 1), clock(weekday, 2, "on Tuesday", 2)
%! given part(via("in"), "between", "in between", 5)
%! then not precedes(_, _)

% "Ida ate. First she washed." That says nothing if both are said to be first.
%! given just compared(1, 2), said_first(2)
%! then precedes(2, 1), not stated_order(1, 2)
%! unless said_first(1)

% "Ida washed. Last of all she ate." That says nothing if both are said to be last.
%! given just compared(1, 2), said_last(2)
%! then stated_order(1, 2)
%! unless said_last(1)

% "At last Ida ate. She slept." What is last so far is not after what is told later.
%! given compared(1, 2), said_last(1)
%! then precedes(1, 2)

% The third event is before the second, which is before the first.
%! given just compared(1, 3), said_before(3, 2), said_before(2, 1)
%! then precedes(3, 1), not stated_order(1, _)

% Two events that are each said to be before the other are in no order, and neither is before itself.
%! given compared(1, 2), said_before(1, 2), said_before(2, 1)
%! then not precedes(_, _), not stated_order(1, 1)

% Events are in the order of telling, but not those of a list, one "in between", or two that go on at once.
%! given just compared(2, 3)
%! then precedes(2, 3), not precedes(3, 2), not unsequenced(_, _)
%! unless unordered(3)
%! unless part(via("in"), "between", "in between", 3)
%! unless alongside(2, 3)
%! unless alongside(3, 2)

% "Ida met the man who sold the farm." The inner clause is in no order, unless a word or a link ties it on.
%! given just compared(2, 3), governs(2, 3)
%! then unsequenced(2, 3)
%! unless conjunction("until", 3)
%! unless link(result, 2, 3)

% "Over the summer Ida sold her car and painted her room" gives no order, unless it says "then" or "before".
%! given just compared(2, 3), in_sentence(1, (2; 3)), timely("the summer", 2)
%! given just part(via("over"), "summer", "the summer", 2), listed(long_span, "summer")
%! then unsequenced(2, 3)
%! unless part(manner, "then", "then", 3)
%! unless conjunction("before", 3)

% "Over the summer Ida swam, sold her car and painted her room" gives none to the last two either.
%! given timely("the summer", 2), part(via("over"), "summer", "the summer", 2), listed(long_span, "summer")
%! given just compared(3, 4), in_sentence(1, (2; 3; 4))
%! then unsequenced(3, 4)

% "Ida sold her car, and painted her room over the summer." The summer is only that of the painting.
%! given compared(2, 3), in_sentence(1, (2; 3)), timely("the summer", 3), part(via("over"), "summer", "the summer", 3)
%! given listed(long_span, "summer")
%! then precedes(2, 3)

% "Ida swam. Then she ate." The word marks what comes next.
%! given just compared(1, 2), part(manner, "then", "Then", 2), listed(next, "then")
%! then comes_next("then", 2), precedes(1, 2)

% "Ida had swum, and she had eaten." Neither is known to be the earlier.
%! given compared(1, 2), earlier(1; 2)
%! then not precedes(_, _)

% "Ida had swum. She ate." A clause that looks back is before only what it is compared with.
%! given compared(2, 3), earlier(2; 4)
%! then precedes(2, 3), not precedes(3, 2), not looks_back(4)

% "Ida ate. She had swum", and the story's own words put the meal first.
%! given compared(1, 2), earlier(2), said_before(1, 2)
%! then precedes(1, 2), not precedes(2, 1)

% One thing is in 2016 and the other in some June. Their months can't be compared, unless the other is in 2016 too.
%! given just compared(3, 5), clock(year, 2016, "in 2016", 3), clock(month, 6, "in June", 5)
%! then differ_above(2, 3, 5), differ_above(2, 5, 3)
%! unless clock(year, 2016, "that year", 5)

% Both things are timed to the minute.
%! given just compared(2, 3), clock(minute, 60, "at 1 am", 2), clock(minute, 660, "at 11 am", 3)
%! then both_exact(2, 3)

% A clause with a time of its own is dated apart.
%! given just compared(2, 3), clock(month, 6, "in June", 3)
%! then dated_apart(3)

% A Monday that is told after a Saturday is two days on, unless it had already happened.
%! given just compared(4, 5), clock(weekday, 6, "on Saturday", 4), clock(weekday, 1, "on Monday", 5)
%! then next_round(3, 2, 4, 5)
%! unless earlier(5)

% The second member of a list is in no order with the first.
%! given just compared(2, 3), unordered(3)
%! then unsequenced(2, 3), not unsequenced(3, 2)

% "Ida sang while Bo cooked." Neither is before the other.
%! given just compared(2, 3), alongside(2, 3)
%! then unsequenced(2, 3), unsequenced(3, 2)

% The order of telling counts only where the story states none, in either direction.
%! given just compared(1, 2)
%! then told_sooner(1, 2), not clocked(_, _)
%! unless said_before(1, 2)
%! unless said_before(2, 1)
