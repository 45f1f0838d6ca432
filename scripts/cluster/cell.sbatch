#!/usr/bin/env bash
# One hard question as a Slurm job array, a part of its cubes for each task. The same script, run
# afterwards without --array, copies the parts together and writes the certificate DIR:
#
#   parts=$(sbatch --parsable --array=0-15 cell.sbatch DIR QUESTION [SOLVE OPTIONS])
#   sbatch --dependency=afterok:"$parts" cell.sbatch DIR QUESTION [SOLVE OPTIONS]
#
# Submit both again to resume. To run only some parts, as with --array=3,7, set SHARDS to the number
# of all. OFFSET is added to each task's number, for more parts than Slurm's MaxArraySize:
#
#   SHARDS=2000 OFFSET=1000 sbatch --array=0-999 cell.sbatch ...
#
# DECKSAT names the program, if it is not on the PATH.
#SBATCH --job-name=decksat-cell
set -euo pipefail

fail() {
  echo "cell.sbatch: $1" >&2
  exit 2
}
[[ $# -ge 2 ]] || fail "usage: sbatch [--array=0-LAST] cell.sbatch DIR QUESTION [SOLVE OPTIONS]"
folder=$(realpath -ms -- "$1")
shift
solve=("${DECKSAT:-decksat}" solve "$@" --threads "${SLURM_CPUS_PER_TASK:-1}")

# "Impossible" (exit 1) and "unknown" (exit 3) are results, and no failure of the job.
if [[ -n ${SLURM_ARRAY_TASK_ID:-} ]]; then
  [[ ${OFFSET:=0} =~ ^(0|[1-9][0-9]{0,8})$ ]] || fail "OFFSET must be a whole number"
  [[ -n ${SHARDS:-} ]] || ((OFFSET == 0 && SLURM_ARRAY_TASK_MAX + 1 == SLURM_ARRAY_TASK_COUNT)) ||
    fail "the array must be 0-LAST with no OFFSET, or else SHARDS must give the number of parts"
  shard=$((OFFSET + SLURM_ARRAY_TASK_ID))
  "${solve[@]}" --certificate "$folder.parts/$shard" \
    --shard "$shard/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" ||
    (($? == 1 || $? == 3)) || exit 2
  exit
fi

mkdir -p "$folder"
for part in "$folder".parts/*/; do
  if [[ -d $part ]]; then cp -R "$part". "$folder" || exit 2; fi
done
"${solve[@]}" --certificate "$folder" || (($? == 1 || $? == 3)) || exit 2
