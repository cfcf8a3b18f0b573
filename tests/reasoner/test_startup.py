"""What a command leaves out to start quickly, it doesn't miss."""

import subprocess
import sys


def test_the_language_libraries_are_imported_without_their_unused_ones_which_can_follow():
    code = """if True:
        import sys
        from reasoner.startup import own_process
        own_process()
        import lemminflect
        assert "spacy" not in sys.modules
        import nltk, spacy
        assert not {"scipy", "sklearn", "torch"} & set(sys.modules)
        import scipy
    """
    subprocess.run([sys.executable, "-c", code], check=True)
