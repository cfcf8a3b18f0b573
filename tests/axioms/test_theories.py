"""Each axiom has a story in which it fires, and a near miss, made by one change, in which it doesn't."""

import pytest

from axioms.library import Library
from reasoner.loading import load_text
from reasoner.solver import Solver

THEORIES = Library().theories
TABLE_1 = "7.1 14.8 15.6 15.9 15.10 18.9 22.1 22.2 26.1 26.8 26.9 28.21 28.22 28.37 28.38 49.67"

EXPECTS = "believe(ida,at_time(rain,2),1)."
SHED = "agent(ida). holds(at(ida,shed),0). holds(at(saw,shed),0)."
WINTER = "cause(frost,ice). cause(ice,skate)."

# axiom, the story, what follows, and the change that makes the near miss
CASES = [
    (
        "7.1",
        "trait(mug,role(vessel,drink)). trait(cup,role(vessel,drink)).",
        "substitutes(cup,mug,drink)",
        ("cup,role(vessel", "cup,role(cover"),
    ),
    ("14.8", "change(melt,non(wet),wet).", "change_to(melt,wet)", ("non(wet)", "cold")),
    (
        "14.8",
        "change(melt,solid,liquid). inconsistent(solid,liquid).",
        "change_to(melt,liquid)",
        ("inconsistent(solid", "inconsistent(gas"),
    ),
    ("15.6", SHED, "can_cause(ida,use(ida,saw),0)", ("agent(ida).", "agent(ida). unable(ida,0).")),
    ("15.9", "change_to(melt,state(ice,liquid)).", "object_of(ice,melt)", ("state(ice", "state(wax")),
    ("15.9", "change_to(fall,at(cup,floor)).", "object_of(cup,fall)", ("cup,floor", "floor,cup")),
    (
        "15.9",
        "last_subevent(spill,fall). change_to(fall,at(cup,floor)).",
        "object_of(cup,spill)",
        ("spill,fall", "spill,nudge"),
    ),
    ("15.10", f"{SHED} cause(use(ida,saw),felling).", "instrument_of(saw,felling,0)", ("saw,shed", "saw,loft")),
    (
        "18.9",
        "at_location(jam,jar). at_location(jar,larder).",
        "can_be_within(jam,jar,larder)",
        ("jar,larder", "larder,jar"),
    ),
    ("18.9", "at_location(jam,jar).", "can_be_at(jam,jar)", ("jam,jar", "jar,jam")),
    ("22.1", "trait(coal,black). trait(ink,black).", "similar_in_that(coal,ink,black)", ("ink,black", "ink,blue")),
    ("22.2", "trait(coal,black). lacks(snow,black).", "different_in_that(coal,snow,black)", ("lacks(snow,black).", "")),
    ("26.1", EXPECTS, "expect(ida,rain,1,2)", ("2),1", "2),3")),
    ("26.8", f"{EXPECTS} holds(rain,2).", "expectation_confirmed(ida,rain,1,2)", ("holds(rain,2)", "holds(rain,3)")),
    ("26.9", f"{EXPECTS} -holds(rain,2).", "expectation_violated(ida,rain,1,2)", ("-holds(rain,2).", "")),
    ("28.21", "goal(ida,rest,1). holds(rest,4).", "achieved(ida,rest,1,4)", ("rest,1", "rest,5")),
    ("28.22", "goal(ida,rest,1). -holds(rest,4).", "unachieved(ida,rest,1,4)", ("-holds", "holds")),
    ("28.37", "goal(ida,harvest,1). cause(rain,harvest).", "good_for(rain,ida,1)", ("goal(ida", "goal(bo")),
    ("28.38", "goal(ida,picnic,1). cause(rain,non(picnic)).", "bad_for(rain,ida,1)", ("non(picnic)", "picnic")),
    ("28.38", "goal(ida,non(flood),1). cause(rain,flood).", "bad_for(rain,ida,1)", ("non(flood)", "flood")),
    (
        "49.67",
        f"{EXPECTS} -holds(rain,2). goal(ida,harvest,1). cause(rain,harvest).",
        "disappointed(ida,rain,2)",
        ("goal(ida,harvest,1).", ""),
    ),
    ("negation", "goal(ida,non(rain),1). -holds(rain,2).", "holds(non(rain),2)", ("-holds", "holds")),
    ("negation", "believe(ida,at_time(non(rain),2),1). holds(rain,2).", "-holds(non(rain),2)", ("holds(rain,2).", "")),
    (
        "familiar_places",
        f"{SHED} can_be_within(rust,saw,shed).",
        "believe(ida,at_time(at(rust,saw),1),0)",
        ("ida,shed", "ida,yard"),
    ),
    ("wanting", "wants_to(ida,swim,3).", "goal(ida,does(ida,swim),3)", ("swim", "run")),
    (
        "within_reach",
        f"{SHED} goal(ida,has(ida,blade),0).",
        "contributes(at(blade,saw),has(ida,blade))",
        ("saw,shed", "saw,loft"),
    ),
    ("purpose", "used_for(mug,drink).", "trait(mug,role(means,drink))", ("used_for", "capable_of")),
    (
        "acting_on",
        "instrument_of(sun,do(melt,ice),0).",
        "change(do(melt,ice),non(state(ice,affected(melt))),state(ice,affected(melt)))",
        ("ice", "wax"),
    ),
    ("contribution", WINTER, "contributes(ice,skate)", ("ice,skate", "skate,ice")),
    ("contribution", WINTER, "contributes(frost,skate)", ("frost,ice", "frost,rime")),
    ("tool_use", "agent(ida). used_to(saw,cut,wood).", "cause(use(ida,saw),do(cut,wood))", ("agent(ida).", "")),
    ("tool_use", "agent(ida). able_to(saw,cut,wood).", "cause(use(ida,saw),do(cut,wood))", ("wood", "cake")),
]


def ask(story, atom, rules=THEORIES):
    return Solver(rules + load_text(story)).ask(atom)


@pytest.mark.parametrize(("axiom", "story", "atom", "change"), CASES, ids=[case[0] for case in CASES])
def test_an_axiom_fires_and_nearly_does(axiom, story, atom, change):
    verdict = ask(story, atom)
    assert (verdict.answer, verdict.proof[-1].axiom) == ("yes", axiom)
    assert ask(story, atom, THEORIES.without(axiom)).answer == "no"
    assert change[0] in story
    assert ask(story.replace(*change), atom).answer == "no"


def test_every_axiom_has_a_case_and_table_1_is_whole():
    assert {axiom.id for axiom in THEORIES.axioms} == {case[0] for case in CASES}
    assert {axiom.number for axiom in THEORIES.axioms} - {""} == set(TABLE_1.split())


def test_an_unwanted_event_that_stays_away_achieves_a_goal():
    verdict = ask(
        'goal(ida,non(at("wasp","jam")),0). -holds(at("wasp","jam"),1).', 'achieved(ida,non(at("wasp","jam")),0,1)'
    )
    assert verdict.proof[-1].text == "A goal of ida's is achieved: there is no wasp in the jam."
