services:
  tableside:
    build: .
    environment:
      # From .env beside this file. The other settings stay the image's, so the games are always on the volume.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
