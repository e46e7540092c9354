# Shared by the scripts in this folder.

# Compile only the modules that are imported, and each of them once.
export PIP_COMPILE=0
unset PYTHONDONTWRITEBYTECODE

heading() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

# Work in a scratch copy of the tree, so that nobody's own environment is used or changed.
enter_copy() {
  scratch=$(mktemp -d)
  trap 'wait; rm -rf "$scratch"' EXIT
  mkdir "$scratch/tree"
  cd "$(dirname "${BASH_SOURCE[0]}")/.."
  git ls-files -z --cached --others --exclude-standard |
    tar --null --ignore-failed-read -T - -cf - | tar -xf - -C "$scratch/tree"
  cd "$scratch/tree"
}
