#!/bin/sh
# Install llama.cpp's server and SmolLM2-135M-Instruct, as GGUF, into the folder given.
set -eu
home=$1
[ -f "$home/model.gguf" ] && exit 0
mkdir -p "$home"

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "llama.cpp comes from conda-forge, so this needs micromamba, mamba or conda on the PATH." >&2
    exit 2
}
# This build ships the script that converts a model's weights.
[ -x "$home/llama/bin/llama-server" ] ||
    "$conda" create --quiet --yes --prefix "$(cd "$home" && pwd)/llama" --channel conda-forge 'llama.cpp=8646=cpu*'

"${PYTHON:-python3}" -m venv "$home/convert"
"$home/convert/bin/pip" install --quiet torch==2.13.0 transformers gguf sentencepiece
"$home/convert/bin/hf" download HuggingFaceTB/SmolLM2-135M-Instruct --local-dir "$home/weights" \
    --include '*.json' --include '*.txt' --include 'model.safetensors'
"$home/convert/bin/python" "$home/llama/bin/convert_hf_to_gguf.py" "$home/weights" --outtype q8_0 --outfile "$home/draft.gguf"
mv "$home/draft.gguf" "$home/model.gguf"
