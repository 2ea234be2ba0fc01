#!/bin/sh
# Runs a command with the image's kernels, on a file system that may be read-only.
set -eu

# numba's cache is keyed on the processor, so name a kind that many hosts share. The networks run
# much faster with AVX2, which x86-64-v3 has.
if [ "$(uname -m)" != x86_64 ]; then
    cpu=generic
elif grep -qw avx2 /proc/cpuinfo && grep -qw fma /proc/cpuinfo && grep -qw bmi2 /proc/cpuinfo; then
    cpu=x86-64-v3
else
    cpu=x86-64-v2
fi
export NUMBA_CPU_NAME="$cpu"
export NUMBA_CPU_FEATURES=

# /dev/shm is writable even when nothing else is. numba reads only a cache that it could write.
export TMPDIR="${TMPDIR:-/dev/shm}"
if [ -z "${NUMBA_CACHE_DIR:-}" ]; then
    export NUMBA_CACHE_DIR="$TMPDIR/gin-api-kernels"
    mkdir -p "$NUMBA_CACHE_DIR"
    cp -R /opt/gin-api/kernels/. "$NUMBA_CACHE_DIR"
fi
exec "$@"
