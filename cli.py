"""`python cli.py ...` is the installed `storyproof ...`."""

from storyproof.commands import main

if __name__ == "__main__":
    main()
