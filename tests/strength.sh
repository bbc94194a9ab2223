#!/usr/bin/env bash
# The runs behind docs/computers.md: tests/strength.sh GAME [levels|outlook|balance|routes|hard]...
# Tuning uses seeds below 100000, and these use seeds from a million up.
set -euo pipefail
game=$1
shift
python=${PYTHON:-.venv/bin/python}
jobs=${JOBS:+--jobs $JOBS}
duel_seed=1000000 fair_seed=4000000

tableside() {
  echo "\$ tableside $*"
  "$python" -m bot "$@" $jobs
  echo
}
duel() { tableside simulate "$game" --seats "$1" --rotate --games 200 --seed $duel_seed; }

for part in ${*:-levels outlook balance routes hard}; do
  case $part in
    levels) for seats in normal,baseline normal,random normal,easy easy,random; do duel $seats; done ;;
    outlook) "$python" -m tests.fitting check "$game" ;;
    hard) duel hard,normal ;;
    balance) for players in 2 4; do tableside balance "$game" --players $players --games 1000 --seed $fair_seed; done ;;
    routes)
      for route in $("$python" -c "from games.registry import strategy_class; print(*strategy_class('$game').routes)"); do
        case $route in no-*) players=2 ;; *) players=4 ;; esac
        case $route in no-bonus) option="--option bonus_cards=on" ;; *) option= ;; esac
        tableside balance "$game" --players $players $option --route "$route" --games 300 --seed 3000000
      done
      ;;
    *) echo "Unknown part: $part" >&2 && exit 2 ;;
  esac
done
