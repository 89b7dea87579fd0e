# One node on SQLite, behind Caddy for HTTPS, with coturn for camera and voice.
# Copy example.env to .env, fill it in, and run: docker compose up -d
name: zugwerk

services:
  zugwerk:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args: { SPEECH: "${SPEECH:-false}" }
    image: zugwerk
    pull_policy: build
    init: true
    restart: unless-stopped
    volumes: [data:/data]
    environment:
      ZUGWERK_PUBLIC_URL: https://${DOMAIN:?set it in .env}
      ZUGWERK_OPERATOR_KEY: ${OPERATOR_KEY:?set it in .env}
      ZUGWERK_METRICS_KEY: ${METRICS_KEY:-}
      ZUGWERK_PUSH_CONTACT: mailto:${EMAIL:?set it in .env}
      ZUGWERK_STUN_URL: stun:${DOMAIN}:3478
      ZUGWERK_TURN_URL: turn:${DOMAIN}:3478,turn:${DOMAIN}:3478?transport=tcp
      ZUGWERK_TURN_SECRET: ${TURN_SECRET:?set it in .env}
      # The port is not published, so only Caddy reaches it.
      ZUGWERK_TRUSTED_PROXIES: "*"

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    environment:
      DOMAIN: ${DOMAIN}
      EMAIL: ${EMAIL}

  coturn:
    image: coturn/coturn:4
    restart: unless-stopped
    # A relay opens a port for each call, which published ports handle badly.
    network_mode: host
    volumes: [./turnserver.conf:/etc/coturn/turnserver.conf:ro]
    command:
      - -c
      - /etc/coturn/turnserver.conf
      - --realm=${DOMAIN}
      - --static-auth-secret=${TURN_SECRET}
      # As in the image's own command, which this one replaces. Behind NAT a relay is of no use without it.
      - --external-ip=$$(detect-external-ip)

volumes:
  data:
  certificates:
