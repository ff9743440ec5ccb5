# Put POSTGRES_PASSWORD and MERUIT_URL in a file named .env, then: docker compose up --detach
# docs/operations.md has the other settings, and how to back up and upgrade.
name: meruit

x-meruit: &meruit
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    database:
      condition: service_healthy
  environment:
    DATABASE_URL: postgresql://meruit@database/meruit
    # Kept out of the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env to a long random text}
    MERUIT_URL: ${MERUIT_URL:?Set MERUIT_URL in .env to the address that people will use}
    MERUIT_ADMIN_EMAIL: ${MERUIT_ADMIN_EMAIL:-}
    MERUIT_TRUSTED_PROXIES: ${MERUIT_TRUSTED_PROXIES:-0}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}

services:
  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    # No statement or row in its log: these may hold scores.
    command:
      - postgres
      - --max_connections=200
      - --log_min_messages=log
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    environment:
      POSTGRES_USER: meruit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=meruit]
      interval: 5s
      start_period: 60s

  web:
    <<: *meruit
    command: [meruit, serve, --host, 0.0.0.0, --no-worker]
    # Loopback only: a proxy on this machine gives it TLS.
    ports: ["127.0.0.1:${MERUIT_PORT:-3000}:3000"]

  worker:
    <<: *meruit
    command: [meruit, worker]
    deploy:
      replicas: ${MERUIT_WORKERS:-2}
    healthcheck:
      test: [CMD, meruit, worker, --check]
      interval: 30s
      timeout: 10s
      start_period: 60s

volumes:
  database:
