# Sourced by ./run and ./check, which set $root: `prepare PURPOSE` sets up .venv and puts it first on the PATH.
prepare() {
  for python in python3 python python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$python" "$root/scripts/bootstrap.py" "$1"
      PATH="$root/.venv/bin:$root/.venv/Scripts:$PATH"
      return
    fi
  done
  echo "Zugwerk needs Python 3.11 or newer, and found none on the PATH." >&2
  exit 1
}
