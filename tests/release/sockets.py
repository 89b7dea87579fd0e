"""Listening on the server's sockets."""

import json

from websockets.sync.client import connect

from tests.support.waiting import SERVER_TIMEOUT


def first_messages(socket, *kinds):
    """The next message of each of these types, by type. Others are passed over."""
    found = {}
    while missing := [kind for kind in kinds if kind not in found]:
        # Pings keep the socket from ever falling silent, so they are counted in place of the time.
        message = json.loads(socket.recv(SERVER_TIMEOUT))
        assert not (message["type"] == "ping" and "ping" in found), f"no message of the types {missing} came"
        found.setdefault(message["type"], message)
    return {kind: found[kind] for kind in kinds}


def follow_ride(server, ride_id, code):
    address = f"ws://127.0.0.1:{server.port}/api/gravel/rides/{ride_id}/live"
    return connect(address, subprotocols=["zugwerk", f"code.{code}"], max_size=None)
