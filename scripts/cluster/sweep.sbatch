#!/usr/bin/env bash
# A sweep as a Slurm job array, one shard for each task, in a folder that all nodes share:
#
#   sbatch --array=0-15 --cpus-per-task=4 sweep.sbatch DIR QUESTION [SWEEP OPTIONS]
#
# Submit it again to resume. To run only some shards, as with --array=3,7, set SHARDS to the number
# of all. OFFSET is added to each task's number, for more shards than Slurm's MaxArraySize:
#
#   SHARDS=2000 OFFSET=1000 sbatch --array=0-999 sweep.sbatch ...
#
# DECKSAT names the program, if it is not on the PATH.
#SBATCH --job-name=decksat-sweep
set -euo pipefail

fail() {
  echo "sweep.sbatch: $1" >&2
  exit 2
}
[[ $# -ge 2 && -n ${SLURM_ARRAY_TASK_ID:-} ]] ||
  fail "usage: sbatch --array=0-LAST sweep.sbatch DIR QUESTION [SWEEP OPTIONS]"
[[ ${OFFSET:=0} =~ ^(0|[1-9][0-9]{0,8})$ ]] || fail "OFFSET must be a whole number"
[[ -n ${SHARDS:-} ]] || ((OFFSET == 0 && SLURM_ARRAY_TASK_MAX + 1 == SLURM_ARRAY_TASK_COUNT)) ||
  fail "the array must be 0-LAST with no OFFSET, or else SHARDS must give the number of shards"
shard=$((OFFSET + SLURM_ARRAY_TASK_ID))
folder=$1
shift

# Cells left unknown (exit 3) are a result, and no failure of the job.
"${DECKSAT:-decksat}" sweep "$@" --out "$folder" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$shard/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" || (($? == 3)) || exit 2
