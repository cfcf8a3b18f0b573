"""Deaths, losses, ruins and absences as prose tells them, and the explanations and figures of speech that are no fault.

The stories are model-written.
"""

import pytest

from storyproof import Story

BETWEEN = "The rain kept on. A cart went by. The clouds were low."
CONTRADICTED = [
    ("We buried Aunt Ida in March.", "Aunt Ida carved the roast."),
    ("The fever took Bo.", "Bo ran up the hill."),
    ("It snowed at Bo's funeral.", "Bo poured the sherry."),
    ("The late Mr. Quigley had left many debts.", "Mr. Quigley signed the page."),
    ("Tobin's sister wept at the funeral of Tobin.", "Tobin milked the cow."),
    ("Rex lost his wife to cancer.", "Rex's wife brought the tea."),
    ("Osric cut off Tobin's head.", "Tobin laughed."),
    ("Bo died in 1950.", "In 1960, Bo opened a shop."),
    ("Bo died.", "Ida had lunch with Bo."),
    ("Osric murdered Tobin.", '"Who is there?" asked Tobin.'),
    ("Ida pawned her necklace.", "The necklace glittered at Ida's throat."),
    ("Ida sold her violin to a dealer.", "She picked up her violin."),
    ("Rex gave his only watch to Eva.", "Rex glanced at his watch."),
    ("The bandits robbed Rex of his purse.", "Rex opened his purse."),
    ("The ring rolled into the well.", "Ida polished the ring."),
    ("The wind tore the map from Ida's hands.", "Ida unfolded the map."),
    ("Ida forgot her passport on the table.", "Ida showed her passport to the guard."),
    ("The ferry sank.", "The ferry sailed into the bay."),
    ("The flood swept away the bridge.", "Ida drove across the bridge."),
    ("The storm had knocked out the power.", "Ida switched on the television."),
    ("The clock had stopped.", "The clock chimed."),
    ("Ida blew out the candle.", "Ida read by the light of the candle."),
    ("Ida's brother was in Peru until June.", "Ida's brother strolled into the kitchen."),
]
EXPLAINED = [
    "Bo swallowed and raised his eyes. He closed his eyes.",
    "The floorboards complained as she walked. The headstone says that Bo was loved.",
    "Bo was dead tired. Bo poured a drink. Bo stopped dead. Bo laughed.",
    "The paper announced the arrival of the duchess and her daughter.",
    "The avalanche buried Bo. Bo dug a tunnel.",
    "Bo planned his own funeral. Bo chose the hymns.",
    "Bo waved as he passed away down the street. Bo bought a bun.",
    "Bo died. In the photograph Bo smiles and holds up a fish.",
    "Bo died in 1990. In 1960, Bo opened a shop. He sold nails.",
    "The late Mr. Quigley built the house. He planted an elm.",
    "Bo died. Ida kissed Bo, thanked Bo and talked about Bo.",
    "Bo died. The witch raised Bo from the dead. Bo sang.",
    "Ida pawned her ring. She saved enough to redeem it. The ring shone on her finger.",
    "Ida sold her violin. She bought it back. She picked up her violin.",
    "Ida left her hat on the train. A boy ran after her with it. Ida put on her hat.",
    "Ida left her glasses on the table. She made tea. She put on her glasses.",
    "Ida left the car at the gate and walked for miles. She drove the car to town.",
    "Ida's phone was dead. Bo lent her a charger. Ida's phone rang.",
    "The storm knocked out the power. The lights came back on. Ida switched on the television.",
    "Bo sailed for Peru. Two years later, Bo came downstairs.",
    "Ida was in Oslo. Ida ate a bun in Norway.",
]


@pytest.fixture(scope="module")
def found(checker):
    """The flagged sentences of each story, each after its most direct cause."""
    stories = [*(f"{first} {BETWEEN} {last}" for first, last in CONTRADICTED), *EXPLAINED]
    checks = [enumerate(check.sentences) for check in checker.check_all(map(Story, stories))]
    flags = [[(*s.conflicts_with[:1], at) for at, s in each if s.verdict == "contradicted"] for each in checks]
    return dict(zip([*CONTRADICTED, *EXPLAINED], flags, strict=True))


@pytest.mark.parametrize("pair", CONTRADICTED, ids=" ".join)
def test_the_last_sentence_is_held_against_the_first(found, pair):
    assert found[pair] == [(0, 4)]


@pytest.mark.parametrize("story", EXPLAINED)
def test_what_is_explained_or_figurative_is_no_fault(found, story):
    assert found[story] == []
