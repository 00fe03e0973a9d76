# Sourced by `play` and `test`. Sets $python to a Python that is recent enough, or says how to get one.
for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
    if [ -z "$python" ]; then
        echo "Tablée needs Python 3.11 or newer, and found none on PATH." >&2
        echo "Install it with your package manager or from python.org, then run this again." >&2
        exit 1
    fi
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        break
    fi
done
