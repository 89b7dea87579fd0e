# Two nodes and two workers on PostgreSQL and Valkey:
# docker compose -f compose.yaml -f compose.cluster.yaml up -d
x-shared: &shared
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }
  deploy: { replicas: 2 }
  environment:
    ZUGWERK_DATABASE_URL: postgresql://zugwerk:${DATABASE_PASSWORD:?set it in .env}@postgres/zugwerk
    ZUGWERK_REDIS_URL: redis://valkey:6379/0

services:
  zugwerk: *shared

  worker:
    <<: *shared
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [worker]
    init: true
    restart: unless-stopped
    healthcheck: { disable: true }
    volumes: [data:/data]

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: [database:/var/lib/postgresql/data]
    environment:
      POSTGRES_USER: zugwerk
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zugwerk]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    # Nothing in it needs to outlive it.
    command: [valkey-server, --save, ""]

volumes:
  database:
