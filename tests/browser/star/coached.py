"""A table at which the coach has something to say, whatever the computer makes of the position."""

from tests.browser.star.board import STILL
from tests.support.browser import SLOW

ARMIES = "blue=KS1.000,QS5.311,NS1.200,PS1.111 green=KS5.000,RS3.100,PS2.333,PS4.333,PS3.333"
# The queen gives check next to the king, whose only move is to take her.
BLUNDER = "S5.311-S5.111"
# On a busy machine a verdict can take longer than the coach waits for it.
PATIENT = f"{{ const timeout = AbortSignal.timeout; AbortSignal.timeout = () => timeout.call(AbortSignal, {SLOW}); }}"


def coached_table(player, rival="easy", armies=ARMIES, **more):
    options = {"position": f"players=2 rules=- turn=blue quiet=- {armies}"}
    return player.open("star", "local", rival, options=options, **more)


def sit_down(visit, server, player, table, patient=True, **options):
    page = visit(server, f"/table/{table['id']}", player=player, **{"phone": True, **STILL, **options})
    page.locator(".views button").first.wait_for(state="attached", timeout=SLOW)
    if patient:
        page.evaluate(f"() => {PATIENT}")
    return page


def card(page, name="Coach"):
    return page.get_by_role("region", name=name, exact=True)
