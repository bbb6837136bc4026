# shellcheck shell=bash
# Installs the programs that .ci/run needs. Each function does nothing when its program is there.

GOLANGCI_LINT_VERSION=2.12.2
LUA_LANGUAGE_SERVER_VERSION=3.17.1
TOOLS=${HOTDECK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hotdeck-ci}

# Ebitengine loads these when it opens a window; Mesa draws without a GPU.
WINDOW_LIBRARIES=(
  libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libgles2
  libx11-6 libxcursor1 libxext6 libxi6 libxinerama1 libxrandr2 libxrender1
)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need_debian PACKAGE...
need_debian() {
  local package missing=()
  for package; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# need_conda PROGRAM VERSION puts that version first on the PATH.
need_conda() {
  local prefix=$TOOLS/$1-$2
  if [[ ! -x $prefix/bin/$1 ]]; then
    command -v micromamba >/dev/null || { echo "Installing $1 $2 needs micromamba on the PATH." >&2; return 1; }
    rm -rf "$prefix" # what an interrupted run left
    micromamba create --quiet --yes --root-prefix "$TOOLS/micromamba" --prefix "$prefix" \
      --override-channels --channel conda-forge "$1==$2" || return
  fi
  PATH=$prefix/bin:$PATH
}

# conda-forge's build saves minutes of compiling. It must come from a Go as new as go.mod's, minor version for minor.
need_golangci_lint() { need_conda golangci-lint "$GOLANGCI_LINT_VERSION"; }

need_lua_language_server() { need_conda lua-language-server "$LUA_LANGUAGE_SERVER_VERSION"; }
