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


def test_what_is_loaded_to_last_is_not_walked_and_can_still_be_collected():
    code = """if True:
        import gc, weakref
        from reasoner.collector import lasting
        class Cycle:
            def __init__(self):
                self.own = self
        walks = []
        gc.callbacks.append(lambda *_: walks.append(1))
        with lasting():
            kept = [Cycle() for _ in range(10_000)]
        first = weakref.ref(kept[0])
        del kept
        assert gc.isenabled() and first() and not walks
        gc.collect()
        assert not first()
        gc.freeze()
        with lasting():
            pass
        assert gc.get_freeze_count()
    """
    subprocess.run([sys.executable, "-c", code], check=True)
