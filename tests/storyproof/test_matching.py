"""Questions that are answered from the story's own words. A model wrote these stories."""

import pytest
from batches import batch_of

PEN = "Ida stole a pen."
SQUIRREL = "Joey was a young squirrel. His best friend, a rabbit called Max, told him that squirrels can't fly."
CASES = [
    # Verbs.
    ("Ida came across a bundle of letters.", "What did Ida find?", "bundle of letters"),
    ("A wave knocked down the castle.", "What destroyed the castle?", "wave"),
    ("Ida tossed a bone.", "What did Ida throw?", "bone"),
    ("That night Ida gave Bo a bone.", "What did Bo get that night?", "bone"),
    ("That night Ida gave Bo a bone.", "What did Ida get that night?", "unknown"),
    ("Bo sold Ida a kite.", "What did Ida buy?", "kite"),
    ("Bo sold Ida a kite.", "What did Bo buy?", "unknown"),
    ("Ida came back with a rope.", "What did Ida bring?", "rope"),
    ("Ida opened the box and there was a pearl.", "What did Ida find?", "pearl"),
    (PEN, "What did Ida take?", "pen"),
    (PEN, "What did Ida buy?", "unknown"),
    ("Ida found a pen.", "What did Ida buy?", "unknown"),
    ("Ida wanted to buy a pen.", "What did Ida buy?", "unknown"),
    # Roles and phrases.
    ("Ollie climbed up the curtain.", "What did Ollie climb?", "curtain"),
    ("Ollie ate under a tree.", "What did Ollie eat?", "unknown"),
    ("Ollie pushed a can off the shelf.", "What did Ollie push off the shelf?", "can"),
    ("Ida made a raft out of logs.", "What was the raft made of?", "logs"),
    ("Ida cut the bag with a knife.", "What did Ida use to cut the bag?", "knife"),
    ("Lucy drew a picture of a horse.", "What did Lucy draw a picture of?", "horse"),
    ("Ida sang a song about a goat.", "What was the song about?", "goat"),
    ("Ida saw a fox. Bo saw an owl.", "What did Ida and Bo see?", "fox, owl"),
    ("Ida saw a fox. Bo slept.", "What did Ida and Bo see?", "unknown"),
    (PEN, "Which fruit did Ida steal?", "unknown"),
    ("Sam tried to give Bo a cracker.", "What did Sam try to give Bo?", "cracker"),
    ("Ida found a pear. Bo peeled the pear.", "What did Bo do with the pear?", "peel the pear"),
    # Constructions.
    ("Tim plays with his friends Mandy and Andrew.", "Who plays with Andrew?", "Tim"),
    ("Billy the frog lived in a pond.", "What kind of animal is Billy?", "frog"),
    ("A frog lived in a pond behind the barn.", "Where is the pond?", "behind the barn"),
    ("It was Gareth, not his twin, who scratched the car.", "Who scratched the car?", "Gareth"),
    (SQUIRREL, "Who was Joey's best friend?", "Max"),
    (SQUIRREL, "What kind of animal was Joey?", "young squirrel"),
    ("They built a snowman. They named the snowman Frosty.", "What was the snowman's name?", "Frosty"),
    ("Snowball is white and has green eyes.", "What colour are Snowball's eyes?", "green"),
    ("Joey had a dream of flying.", "What did Joey dream of?", "flying"),
    ("Roger was a rabbit. He loved to hop.", "What did Roger like to do?", "hop"),
    ("The pig got to sleep inside and eat apples.", "What did the pig eat?", "apples"),
    ("The king laughed so hard that his crown fell off.", "What fell off?", "crown"),
    ('Ida asked the cow, "Have you seen my ball?"', "Who did Ida ask?", "cow"),
    ('"I found a coin," said Ida.', "What did Ida find?", "coin"),
    ("Ida hoped that her aunt would bring a cake.", "Who did Ida hope would bring a cake?", "aunt"),
    ("The rose is yellow.", "What colour is the rose?", "yellow"),
    ("Farmer Ted smiled. His wife, Martha, made tea.", "Who is Farmer Ted's wife?", "Martha"),
    ("Ida's job was to feed the hens.", "What was Ida's job?", "to feed the hens"),
    ("Ida asked her mother for a puppy.", "What did Ida ask her mother for?", "puppy"),
    ("A dog stole a bag of nuts.", "Who stole the nuts?", "dog"),
    ("Ida stole a picture of a horse.", "Who stole the horse?", "unknown"),
    ("A noise came from the bushes.", "Where did the noise come from?", "bushes"),
    ("Carla got a fish. She named the fish Bubbles.", "What did Carla name the fish?", "Bubbles"),
    # Deeds, places and ways.
    ("Ida was walking her dog. Later she baked a pie.", "What was Ida doing?", "walk her dog"),
    ("The clown juggled. The king yawned. The king left.", "What did the king do when the clown juggled?", "yawn"),
    ("Joey landed in a pile of hay.", "Where did Joey land?", "pile of hay"),
    ("Ida went on a trip to the zoo.", "What did Ida go to?", "zoo"),
    ("Ida went to the zoo. She rode on a bus.", "How did Ida get to the zoo?", "by bus"),
    # Denials.
    ("Nobody came to the shop.", "Did any customers come to the shop?", "no"),
    ("Ida was supposed to ring the dentist.", "Did Ida ring the dentist?", "no"),
    ("Ida was supposed to ring the dentist, and she did.", "Did Ida ring the dentist?", "unknown"),
    ("The guard stopped the boys from climbing the fence.", "Did the boys climb the fence?", "no"),
    ("Ida refused to sign the contract.", "Was the contract signed by Ida?", "no"),
    ("Ida refused to sing loudly.", "Did Ida sing loudly?", "no"),
    ("Bo almost cried.", "Did Bo almost cry?", "yes"),
    ("Ann had a dog. Ann didn't name the dog Rex. She named the dog Max.", "What is the dog's name?", "Max"),
    ("If Ida had seen the sign, she would have stopped.", "Did Ida see the sign?", "no"),
    ("If Ida had not seen the sign, she would have crashed.", "Did Ida see the sign?", "yes"),
    ("If Ida sees the sign, she will stop.", "Did Ida see the sign?", "unknown"),
]
UNHONOURED = [
    (PEN, "What did Ida buy?", "buy"),
    (PEN, "Who stole the red pen?", "red"),
    (PEN, "What did Ida steal on Monday?", "Monday"),
]


batch = batch_of(CASES, UNHONOURED)


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_a_question_is_answered_from_the_words_of_the_story(batch, story, question, answer):
    assert batch[story, question].answer == answer


@pytest.mark.parametrize(("story", "question", "word"), UNHONOURED)
def test_a_word_that_the_story_lacks_is_named(batch, story, question, word):
    found = batch[story, question]
    assert found.answer == "unknown"
    assert any(f'"{word}"' in note for note in found.notes)


def test_the_paragraph_says_which_words_were_matched(batch):
    told = batch["A wave knocked down the castle.", "What destroyed the castle?"].paragraph
    assert told.endswith('Here "knock down" can mean "destroy". So the answer is a wave.')
