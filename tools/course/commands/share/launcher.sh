#!/bin/sh
# Starts the game with the libraries that came with it.
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
case $self in
    */*) here=${self%/*} ;;
    *) here=. ;;
esac
files=$(CDPATH="" cd -- "$here/game-files" && pwd -P) || exit 1
game="$files"/@NAME@

if [ -e /usr/lib/dyld ]; then
    DYLD_LIBRARY_PATH="$files/lib" exec "$game" "$@"
fi

# A spare library is used only if this machine lacks it, since its graphics and sound drivers work
# best with its own. Each one added may ask for more.
export LD_LIBRARY_PATH="$files/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
# SDL opens some packed libraries only later, so the trace preloads them to see what they need.
packed=''
for library in "$files"/lib/*; do packed="$packed ${library##*/}"; done
before=''
while [ "$before" != "$LD_LIBRARY_PATH" ]; do
    before=$LD_LIBRARY_PATH
    report=$(LD_PRELOAD=$packed LD_TRACE_LOADED_OBJECTS=1 "$game" 2>/dev/null)
    for spare in "$files"/spare/*; do
        case "$before:" in
            *":$spare:"*) continue ;;
        esac
        case $report in
            *"${spare##*/} => not found"*) LD_LIBRARY_PATH="$LD_LIBRARY_PATH:$spare" ;;
        esac
    done
done
exec "$game" "$@"
