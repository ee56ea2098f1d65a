#!/bin/sh
# Runs npm for `course serve`, after installing it if it is missing.
set -eu
root=$(CDPATH="" cd -- "$(dirname -- "$0")/../.." && pwd -P)
. "$root/scripts/lib/common.sh"
. "$root/scripts/lib/needs.sh"
. "$root/scripts/lib/install.sh"

require npm
exec npm "$@"
