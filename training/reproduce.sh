#!/usr/bin/env bash
# Usage: npm run train -- DATA_FOLDER. Rebuilds the cross-encoder and every classifier in resources/models.
set -euo pipefail
data=$(realpath "${1:?Give the folder of the benchmark sets.}")
cd "$(dirname "$0")/.."
export ORT_DISABLE_TELEMETRY=1
work=.cache/training
python=$work/python/bin/python

python3 -m venv $work/python
$python -m pip install --quiet --requirement training/cross_encoder/requirements.txt
node src/cli/main.ts setup

export_pass() {
  $python training/cross_encoder/export.py resources/models/cross-encoder --weights "$work/pass-$1.pt" \
    --text $work/text.txt --pairs "$work/pairs-$1.jsonl" "${@:2}"
  node scripts/pin-cross-encoder.ts
}

rates=(4e-5 4e-5 2e-5 4e-5 4e-5 4e-5 4e-5 3e-5)
start=()
for pass in 1 2 3 4 5 6 7 8; do
  # The last pass learns from the mistakes of the one before.
  if ((pass == 8)); then export_pass 7; fi
  node training/write-pairs.ts "$data" $work $pass
  $python training/cross_encoder/fine_tune.py $work/pairs-$pass.jsonl $work/pass-$pass.pt \
    --rate "${rates[pass - 1]}" "${start[@]}"
  start=(--start "$work/pass-$pass.pt")
done
export_pass 8 --earlier $work/pass-5.pt

node training/write-vectors.ts "$data" $work/vectors.json
$python training/evidence_map.py $work/vectors.json resources/models/evidence-map.json
node training/fit-ranker.ts "$data"
node training/fit-default.ts "$data"
node training/fit-systems.ts "$data"
