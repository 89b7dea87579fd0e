"""A push service on loopback, and the browsers behind it. It checks and decrypts by RFC 8291 and 8292."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def derived(material, salt, purpose, length):
    return HKDF(hashes.SHA256(), length, salt, purpose).derive(material)


class Device:
    """`answers` are the statuses that the service gives for it, before 201. `received` is what it took or refused."""

    def __init__(self, endpoint, server_key, answers):
        self.endpoint, self.server_key, self.answers = endpoint, server_key, list(answers)
        self.received = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self._point = self._key.public_key().public_bytes(*form)

    @property
    def subscription(self):
        keys = {"p256dh": self._point, "auth": self._auth}
        keys = {name: urlsafe_b64encode(value).decode().rstrip("=") for name, value in keys.items()}
        return {"endpoint": self.endpoint, "keys": keys}

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        material = derived(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = derived(material, salt, b"Content-Encoding: aes128gcm\0", 16)
        plain = AESGCM(key).decrypt(derived(material, salt, b"Content-Encoding: nonce\0", 12), sealed, None)
        return json.loads(plain.rstrip(b"\0").removesuffix(b"\2"))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.devices, self.faults = {}, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        assert self.faults == []

    def device(self, player, answers=()):
        path = f"/{len(self.devices)}"
        self.devices[path] = Device(f"http://{self.address}{path}", player.ok("GET", "server")["push_key"], answers)
        return self.devices[path]

    def subscribe(self, player, answers=(), language="en"):
        device = self.device(player, answers)
        player.ok("POST", "push/subscribe", device.subscription | {"language": language})
        return device


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        try:
            self.check(device)
            device.received.append(device.decrypt(self.rfile.read(int(self.headers["Content-Length"]))))
        except Exception as fault:
            self.server.faults.append(fault)
            device.received.append(None)
        self.send_response(device.answers.pop(0) if device.answers else 201)
        self.send_header("Retry-After", "0")
        self.end_headers()

    def check(self, device):
        """Apple's demands, which are the strictest."""
        scheme, _, parameters = self.headers["Authorization"].partition(" ")
        fields = dict(part.strip().split("=", 1) for part in parameters.split(","))
        assert (scheme, fields["k"], self.headers["Content-Encoding"]) == ("vapid", device.server_key, "aes128gcm")
        signed, _, signature = fields["t"].rpartition(".")
        halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        algorithm = ec.ECDSA(hashes.SHA256())
        public_key(decoded(fields["k"])).verify(utils.encode_dss_signature(*halves), signed.encode(), algorithm)
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"http://{self.server.address}")
        assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert "localhost" not in claims["sub"]
        assert int(self.headers["TTL"]) > 0
        assert len(self.headers["Topic"]) <= 32

    def log_message(self, *_):
        pass
