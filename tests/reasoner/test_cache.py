from reasoner.cache import remembered


def test_a_result_is_kept_until_its_key_its_files_or_its_entry_change(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path))
    code = tmp_path / "code"
    code.write_text("one")
    fresh = iter(range(9)).__next__
    assert [remembered(key, [code], fresh) for key in "aab"] == [0, 0, 1]
    code.write_text("two")
    assert remembered("a", [code], fresh) == 2
    for entry in (tmp_path / "results").iterdir():
        entry.write_bytes(entry.read_bytes()[:-2] + b"\x07.")
    assert [remembered("a", [code], fresh) for _ in range(2)] == [3, 3]


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path / "file"))
    assert remembered("a", [], lambda: 5) == 5
