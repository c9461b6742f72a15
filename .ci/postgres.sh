# A throwaway cluster of Debian's Postgres on a free loopback port.

postgres_bin=$(ls -d /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

# Postgres refuses to run as root.
as_postgres() {
  if ((EUID == 0)); then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

# Prints the cluster's URL.
start_postgres() {
  local directory=$1 port
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
  mkdir "$directory"
  if ((EUID == 0)); then chown postgres "$directory"; fi
  as_postgres "$postgres_bin/initdb" -D "$directory" -U postgres -A trust -E UTF8 --locale=C.UTF-8 >&2 &&
    as_postgres "$postgres_bin/pg_ctl" -D "$directory" -l "$directory/log" -w start \
      -o "-p $port -k $directory -c listen_addresses=127.0.0.1" >&2 &&
    echo "postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  if [[ -f $1/postmaster.pid ]]; then as_postgres "$postgres_bin/pg_ctl" -D "$1" -m immediate stop; fi
}
