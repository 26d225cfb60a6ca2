services:
  main:
    depends_on:
      world:
        condition: service_healthy
  world:
    build:
      context: ./world
    expose: ["$port"]
    healthcheck:
      test: ["CMD", "python", "-c", "import socket; socket.create_connection(('127.0.0.1', $port))"]
      interval: 2s
      retries: 60
