from hypothesis import given
from hypothesis import strategies as st

from reasoner.components import components

NODES = st.integers(0, 7)


@given(st.dictionaries(NODES, st.lists(NODES, max_size=3)))
def test_two_nodes_share_a_component_if_each_leads_to_the_other(edges):
    found = components(edges)
    reached = {node: {node} for node in found}
    for _ in found:
        reached = {node: own.union(*(edges.get(each, ()) for each in own)) for node, own in reached.items()}
    assert set(found) == set(edges).union(*edges.values())
    for one in found:
        assert {other for other in found if found[other] == found[one]} == {
            o for o in reached[one] if one in reached[o]
        }
