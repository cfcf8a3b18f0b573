% Examples for theories/movement.lp.

% The key is put in the box, and is still there at a later event, unless it is taken just then.
%! given just holds(put(ida, key, box), 1), event(3)
%! then situated(key, box, (1; 3))
%! unless holds(take(bo, key), 3)

% The key is put in the box, which is in the hall. So the key gets to the hall.
%! given just comes_to(key, box, 2), situated(box, hall, 2)
%! then reaches(key, hall, 2), not reaches(box, _, _)

% The key is in the box, and the box is taken to the loft. So the key gets to the loft.
%! given just situated(key, box, 2), comes_to(box, loft, 2)
%! then reaches(key, loft, 2), not reaches(key, box, _)
