#!/bin/sh
# Runs a command with the image's kernels, on a file system that may be read-only.
set -eu

# numba's cache is keyed on the processor, so name one that any host has.
case "$(uname -m)" in
    x86_64) export NUMBA_CPU_NAME=x86-64-v2 ;;
    *) export NUMBA_CPU_NAME=generic ;;
esac
export NUMBA_CPU_FEATURES=

# /dev/shm is writable even when nothing else is. numba reads only a cache that it could write.
export TMPDIR="${TMPDIR:-/dev/shm}"
if [ -z "${NUMBA_CACHE_DIR:-}" ]; then
    export NUMBA_CACHE_DIR="$TMPDIR/gin-api-kernels"
    mkdir -p "$NUMBA_CACHE_DIR"
    cp -R /opt/gin-api/kernels/. "$NUMBA_CACHE_DIR"
fi
exec "$@"
