"""A table at which a pact can be made, and broken with the first move."""

# Blue's rook can take a pawn of the second seat's, and nobody else can take anything.
ROOK_AT_NEIGHBOUR = (
    "players=3 rules=elimination turn=blue quiet=- blue=KS2.000,RS3.333,PS2.111 "
    "red=KS3.000,RS3.010,PS3.133 purple=KS4.000,RS4.010,PS4.111"
)
CAPTURE, QUIET = "S3.333-S3.133", "S2.000-S2.001"


def three_people(server):
    ada, ben, cleo = (server.player(name) for name in ("Ada", "Ben", "Cleo"))
    table = ada.open("star", "local", "invite", "invite", options={"position": ROOK_AT_NEIGHBOUR})
    ben.join(table)
    cleo.join(table, 1)
    return ada, ben, cleo, table


def with_characters(player, *names):
    seats = [{"kind": "local"}, *({"kind": "bot", "character": name} for name in names)]
    return player.ok("POST", "tables", {"game": "star", "seats": seats, "options": {"position": ROOK_AT_NEIGHBOUR}})


def deal(player, table, act, partner, **more):
    return player.ok("POST", f"tables/{table['id']}/deals", {"act": act, "partner": partner, **more})


def deals(player, table):
    return player.ok("GET", f"tables/{table['id']}/deals")
