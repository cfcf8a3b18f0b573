"""Prints SQuALITY's plot summaries as JSONL for `prepare`. The four summaries of one story are one group."""

import json

from stories import summaries

if __name__ == "__main__":
    for source, summary in summaries():
        print(json.dumps({"story": summary, "group": source}))
