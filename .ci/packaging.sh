#!/usr/bin/env bash
# Installs the last commit as users would, outside the checkout, and plays each installation.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true NODE_ENV=production

echo 'From npm pack, in a clone with no dependencies and a stale file in dist'
git clone -q "$repository" "$work/clone"
mkdir "$work/clone/dist"
touch "$work/clone/dist/stale.js"
(cd "$work/clone" && npm pack --silent --pack-destination "$work")
if tar -tzf "$work"/ravenbox-*.tgz | grep stale.js; then exit 1; fi
rm -rf "$work/clone"
npm install --global --prefix "$work/global" "$work"/ravenbox-*.tgz
node "$repository/.ci/play-installed.js" "$work/global/bin/ravenbox" "$(mktemp -dp "$work")"

echo 'From a git URL'
npm install --prefix "$work/project" "git+file://$repository"
node "$repository/.ci/play-installed.js" "$work/project/node_modules/.bin/ravenbox" "$(mktemp -dp "$work")"
