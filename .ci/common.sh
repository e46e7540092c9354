# Shared by the scripts in this folder.

heading() { printf '\n== %s\n' "$1"; }

# Work in a scratch copy of the tree, so that nobody's own environment is used or changed.
enter_copy() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir "$scratch/tree"
  cd "$(dirname "${BASH_SOURCE[0]}")/.."
  git ls-files -z --cached --others --exclude-standard |
    tar --null --ignore-failed-read -T - -cf - | tar -xf - -C "$scratch/tree"
  cd "$scratch/tree"
}
