#!/bin/sh
# With `unshuffle serve` running: sh example.sh [SITE]
set -eu
site=${1:-http://127.0.0.1:3000}

call() {
  curl --silent --show-error --write-out ' (%{http_code})\n' \
    --header 'content-type: application/json' --data "$2" "$site/api/v1/$1"
}

call generate '{"recipe": {"game": "gridlock", "grade": 4, "seed": "42"}}'
call solve '{"game": "klotski", "board": "BAAC/BAAC/DFFE/DGHE/I..J"}'
call generate '{"recipe": {"game": "tiles", "width": 99}}'
