#!/bin/sh
# Copies the NLTK corpora that storyproof uses from conda-forge's nltk_data package into the folder given.
set -eu
target=$1

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "error: the language data needs either NLTK's server, or micromamba, mamba or conda" >&2
    exit 2
}
echo "Getting the language data from conda-forge instead (500 MB, a few minutes)." >&2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$conda" create --yes --quiet --no-deps --prefix "$scratch/env" --override-channels --channel conda-forge nltk_data

# NLTK refuses files that are hard-linked or group-writable, and conda's are both.
for corpus in corpora/wordnet corpora/verbnet3 corpora/names sentiment/vader_lexicon; do
    mkdir -p "$target/$corpus"
    cp -RL "$scratch/env/lib/nltk_data/$corpus/." "$target/$corpus"
done
chmod -R go-w "$target"
