#!/bin/sh
# Serves a GGUF model at http://127.0.0.1:PORT/v1/chat/completions, on one thread at low priority.
set -eu
usage='Usage: serve.sh MODEL.gguf PORT [options of llama-server]'
model=${1:?$usage}
port=${2:?$usage}
shift 2

# Batches of 32 tokens or more would go to a matrix library with threads of its own.
exec nice llama-server --model "$model" --alias "$(basename "$model" .gguf)" \
  --host 127.0.0.1 --port "$port" --offline --no-webui \
  --threads 1 --parallel 4 --ctx-size 8192 --batch-size 31 \
  --n-predict 128 --temp 0.7 "$@"
