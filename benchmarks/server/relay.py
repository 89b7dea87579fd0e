"""The baseline: a bare FastAPI WebSocket relay that commits one row a message, as durably as Zugwerk does."""

import socket
import sqlite3
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket


def relay(path: str) -> FastAPI:
    app, database = FastAPI(), sqlite3.connect(path)
    rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE messages (room, text)")

    @app.websocket("/api/tables/{room}/live")
    async def live(own: WebSocket, room: str) -> None:
        await own.accept()
        rooms[room].append(own)
        async for text in own.iter_text():
            with database:
                database.execute("INSERT INTO messages VALUES (?, ?)", (room, text))
            for member in rooms[room]:
                await member.send_text(text)

    return app


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(relay(sys.argv[1]), log_level="error", ws_per_message_deflate=False)).run([listener])
