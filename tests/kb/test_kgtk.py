"""KGTK edge files as the specification has them. In these texts, two spaces stand for a tab."""

import tracemalloc

import pytest

from kb.readers import GraphFile, read_rows
from reasoner.errors import InputError

MILK = {("milk", "at_location", "fridge")}
LIFTED = "node1  label  node2  node1;label  node2;label\n"
PLAIN = "node1  label  node2\n"
LABELS = "Q8495  label  'milk'@en\nQ37828  label  'fridge'@en\n"


@pytest.fixture
def kgtk(graph_of):
    return lambda text: graph_of(text.replace("  ", "\t"), "graph.tsv")


@pytest.mark.parametrize(
    "text",
    [
        'node1  relation  node2  node1;label  node2;label\nQ1  /r/AtLocation  Q2  "milk"  "fridge"\n',
        f"{PLAIN}{LABELS}Q8495  AtLocation  Q37828\n",
        f"{PLAIN}Q8495  AtLocation  Q37828\n{LABELS}",
        f"{PLAIN}Q8495  AtLocation  Q37828\n{LABELS}".replace("\n", "\r"),
        f"ID  from  relationship  to\ne1  Q8495  AtLocation  Q37828\n  {LABELS.replace('Q37', '  Q37')}",
        f"subject  predicate  object\nQ8495  P1  Q37828\n{LABELS}P1  label  'located in'@en\nP1  alias  'in'@en\n",
        f"{PLAIN}Q8495  label  'Milch'@de|\"moo\"|'pinta'@en-GB\nQ8495  AtLocation  Q37828\n{LABELS}",
        f'{PLAIN}ex:a  ex:atLocation  ex:fridge\nex:a  rdfs:label  "juice"\nex:a  skos:prefLabel  "milk"\n',
        "node2  predicate  node1\nfridge  AtLocation  milk\n  AtLocation  jam\njar  AtLocation  \n",
        f"{LIFTED}/c/en/milk  /r/AtLocation  /c/en/fridge/n    \n",
        f'{LIFTED}/c/en/milk  /r/AtLocation  Q37828  ""  \nQ37828  label  "fridge"    \n',
        f"{LIFTED[:-1]}  label;label\nQ1  P276  Q2  'lait'@fr|'milk'@en  \"fridge\"  'located in'@en\n",
        f'# made today\n{PLAIN}\n#jam  AtLocation  jar\n \n\'milk\'@en  AtLocation  """fridge"""\n{PLAIN}',
        f"{PLAIN}milk  AtLocation  'frigo'@fr|'fridge'@en|/c/de/kühlschrank\n",
    ],
)
def test_every_way_to_write_an_edge(kgtk, statements, text):
    graph = kgtk(text)
    assert statements(graph) == MILK
    assert not graph.summary().unknown_relations


@pytest.mark.parametrize(
    ("cell", "label"),
    [
        (r"'baker\'s caf\u00e9'@en", "baker's café"),
        (r'"a\|b\t\"c\" \\"', 'a|b "c" \\'),
        ('"a|b"', "a|b"),
        (r'"\ud83e\udd5b jug \ud83e"', "🥛 jug \ufffd"),
        ("wn:ice_box.n.01", "ice box"),
    ],
)
def test_strings_and_symbols(kgtk, statements, cell, label):
    assert statements(kgtk(f"{PLAIN}milk  AtLocation  {cell}\n")) == {("milk", "at_location", label)}


def test_a_list_gives_an_edge_for_each_member(kgtk):
    edges = kgtk(f"id  {PLAIN}e  milk|jam  AtLocation  fridge|shop\n").edges("at_location")
    assert sorted((edge.id, edge.head, edge.tail) for edge in edges) == [
        ("e", "milk", "fridge"), ("e#2", "milk", "shop"), ("e#3", "jam", "fridge"), ("e#4", "jam", "shop")
    ]  # fmt: skip


def test_each_row_that_is_left_out_is_counted(kgtk):
    rows = "Q8495  AtLocation  Q37828\nQ5  IsA  food\nQ6  IsA  food\nQ6  label  'Brot'@de\njam  IsA  \njam  P9  jar\n"
    summary = kgtk(PLAIN + rows + LABELS).summary()
    assert summary.drops == {"unused relation": 3, "no label": 1, "not English": 1, "blank": 1, "unknown relation": 1}
    assert summary.unknown_relations == {"P9": 1}


def test_a_tab_inside_a_node_is_an_error(kgtk):
    with pytest.raises(InputError, match="tsv:2: error: this row has 4 fields"):
        kgtk(f"{PLAIN}milk  AtLocation  ice  box\n")


@pytest.mark.parametrize(
    "text", ["node1,label,node2\nQ1,label,milk\n", '"node1"  "label"  "node2"\n"Q1"  "label"  "a"']
)
def test_label_edges_that_were_saved_as_csv_are_an_error(kgtk, text):
    with pytest.raises(InputError, match="tsv:2: error: this is a KGTK label edge"):
        kgtk(text)


def test_a_typed_table_with_these_column_names_keeps_its_types(kgtk):
    graph = kgtk("subject  predicate  object  subject_type\nmouse  AtLocation  desk  item\n")
    assert graph.concept("mouse").types == {"item"}


def test_labels_and_the_rows_that_wait_for_them_are_not_held_in_memory(write):
    rows = (f"Q{n}\tIsA\tfood\nQ{n}\tlabel\t'{'x' * 4000} {n}'@en\n" for n in range(2000))
    file = GraphFile(write("big.tsv.gz", "node1\tlabel\tnode2\n" + "".join(rows)), "big")
    tracemalloc.start()
    try:
        first = next(read_rows(file))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert first[1].endswith("x 0")
    assert peak < 4_000_000
