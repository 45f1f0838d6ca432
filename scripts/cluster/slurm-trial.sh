#!/usr/bin/env bash
# Tries sweep.sbatch and cell.sbatch on a real Slurm cluster of one node, started for the purpose:
#
#   sudo scripts/cluster/slurm-trial.sh
#
# It needs Debian's slurm-wlm, munge and iproute2. The cluster lives in network and process
# namespaces of its own: it has only a loopback address, meets no installed Slurm, and no daemon
# outlives the script. DECKSAT names the program (default: build/decksat).
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")

fail() {
  echo "slurm-trial.sh: $1" >&2
  exit 1
}

if [[ ${1:-} != --inside ]]; then
  ((EUID == 0)) || fail "this needs root, to make the namespaces and run the daemons"
  for tool in unshare ip mungekey munged slurmctld slurmd sbatch; do
    command -v "$tool" >/dev/null || fail "$tool is missing; install slurm-wlm, munge and iproute2"
  done
  DECKSAT=$(command -v "${DECKSAT:-$here/../../build/decksat}") || fail "build decksat first"
  DECKSAT=$(readlink -f "$DECKSAT")
  export DECKSAT
  cluster=$(mktemp -d)
  trap 'rm -rf "$cluster"' EXIT
  unshare --net --pid --fork --kill-child --mount-proc bash "$0" --inside "$cluster" && exit
  tail -n 20 "$cluster"/*.log "$cluster"/slurm-*.out >&2
  fail "the trial failed"
fi

start_cluster() {
  ip link set lo up
  # Slurm resolves no name on a host whose one address is 127.0.0.1.
  ip address add 127.0.0.2/8 dev lo
  chmod 755 .
  mkdir state spool
  mungekey --create --keyfile "$PWD/munge.key"
  munged --force --key-file "$PWD/munge.key" --socket "$PWD/munge.socket" \
    --pid-file "$PWD/munge.pid" --log-file "$PWD/munge.log" --seed-file "$PWD/munge.seed"
  export SLURM_CONF=$PWD/slurm.conf
  cat >"$SLURM_CONF" <<CONF
ClusterName=trial
SlurmctldHost=$(hostname -s)(127.0.0.1)
AuthInfo=socket=$PWD/munge.socket
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
SlurmctldLogFile=$PWD/slurmctld.log
SlurmdLogFile=$PWD/slurmd.log
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=trial Nodes=node Default=YES State=UP
CONF
  slurmctld
  slurmd -N node
  for _ in {1..60}; do
    [[ $(sinfo --noheader --format %T 2>/dev/null) != idle ]] || return 0
    sleep 0.5
  done
  fail "the node did not come up"
}

submit_and_wait() {
  timeout 600 sbatch --quiet --wait "$@"
}

cd "$2"
start_cluster
sinfo --version

echo "A sweep in four shards, of which two come later:"
SHARDS=4 submit_and_wait --array=0,2 "$here/sweep.sbatch" table -n 2..5 --time-limit 60
if "$DECKSAT" verify table >/dev/null 2>&1; then fail "half of a sweep was verified"; fi
submit_and_wait --array=0-3 "$here/sweep.sbatch" table -n 2..5 --time-limit 60
"$DECKSAT" verify table
"$DECKSAT" sweep -n 2..5 --time-limit 0 --out table || fail "the shards left cells open"

echo "One cell in three parts:"
cell=("$here/cell.sbatch" proof -n 6 -c 13 -l 29 --method search)
parts=$(sbatch --parsable --array=0-2 "${cell[@]}")
submit_and_wait --dependency="afterok:$parts" --kill-on-invalid-dep=yes "${cell[@]}"
[[ -n $(find proof.parts -path '*/cases/*' -type f) ]] || fail "the parts proved nothing"
"$DECKSAT" verify proof

scontrol shutdown
echo "The trial passed."
