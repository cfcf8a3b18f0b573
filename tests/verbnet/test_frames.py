import tarfile
from dataclasses import replace

import pytest

from kb.language import load_wordnet
from storyproof.reading.grammar import Grammar
from storyproof.reading.mentions import MentionReader
from storyproof.reading.nouns import Nouns
from storyproof.reading.parser import Parser
from verbnet.clause import Argument, Clause, Mention
from verbnet.frames import FrameChooser
from verbnet.loading import load_lexicon
from verbnet.matching import name_of


@pytest.fixture(scope="module")
def nouns():
    return Nouns(load_wordnet())


@pytest.fixture(scope="module")
def read(nouns):
    parser, grammar = Parser().pipeline, Grammar(MentionReader(nouns))
    return lambda sentence: grammar.clauses(parser(sentence))[0]


@pytest.fixture(scope="module", params=["3.3", "3.4"])
def lexicon(request, tmp_path_factory):
    if request.param == "3.3":
        return load_lexicon()
    folder = tmp_path_factory.mktemp("verbnet")
    with tarfile.open(request.getfixturevalue("data") / "verbnet" / "verbnet3.4.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    return load_lexicon(folder / "verbnet3.4")


@pytest.fixture(scope="module")
def chooser(lexicon, nouns):
    return FrameChooser(lexicon, nouns)


@pytest.mark.parametrize(
    ("sentence", "name", "roles"),
    [
        ("Mary took the knife from the drawer.", "get", "agent=mary theme=knife source=drawer"),
        ("Mary took the milk out of the fridge.", "get", "agent=mary theme=milk source=fridge"),
        ("Mary took the cake to the kitchen.", "bring", "agent=mary theme=cake destination=kitchen"),
        ("Mary put the milk in the fridge.", "put", "agent=mary theme=milk destination=fridge"),
        ("Mary gave John the pen.", "give", "agent=mary recipient=john theme=pen"),
        ("Mary gave John a present.", "give", "agent=mary recipient=john theme=present"),
        ("Mary sold the pen to John.", "give", "agent=mary theme=pen recipient=john"),
        ("Mary was given a book.", "give", "recipient=mary theme=book"),
        ("Mary put down the apple.", "put", "agent=mary theme=apple"),
        ("Mary picked up the ball.", "get", "agent=mary theme=ball"),
        ("Mary broke the vase.", "break", "agent=mary patient=vase"),
        ("The vase broke.", "break", "patient=vase"),
        ("The vase was broken by John.", "break", "agent=john patient=vase"),
        ("Mary smashed the plate.", "break", "agent=mary patient=plate"),
        ("Mary cut the bread with a knife.", "cut", "agent=mary patient=bread instrument=knife"),
        ("Mary killed John.", "murder", "agent=mary patient=john"),
        ("John was killed.", "murder", "patient=john"),
        ("The poison killed the dog.", "murder", "instrument=poison patient=dog"),
        ("John died.", "die", "patient=john"),
        ("The phone died.", "break_down", "patient=phone"),
        ("Mary ate the apple.", "eat", "agent=mary patient=apple"),
        ("Mary went to the garden.", "escape", "theme=mary destination=garden"),
        ("Mary went back to the kitchen.", "escape", "theme=mary destination=kitchen"),
        ("Mary walked to the garden.", "run", "theme=mary destination=garden"),
        ("Mary walked in the morning.", "run", "theme=mary"),
        ("Mary drove to the store.", "nonvehicle", "agent=mary destination=store"),
        ("Mary rode the bike.", "nonvehicle", "agent=mary theme=bike"),
        ("Mary left the car.", "escape", "theme=mary initial_location=car"),
        ("Mary journeyed to the garden.", "run", "theme=mary destination=garden"),
        ("Mary left the room.", "escape", "theme=mary initial_location=room"),
        ("Mary left the key on the table.", "keep", "agent=mary theme=key location=table"),
        ("Mary looked for the key.", "rummage", "agent=mary theme=key"),
        ("Mary made a sandwich.", "build", "agent=mary product=sandwich"),
        ("Mary got a towel.", "get", "agent=mary theme=towel"),
        ("Mary got angry.", "become", "patient=mary result=angry"),
    ],
)
def test_class_and_roles(chooser, read, sentence, name, roles):
    match = chooser.choose(read(sentence))
    filled = {
        f"{role}={each.mentions[0].word.lower() if each.mentions else each.marker}"
        for role, each in match.roles.items()
    }
    assert (name_of(match.verb_class), filled, match.figurative) == (name, set(roles.split()), False)
    assert match.frame in match.verb_class.frames


@pytest.mark.parametrize(
    ("figure", "near_miss"),
    [
        ("Mary took a nap.", "Mary took a hammer."),
        ("Mary took a shower.", "Mary cleaned the shower."),
        ("Mary took the train.", "Mary took the cake."),
        ("Mary gave a speech.", "Mary heard a speech."),
        ("Mary made a call.", "Mary made a cake."),
        ("Mary made John cry.", "Mary made a cake for John."),
        ("Mary killed time.", "Mary killed the spider."),
        ("Mary killed the lights.", "Mary broke the lights."),
        ("Mary broke her promise.", "Mary broke her cup."),
        ("Mary broke the record.", "Mary dropped the ball."),
        ("Mary kicked the bucket.", "Mary kicked the bucket into the pool."),
        ("Mary lost her temper.", "Mary lost her key."),
        ("Mary took a picture.", "Mary took a picture from the drawer."),
        ("Mary fell in love.", "Mary fell in the river."),
    ],
)
def test_figures_of_speech(chooser, read, figure, near_miss):
    assert chooser.choose(read(figure)).figurative
    assert not chooser.choose(read(near_miss)).figurative


@pytest.mark.parametrize(
    ("sentence", "verb"),
    [
        ("Mary turned on the lamp.", "turn on"),
        ("Mary tore up the paper.", "tear"),
        ("Mary unplugged the toaster.", "disconnect"),
        ("Mary fixed the bike.", "repair"),
    ],
)
def test_the_verb_that_was_used_is_shown(chooser, read, sentence, verb):
    assert chooser.choose(read(sentence)).verb == verb


@pytest.mark.parametrize("verb", ["florp", "", "%", "é ~"])
def test_an_unknown_verb_has_no_match(chooser, read, verb):
    assert chooser.choose(replace(read("Mary broke the vase."), verb=verb)) is None


def test_a_remembered_choice_takes_the_new_clauses_arguments(chooser, read):
    chooser.choose(read("Mary broke the vase."))
    assert chooser.choose(read("John broke the vase.")).roles["agent"].mentions[0].word == "John"


def test_every_class_matches_a_bare_or_crowded_clause(chooser, lexicon):
    box = (Mention("the box", "box", 1),)
    crowded = (Argument("subject", box), Argument("object", box), *[Argument("oblique", box, "in")] * 20)
    for verb in sorted({each.members[0].verb for each in lexicon.classes.values() if each.members}):
        assert chooser.choose(Clause(verb, 0, ()))
        roles = chooser.choose(Clause(verb, 0, crowded)).roles
        assert "" not in roles
