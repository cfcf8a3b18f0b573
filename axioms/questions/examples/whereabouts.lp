% Examples for questions/whereabouts.lp.

% The key is in the box, which is somewhere that a thing can be. A person who holds it is not.
%! given just asked(where(key)), comes_to(key, box, 1), noun("box", box), ends_within(key, box)
%! then lies_in(key, box)
%! unless agent(box)

% The key is in the box, which is in the hall. The box is nearer than the hall, and nothing is nearer than the box.
%! given just lies_in(key, (box; hall)), ends_within(box, hall)
%! then nearer(key, hall), not nearer(key, box)

% The key is put in the box. That is where it is last seen, unless it has slipped away or its moves are dated.
%! given last_known(place(key), in(box), 2, end)
%! given just asked(where(key)), lies_in(key, box)
%! then last_seen(key, box, 2), not last_seen(_, _, 0)
%! unless slips_to(key, mat, 3)
%! unless by_the_clock(key)

% The key is put in the box, and the story goes on to another sentence, unless so much time passes that it lapses.
%! given just last_known(place(key), in(box), 3, end), in_sentence(1, 3), in_sentence(2, 4)
%! then goes_on(key, 3)
%! unless lapsed(place(key), end)

% The key has been in the box since the third clause, and the story has gone on since.
%! given goes_on(key, 3)
%! given just asked(where(key)), last_known(place(key), in(box), 3, end)
%! then left_since(key, 3)

% The key rolls behind the box. It is otherwise if it pushes something, rolled earlier, or the timeline follows it.
%! given asked(where(key)), subject(key, 2), occurs(2), going(2), oblique("behind", box, 2), kind(thing, box)
%! given last_known(place(key), in(hall), 1, end), sets(place(key), in(hall), 1)
%! then finds(beside("behind", box), 0), not finds(box, _)
%! unless object(marble, 2)
%! unless earlier(2)
%! unless sets(place(key), by(box), 2)
%! unless agent(box)

% The ball rolls under the bed and then into the box, past the door. It ends in the box.
%! given asked(where(ball)), subject(ball, (2; 3)), occurs((2; 3)), going((2; 3)), kind(thing, (bed; box; door))
%! given last_known(place(ball), in(hall), 1, end), oblique("under", bed, 2), oblique("past", door, 3)
%! given just oblique("into", box, 3)
%! then finds(box, 0), not finds((bed; door), _), not finds(beside(_, _), _)

% The ball rolls under the bed, and is then put in the box. So it doesn't stay under the bed.
%! given slips(ball, bed, 2)
%! given just sets(place(ball), in(box), 3)
%! then not slips_to(ball, _, _)

% The key is put in a bag, which is then carried to the hall. The hall is no news if the bag is just found to be there.
%! given just asked(where(key)), lies_in(key, hall), kind(place, hall), last_known(place(key), in(bag), 2, end)
%! given just reaches(key, hall, 3)
%! then finds(hall, 1)
%! unless fits_in(bag, hall, 3)
%! unless slips_to(key, mat, 4)

% The key is in the hall, and is then put in a bag there. The hall is not added to the answer.
%! given asked(where(key)), lies_in(key, hall), kind(place, hall), last_known(place(key), in(bag), 2, end)
%! given reaches(key, hall, (1; 2))
%! then not finds(hall, 1)

% Ida was carrying the ball, but it has rolled away.
%! given asked(where(ball)), carries(ida, ball)
%! given just slips_to(ball, bed, 3)
%! then not finds(held_by(_), _)

% Is the key in the box? It is.
%! given just asked(is_in(key, box)), lies_in(key, box)
%! then finds(yes, 0)

% Is Ida in the hall? She has left it.
%! given just asked(is_in(ida, hall)), ends_outside(ida, hall)
%! then finds(no, 0)

% Is the key in the box? It was, but Ida has it now. Of a room, or once the key has a place, that would not settle it.
%! given just asked(is_in(key, box)), comes_to(key, box, 1), ends_at(key, ida), agent(ida)
%! then finds(no, 0)
%! unless stop(box)
%! unless placed(key)

% Is the key in the house? It is in the hall, which may be in there, but not if that is a dwelling or a land of its own.
%! given just asked(is_in(key, house)), lies_in(key, hall), kind(dwelling, house)
%! then may_hold(house, hall), not finds(no, _)
%! unless kind(dwelling, hall)
%! unless kind(territory, hall)
%! unless stop(house)

% Is the key in the yard? It is in the box, which may be there, unless the box is a place or is known to be in one.
%! given just asked(is_in(key, yard)), lies_in(key, box), kind(place, yard)
%! then may_hold(yard, box), not finds(no, _)
%! unless stop(box)
%! unless kind(place, box)
%! unless ends_at(box, cellar)

% Is Ida in the kitchen? She is in the house, so she may be, unless people are told of as going to the kitchen.
%! given just asked(is_in(ida, kitchen)), lies_in(ida, house), kind(room, kitchen), kind(dwelling, house)
%! then may_hold(kitchen, house), not finds(no, _)
%! unless stop(kitchen)

% Ida goes into the hall, so it is somewhere that people go.
%! given just becomes(place(ida), in(hall), 1), agent(ida)
%! then stop(hall)

% The key has been in the bag, and comes to the box. So the box is compared with the bag, and not with the hall.
%! given just arrival(key, box, 3), stop(hall), comes_to(key, bag, 1), noun("bag", bag)
%! then mismatched(box, hall)
%! unless stop(box)
%! unless kind(place, box)
%! unless stop(bag)

% The box is the only holder that the key has had. So before the box, it was in the hall.
%! given asked(where_before(key, box)), reaches(key, hall, 1), reaches(key, box, 3), comes_to(key, box, 3)
%! given site((hall; box)), stop(hall)
%! then finds(hall, 0), not mismatched(box, _)

% The key comes to the hall, where people go. That is not compared with the box, unless the box is such a place too.
%! given just arrival(key, hall, 3), stop(hall), site(box)
%! then mismatched(hall, box)
%! unless stop(box)
%! unless kind(place, box)

% The key is in the box, and then carried to the yard and the hall. Before the hall it was in the yard.
%! given asked(where_before(key, hall)), site((yard; box)), stop((yard; hall))
%! given reaches(key, yard, 1), reaches(key, box, 2), reaches(key, hall, 3)
%! then finds(yard, 0), not finds(box, _)

% Ida goes to the yard, the hall, the shed, the hall again and the barn. Her last time in the hall is meant.
%! given reaches(ida, yard, 1), reaches(ida, hall, 2), reaches(ida, shed, 3), reaches(ida, barn, 5)
%! given site((yard; hall; shed; barn))
%! given just asked(where_before(ida, hall)), reaches(ida, hall, 4)
%! then finds(shed, 0), not finds((yard; hall; barn), _), not arrival(ida, hall, 2)
%! unless by_the_clock(ida)

% The key was in the bag, and is now in the box in the hall. Where was it before?
%! given site(bag), reaches(key, bag, 1), lies_in(key, hall), reaches(key, hall, 2), ends_within(box, hall)
%! given just asked(where_earlier(key)), lies_in(key, box), reaches(key, box, 3)
%! then finds(bag, 0), arrival(key, box, 3), not arrival(key, hall, _)

% Ida has the key, so the question is where it was before she got it, unless it has a place.
%! given just asked(where_earlier(key)), last_known(place(key), with(ida), 3, end)
%! then arrival(key, ida, 3)
%! unless placed(key)

% The key is in the yard, and then comes to the box. It has not left the yard if the box is there too.
%! given just arrival(key, box, 3), reaches(key, yard, 1), site(yard)
%! then earlier_stop(key, yard, 1)
%! unless reaches(key, yard, 3)

% The key was in a bag in the yard, and then came to the hall. The bag is the nearer of the two.
%! given earlier_stop(key, (bag; yard), 2)
%! given just comes_to(bag, yard, 1)
%! then finds(bag, 0), not finds(yard, _)

% The key was in the yard. Ida takes it from the shelf to the box, so just before the box it was on the shelf.
%! given earlier_stop(key, yard, 1), preceded(place(key), in(box), 3)
%! given just arrival(key, box, 3), preceded(place(key), on(shelf), 3)
%! then finds(shelf, 0), not finds((yard; box), _)

% Ida goes to the hall. That is a visit if it can happen, and her whereabouts are asked.
%! given just asked(where(ida)), sets(place(ida), in(hall), 2)
%! then visit(ida, hall, 2)
%! unless faulty(2)

% Ida's second visit is said to come before her first, so the clock orders them.
%! given just visit(ida, hall, 1), visit(ida, yard, 2), stated_order(2, 1)
%! then by_the_clock(ida)

% Ida's visits are said to come in the order in which they are told, so the clock is not needed.
%! given visit(ida, hall, 1), visit(ida, yard, 2), stated_order(1, 2)
%! then not by_the_clock(_)

% Ida goes to the hall on Monday, and to the yard on Friday. Two dated visits are compared.
%! given just visit(ida, hall, 2), visit(ida, yard, 3), clock(day, 1, "Monday", 2), clock(day, 5, "Friday", 3)
%! then compared(2, 3)

% Where did Ida go after the hall? Her visits are compared even without dates.
%! given just asked(where_after(ida, hall)), visit(ida, hall, 2), visit(ida, yard, 3)
%! then compared(2, 3)

% Ida goes to the hall, the yard and the shed. After the hall she was in the yard.
%! given visit(ida, shed, 3), precedes((1; 2), 3)
%! given just asked(where_after(ida, hall)), visit(ida, hall, 1), visit(ida, yard, 2), precedes(1, 2)
%! then finds(yard, 1), not finds(shed, _), not finds(_, 0)

% Ida goes to the hall, eats, and goes to the yard. The meal is no stop on her way.
%! given visit(ida, hall, 1), visit(ida, yard, 3), precedes(1, (2; 3)), precedes(2, 3)
%! then leg(ida, hall, yard, 1, 3)

% Ida is in the hall on two days running, which is no move.
%! given visit(ida, hall, (1; 2)), precedes(1, 2)
%! then not leg(_, _, _, _, _)

% By the clock, Ida goes from the yard to the hall, and later from the shed to the hall. The later time is meant.
%! given leg(ida, yard, hall, 3, 4), precedes(4, 2)
%! given just asked(where_before(ida, hall)), by_the_clock(ida), leg(ida, shed, hall, 1, 2)
%! then finds(shed, 0), not finds((yard; hall), _)

% By the clock, Ida goes from the yard to the hall. So she is in the hall, unless something comes after that.
%! given just asked(where(ida)), by_the_clock(ida), leg(ida, yard, hall, 2, 1)
%! then finds(hall, 0)
%! unless precedes(1, 3)

% What is in the hall? The box is, and a person is no answer to that.
%! given ends_at(ida, hall), kind(human, ida), last_known(place(ida), in(hall), 1, end)
%! given just asked(contents(what, hall)), ends_at(box, hall), last_known(place(box), in(hall), 2, end)
%! then finds(box, 2), not finds(ida, _)

% Who is in the hall?
%! given just asked(contents(who, hall)), ends_within(ida, hall), agent(ida), last_known(place(ida), in(hall), 2, end)
%! then finds(ida, 2)

% Ida moves the key at noon. That is its last move, unless it can't happen or is told in looking back.
%! given sets(place(key), in(bag), 1), sets(place(key), in(box), 2)
%! given just asked(last_moved(key)), mover(ida, key, 2), timed_at(noon, 2)
%! then finds(noon, 0), not moved_later(_, _)
%! unless faulty(2)
%! unless earlier(2)

% Ida moves the key at noon, and it is later moved again.
%! given just move_of(key, 2), sets(place(key), in(hall), 3)
%! then moved_later(key, 2)

% "At noon Ida came in and moved the key, and at dusk she left." The move is at noon, unless it has a time of its own.
%! given timed_at(dusk, 4), in_sentence(1, 4)
%! given just move_of(key, 3), in_sentence(1, (2; 3)), timed_at(noon, 2)
%! then time_of(noon, 3), not time_of(dusk, _)
%! unless timed_at(teatime, 3)

% How many people are in the hall? A character who is there counts as one, unless that is several people.
%! given just asked(head_count(hall)), character(staff), kind(human, staff), ends_within(staff, hall)
%! then head(1, staff), not uncounted_head
%! unless plural(staff)

% Ida has gone off the scene, so she is not in the hall.
%! given just asked(head_count(hall)), one_of_cast(ida), ends_outside(ida, scene)
%! then head(0, ida)

% Ida is in the yard, and so not in the hall, unless she is in both or the one may hold the other.
%! given just asked(head_count(hall)), one_of_cast(ida), ends_within(ida, yard), stop(yard)
%! then head(0, ida)
%! unless ends_within(ida, hall)
%! unless overlaps(hall, yard)

% Ida is on the scene, which may be the hall. So she can't be counted.
%! given asked(head_count(hall)), one_of_cast(ida), ends_within(ida, scene), stop((hall; scene))
%! then uncounted_head, not finds(_, _)

% The hall may be in the house.
%! given just asked(head_count(hall)), stop(house), kind(dwelling, house)
%! then overlaps(hall, house)

% The key is in the box, and the story doesn't say since when. That Ida is carrying it in there adds nothing.
%! given carries(ida, key)
%! given just asked(where(key)), lies_in(key, box)
%! then finds(box, 0), not finds(held_by(_), _)

% Is the key in the yard? It is in a box in the hall, so no.
%! given lies_in(key, box), ends_within(box, hall), ends_at(box, hall), kind(place, (yard; hall)), lies_in(key, hall)
%! given just asked(is_in(key, yard))
%! then finds(no, 0)
