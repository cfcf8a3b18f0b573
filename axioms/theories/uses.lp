% What things are good for, by the graph.
%
% Reads the graph's used_for/2, capable_of/2, used_to/3, able_to/3, is_a/2 and synonym/2.
% Defines serves/2, and might_serve/2 and might_do/3: the search that a "no" must survive.

%! phrase not might_serve(Thing, Purpose): the graph has no way {to Purpose} with {a Thing}, or with a synonym or supertype
%! phrase not might_do(Thing, Verb, Object): the graph has no way to {Verb} {a Object} with {a Thing}, or with a synonym or supertype

%! axiom serving
%! text {a Thing} {Thing serves/serve} {to Purpose}. ||
serves(Thing, Purpose) :- used_for(Thing, Purpose).
%! also
%! text {a Thing} {Thing serves/serve} {to Purpose}. ||
serves(Thing, Purpose) :- capable_of(Thing, Purpose).

%! text What is true of {a Kin} may be true of {a Thing}.
takes_after(Thing, Kin) :- is_a(Thing, Kin).
%! text What is true of {a Kin} may be true of {a Thing}.
takes_after(Thing, Kin) :- synonym(Thing, Kin).

%! axiom might_serve
%! text {a Thing} might serve {to Purpose}.
might_serve(Thing, Purpose) :- serves(Thing, Purpose).
%! also
%! text Like {a Kin}, {a Thing} might serve {to Purpose}.
might_serve(Thing, Purpose) :- takes_after(Thing, Kin), serves(Kin, Purpose).

%! axiom might_do
%! text {a Thing} might {Verb} {a Object}.
might_do(Thing, Verb, Object) :- used_to(Thing, Verb, Object).
%! also
%! text {a Thing} might {Verb} {a Object}.
might_do(Thing, Verb, Object) :- able_to(Thing, Verb, Object).
%! also
%! text Like {a Kin}, {a Thing} might {Verb} {a Object}.
might_do(Thing, Verb, Object) :- takes_after(Thing, Kin), might_do(Kin, Verb, Object).

%! never serves(Thing, Purpose), not might_serve(Thing, Purpose)

%! given just used_for(pen, write)
%! then might_serve(pen, write)
%! given just is_a(quill, pen), capable_of(pen, write)
%! then might_serve(quill, write), not serves(quill, _)
%! given just synonym(cooker, oven), used_to(oven, bake, bread)
%! then might_do(cooker, bake, bread)
%! given just able_to(saw, cut, wood)
%! then might_do(saw, cut, wood)
%! given is_a(quill, pen), used_for(quill, tickle), used_to(quill, tickle, feet)
%! then not might_serve(pen, _), not might_do(pen, _, _)
