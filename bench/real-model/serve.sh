#!/bin/sh
# Serves a GGUF model at http://127.0.0.1:PORT/v1/chat/completions, on one thread at low priority.
set -eu
usage='Usage: serve.sh MODEL.gguf PORT [options of llama-server]'
model=${1:?$usage}
port=${2:?$usage}
shift 2

# The matrix library counts its threads apart from llama.cpp.
export OMP_NUM_THREADS=1 MKL_NUM_THREADS=1
exec nice llama-server --model "$model" --alias "$(basename "$model" .gguf)" \
  --host 127.0.0.1 --port "$port" --offline --no-webui \
  --threads 1 --parallel 4 --ctx-size 8192 \
  --n-predict 128 --temp 0.7 "$@"
