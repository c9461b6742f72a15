# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then run: docker compose up --detach --build
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
      DATABASE_URL: postgres://ravenbox@postgres/ravenbox
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password and put it in .env}
      LOG_LEVEL: ${LOG_LEVEL:-info}
      ART_HOSTS: ${ART_HOSTS:-}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: ravenbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password and put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ravenbox]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
