#!/bin/sh
# Gets from conda-forge a server for the tests, and language data for machines that can't reach its makers' servers.
#   from-conda-forge.sh nltk FOLDER     the NLTK corpora that storyproof uses
#   from-conda-forge.sh spacy PYTHON    spaCy's English model, for that interpreter
#   from-conda-forge.sh llama FOLDER    llama.cpp's CPU build, with FOLDER/bin/llama-server
set -eu

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "error: getting $1 from conda-forge needs micromamba, mamba or conda" >&2
    exit 2
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

unpack() {
    echo "Getting $1 from conda-forge instead. This can take a few minutes." >&2
    "$conda" create --yes --no-deps --prefix "$scratch/env" --override-channels --channel conda-forge "$1"
}

if [ "$1" = llama ]; then
    "$conda" create --yes --quiet --prefix "$2" --override-channels --channel conda-forge 'llama.cpp=*=cpu*'
elif [ "$1" = nltk ]; then
    unpack nltk_data
    # NLTK refuses files that are hard-linked or group-writable, and conda's are both.
    for corpus in corpora/wordnet corpora/verbnet3 corpora/names sentiment/vader_lexicon; do
        if [ -e "$2/$corpus" ] || [ -e "$2/$corpus.zip" ]; then
            echo "Keeping the $corpus that $2 has." >&2
            continue
        fi
        mkdir -p "$2/$corpus.partial"
        cp -RL "$scratch/env/lib/nltk_data/$corpus/." "$2/$corpus.partial"
        mv "$2/$corpus.partial" "$2/$corpus"
    done
    chmod -R go-w "$2"
else
    unpack spacy-model-en_core_web_md=3.8.0
    packages=$("$2" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    find "$scratch/env" -type d \( -name en_core_web_md -o -name 'en_core_web_md-*.dist-info' \) -prune \
        -exec cp -RL {} "$packages" \;
    "$2" -c 'import en_core_web_md'
fi
