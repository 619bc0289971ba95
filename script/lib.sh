# Set-up shared by the scripts. Each need_* function is quick when its work is already done.
# Everything is printed to standard error, which keeps script/replay's output clean.
# shellcheck shell=bash

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/.tools
UV_VERSION=0.13.15
PYTHON_RANGE='>=3.14.2,<3.15'

export PATH="$ROOT/.venv/bin:$PATH:$TOOLS/uv/bin:$TOOLS/programs/bin"
export PYTHONPATH=$ROOT
# Without cached bytecode, every start of Home Assistant compiles it again.
unset PYTHONDONTWRITEBYTECODE

note() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# conda_install PREFIX PACKAGE...
conda_install() {
  local prefix=$1 tool verb=create
  shift
  [ -d "$prefix/conda-meta" ] && verb=install
  for tool in micromamba mamba conda; do
    if have "$tool"; then
      "$tool" "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
      return
    fi
  done
  return 1
}

# Succeeds only where it needs no password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return 1
  if [ "$(id -u)" -ne 0 ]; then
    have sudo && sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -qq --yes "$@" >/dev/null
}

need_uv() {
  have uv && return
  have python3 || fail "install uv, or any Python 3 with which to fetch it"
  note "Installing uv"
  python3 -m venv "$TOOLS/uv" >&2 || fail "this Python cannot make a virtual environment: install uv or python3-venv"
  "$TOOLS/uv/bin/pip" install --quiet "uv==$UV_VERSION" >&2
}

# Prints the path of a Python that Home Assistant runs on, fetching one if there is none.
find_python() {
  local fetched=$TOOLS/python/bin/python
  [ -x "$fetched" ] && echo "$fetched" && return
  uv python find --system --no-project "$PYTHON_RANGE" 2>/dev/null && return
  note "Fetching Python 3.14"
  if conda_install "$TOOLS/python" "python$PYTHON_RANGE" python-gil; then
    echo "$fetched"
  elif uv python install --no-bin "$PYTHON_RANGE" >&2; then
    uv python find --system --no-project "$PYTHON_RANGE"
  else
    fail "Python 3.14.2 or newer could not be fetched by uv or from conda-forge: install it, then try again"
  fi
}

# need_environment FOLDER LOCK_FILE
need_environment() {
  local folder=$1 lock=$2 python
  [ -x "$folder/bin/python" ] && cmp -s "$lock" "$folder/installed.txt" && return
  need_uv
  if [ ! -x "$folder/bin/python" ]; then
    python=$(find_python) || return
    uv venv --quiet --clear --no-project --python "$python" "$folder" >&2 || return
  fi
  note "Installing ${lock#"$ROOT"/}"
  uv pip sync --quiet --python "$folder/bin/python" "$lock" >&2 || return
  cp "$lock" "$folder/installed.txt"
  hash -r
}

need_python() { need_environment "$ROOT/.venv" "$ROOT/requirements/dev.txt"; }

need_voice() { need_environment "$TOOLS/voice" "$ROOT/requirements/voice.txt"; }

# Home Assistant alone, with none of the development packages.
need_bare_homes() {
  need_environment "$TOOLS/oldest" "$ROOT/requirements/oldest.txt"
  need_environment "$TOOLS/newest" "$ROOT/requirements/newest.txt"
}

need_ffmpeg() {
  have ffmpeg && return
  note "Installing ffmpeg"
  apt_install ffmpeg || conda_install "$TOOLS/programs" ffmpeg || fail "install ffmpeg, which Home Assistant's speech needs"
}

need_node() {
  local lock=$ROOT/frontend/package-lock.json stamp=$ROOT/frontend/node_modules/installed.json
  if ! have npm; then
    note "Installing Node.js"
    conda_install "$TOOLS/programs" nodejs=22 || apt_install nodejs npm || fail "install Node.js 20 or newer, with npm"
  fi
  cmp -s "$lock" "$stamp" && return
  note "Installing the front end's packages"
  npm ci --silent --prefix "$ROOT/frontend" >&2
  cp "$lock" "$stamp"
}

need_chromium() {
  if [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || have chromium || have chromium-browser || have google-chrome; then return; fi
  note "Installing Chromium"
  apt_install chromium-headless-shell fonts-dejavu-core fonts-noto-color-emoji || playwright install chromium >&2 ||
    fail "install Chromium, or set CHROMIUM to the path of a Chrome"
}
