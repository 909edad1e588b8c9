# Untested: Compose accepts this file, but it has never been run. See docs/hosting.md.
# Put DOMAIN and POSTGRES_PASSWORD (letters and digits) in a file named .env beside it.
name: tanabata

x-settings: &settings
  DATABASE_URL: postgres://tanabata:${POSTGRES_PASSWORD:?set it in .env}@postgres/tanabata
  REDIS_URL: redis://redis:6379
  PUBLIC_URL: https://${DOMAIN:?set it in .env}/
  TRUST_PROXY: 'on'
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  RATED: ${RATED:-}
  MOST_MATCHES: ${MOST_MATCHES:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-game: &game
  build: ..
  init: true
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  game-a:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${DOMAIN}/a

  game-b:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${DOMAIN}/b

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tanabata
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that first makes the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tanabata]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in it has to last.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - '80:80'
      - '443:443'
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  postgres:
  certificates:
