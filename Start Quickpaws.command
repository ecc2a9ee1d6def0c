#!/bin/sh
# Double-click this on macOS to start the server.

fail() {
    printf '%s\n' "$@" "Press Return to close."
    read -r _
    exit 1
}

play="$(dirname "$0")/scripts/play"
[ -f "$play" ] || fail "This file needs the rest of the Quickpaws folder beside it."

# An old Python may come first on the PATH, so try them all.
IFS=:
for folder in $PATH; do
    # Apple's own is too old, and running it can open an offer to install the developer tools.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$play" "$@" || fail "Quickpaws has stopped. The lines above say why."
            exit 0
        fi
    done
done

fail "Quickpaws needs Python 3.11 or later, which is free." \
    "Install it from https://www.python.org/downloads/" \
    "Then double-click this file again."
