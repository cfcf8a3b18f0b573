% Which questions may be asked of a plot. The first of the cast is lead(1, Person), and key_prop/1 stays to the end.
%
%   askable(Kind, Question)     it may be asked. The rows of a kind have that as their `type`.
%   order(Question, N)          it goes through so many minds
%   chained(Question)           it can have any number of hops
%   lasts(Question)             other scenes may follow those that make its answer
%   open_in(Question, N)        in so many pairs of a hundred, the twin's answer is `unknown` or `nobody`
%   cast_of(Question, N)        it needs so many people to be worth asking
%   lead_away(Question, When)   the lead starts outside the main room: `always`, or `if_open`
%   no_occasion(Question)       the story tells of no occasion
%   choices(Question, Sort)     its options are the story's people, boxes, goals or times, or the numbers of people
%   choice(Question, N, Word)   it has these options besides

askable(where, where_is(Prop); who, who_holds(Prop); when, last_moved(Prop)) :- key_prop(Prop).
askable(when, last_came(Person, Room); why, why_came(Person, Room)) :- lead(1, Person), main_room(Room).
askable(how_many, head_count(Room)) :- main_room(Room).
askable(feels, mood_of(Person)) :- lead(1, Person).
askable(believes, Question) :- view_of(Question, _, _).
askable(what_if, what_if(Question)) :- askable(where, Question).
askable(what_if, what_if(Question)) :- view_of(Question, 1..2, _).
askable(flawed, flawed).

view_of(believes(A, Prop), 1, view(real, A)) :- key_prop(Prop), lead(1, A).
view_of(believes(A, B, Prop), 2, view(View, B)) :- view_of(believes(A, Prop), _, View), lead(2, B).
view_of(believes(A, B, C, Prop), 3, view(View, C)) :- view_of(believes(A, B, Prop), _, View), lead(3, C).
view_of(believes(A, B, C, D, Prop), 4, view(View, D)) :- view_of(believes(A, B, C, Prop), _, View), lead(4, D).
order((Question; what_if(Question)), Order) :- view_of(Question, Order, _).

chained(Question) :- askable((where; believes), Question).
chained(what_if(Question)) :- askable(where, Question).
lasts(Question) :- askable((where; when; believes; flawed), Question).

% An open answer must be about as likely as any other that the story names, or the words alone would do to guess by.
open_in(Question, 20) :- askable(where, Question).
open_in(Question, 90) :- askable(who, Question).
open_in(Question, 75) :- askable(why, Question).
open_in(Question, 85) :- askable(feels, Question).
open_in(Question, 90) :- view_of(Question, 1, _), three_or_more.
three_or_more :- lead(3, Person), not lead(1, Person).

cast_of(Question, Order) :- order(Question, Order).
cast_of(Question, 3) :- askable((feels; why), Question).
lead_away(Question, always) :- askable((why; how_many), Question).
lead_away(last_came(Person, Room), always) :- askable(when, last_came(Person, Room)).
lead_away(Question, if_open) :- askable(believes, Question).
% An occasion would be a reason for anyone to come.
no_occasion(Question) :- askable(why, Question).

choices(Question, box) :- askable((where; believes; what_if), Question).
choices(Question, person) :- askable(who, Question).
choices(Question, goal) :- askable(why, Question).
choices(Question, time) :- askable(when, Question).
choices(Question, number) :- askable(how_many, Question).
choice(Question, 1, nobody) :- askable(who, Question).
choice(Question, N, Word) :-
    askable(feels, Question), (N, Word) = ((1, grateful); (2, happy); (3, disappointed); (4, angry); (5, guilty)).
choice(flawed, 1, yes; flawed, 2, no).

% A question is of one kind, has options, and goes through one number of minds.
%! never askable(Kind, Question), askable(Other, Question), Kind != Other
%! never askable(_, Question), not choices(Question, _), not choice(Question, _, _)
%! never order(Question, N), order(Question, Other), N != Other

% With Ida and Bo, one may ask where she thinks he thinks the whisk is, which takes both of them.
%! given just key_prop(whisk), lead(1, ida), lead(2, bo)
%! then askable(believes, believes(ida, bo, whisk)), cast_of(believes(ida, bo, whisk), 2)
