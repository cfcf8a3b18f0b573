% Examples for sense/negatives.lp.

% A ladle is a spoon, so it might help with whatever a spoon is for.
%! given just tool_for("ladle", "serve soup"), is_a("ladle", "spoon"), used_for("spoon", "eat jelly")
%! then could_help("ladle", "eat jelly")

% A hatchet might help to chop onions, since its kin the axe is for chopping.
%! given just tool_for("hatchet", "split logs"), kindred("hatchet", "axe"), used_for("axe", "chop")
%! given just goal_parts("chop onions", "chop", "onions")
%! then could_help("hatchet", "chop onions")

% A mallet might help to pull nails, since its kin the hammer does something to a nail.
%! given just tool_for("mallet", "drive pegs"), kindred("mallet", "hammer"), used_for("hammer", "hit nail")
%! given just verb_object("hit nail", "hit", "nail"), singular_form(("nail"; "nails"), "nail")
%! given just goal_parts("pull nails", "pull", "nails")
%! then could_help("mallet", "pull nails")

% A mug might help to wash cups, since it is a cup.
%! given tool_for("mug", "drink tea"), goal_parts("wash cups", "wash", "cups"), singular_form("cups", "cup")
%! given just kindred("mug", "cup"), singular_form("cup", "cup")
%! then could_help("mug", "wash cups")

% A spade might do whatever its kin the shovel does.
%! given just tool_for("spade", "dig holes"), tool_for("shovel", "clear snow"), kindred("spade", "shovel")
%! then could_help("spade", "clear snow")

% A rake and a broom both gather leaves, so the rake might sweep floors too.
%! given just tool_for(("rake"; "broom"), "gather leaves"), tool_for("broom", "sweep floors")
%! then could_help("rake", "sweep floors")

% A chisel and a plane are of one narrow kind, unless that kind is broad or near the top of WordNet.
%! given just tool_for("chisel", "carve wood"), tool_for("plane", "smooth boards")
%! given just word_kind(("chisel"; "plane"), edge_tool), sense_field(edge_tool, "artifact")
%! then could_help("chisel", "smooth boards"), could_help("plane", "carve wood")
%! unless broad_kind(edge_tool)
%! unless sense_parent(edge_tool, "entity.n.01")

% The top of WordNet is its first seven levels, down to "implement". A tool is the eighth.
%! given sense_parent(physical, "entity.n.01"), sense_parent(object, physical), sense_parent(whole, object)
%! given sense_parent(artifact, whole), sense_parent(instrumentality, artifact)
%! given sense_parent(implement, instrumentality), sense_parent(tool, implement)
%! given sense_field((implement; tool), "artifact")
%! then narrow_kind(tool), not narrow_kind(implement)

% A pen can stand in for a pencil, and chalk is of their sort, so it might help too.
%! given just alike_for("pen", "pencil", "write"), same_sort("chalk", "pen"), tool_for("chalk", "mark cloth")
%! then could_help("chalk", "write")

% For a bare verb such as "write", any tool of the pen's family might help. For a goal with an object, it would not.
%! given just alike_for("pen", "pencil", "write"), thing_family(("pen"; "paper"), stationery)
%! given just tool_for("paper", "wrap gifts")
%! then could_help("paper", "write")
%! unless verb_object("write", "write", "letters")

% A brush is for drawing lines, so it might help to draw.
%! given just alike_for("pen", "pencil", "draw"), kin_verb("brush", "draw")
%! then could_help("brush", "draw")

% One can sit on a bag as well as on a chair.
%! given just alike_for("chair", "stool", "sit"), of_sort("chair", seat, "seat.n.03")
%! given just of_sort("bag", holder, "bag.n.01")
%! then could_help("bag", "sit")
