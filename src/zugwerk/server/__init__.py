"""HTTP and WebSocket routes. The web app uses the same ones as any program."""
