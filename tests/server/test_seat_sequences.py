"""Random sequences of joining, leaving, resigning, reissuing, rematching and deleting, and what must always hold."""

from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.support import FUZZ
from zugwerk.errors import NotFoundError

SETTINGS = {"limit_requests": 10**6, "limit_new_players": 10**6}
PEOPLE = st.integers(0, 3)
# Counted from the newest, and wrapped round.
PICKS = st.integers(0, 2)
NUMBERS = count()


class SeatMachine(RuleBasedStateMachine):
    """Four people use the API. The checks read the tables as the server keeps them."""

    def __init__(self, site):
        super().__init__()
        self.site = site
        self.tables, self.links, self.traces = {}, [], set()
        self.people = [self.newcomer() for _ in range(4)]

    def newcomer(self):
        person = self.site.player(name := f"Person-{next(NUMBERS)}-")
        person.name, person.id = name, self.site.run(self.site.node.players.by_token(person.token)).id
        return person

    def stored(self, table_id):
        try:
            return self.site.run(self.site.node.tables.get(table_id))
        except NotFoundError:
            return None

    def table(self, pick):
        return list(self.tables.values())[-1 - pick % len(self.tables)]

    def note(self, view):
        self.tables.setdefault(view["id"], self.stored(view["id"]))
        self.links += [(view["id"], code) for code in view["invites"] if (view["id"], code) not in self.links]

    def ask(self, who, table, method, route, body=None):
        """A request about `table`, which one who has no part in it cannot tell from a missing one."""
        person = self.people[who]
        response = person.call(method, f"tables/{table.id}{route}", body)
        assert response.status_code < 500
        if person.id not in table.people and not (table.listed or route == "/join"):
            assert response.status_code == 404
        if response.status_code == 200:
            self.note(response.json())

    def sitter(self, table, index):
        """Who has a seat or is awaited at it, or else the host."""
        seat = table.seats[index % len(table.seats)]
        return [person.id for person in self.people].index(seat.player or seat.reserved_for or table.owner)

    @initialize(guests=st.integers(1, 2))
    def begin_with_a_game_under_way(self, guests):
        view = self.people[0].open("star", "local", *["invite"] * guests)
        for index in range(guests):
            self.people[index + 1].join(view, index)
        self.note(view)

    @rule(who=PEOPLE, guests=st.integers(1, 2), listed=st.booleans())
    def open(self, who, guests, listed):
        if not listed or len(self.tables) < 5:
            self.note(self.people[who].open("star", "local", *["invite"] * guests, listed=listed))

    @rule(who=PEOPLE, pick=st.integers(0, 4))
    def join(self, who, pick):
        table_id, code = self.links[-1 - pick % len(self.links)]
        if table := self.tables.get(table_id):
            self.ask(who, table, "POST", "/join", {"invite": code})
            if (player := self.people[who].id) in table.awaited:
                reserved = [index for index, seat in enumerate(table.seats) if seat.reserved_for == player]
                assert self.stored(table_id).seats_of(player) == reserved

    @rule(pick=PICKS, index=PICKS, by_host=st.booleans())
    def leave_or_clear(self, pick, index, by_host):
        table = self.table(pick)
        who = self.host(table) if by_host else self.sitter(table, index)
        self.ask(who, table, "PUT", f"/seats/{index}", {"kind": "invite"})

    @rule(pick=PICKS, index=PICKS, by_host=st.booleans())
    def reissue(self, pick, index, by_host):
        table = self.table(pick)
        self.ask(self.host(table) if by_host else self.sitter(table, index), table, "POST", f"/seats/{index}/invite")

    @rule(pick=PICKS)
    def move(self, pick):
        if (table := self.table(pick)).legal:
            body = {"seq": table.seq, "action": table.legal[0], "key": str(table.seq)}
            self.ask(self.sitter(table, table.to_move), table, "POST", "/actions", body)

    @rule(pick=PICKS, indices=st.lists(PICKS, min_size=1, max_size=2, unique=True))
    def resign(self, pick, indices):
        table = self.table(pick)
        for index in indices:
            self.ask(self.sitter(table, index), table, "POST", "/actions", {"action": "resign"})

    @rule(pick=PICKS, who=PEOPLE)
    def rematch(self, pick, who):
        finished = [table for table in self.tables.values() if table.result] or [self.table(pick)]
        self.ask(who, finished[pick % len(finished)], "POST", "/rematch", {})

    @rule(pick=PICKS, who=PEOPLE)
    def delete_table(self, pick, who):
        self.ask(who, self.table(pick), "DELETE", "")

    @rule(who=PEOPLE)
    def delete_data(self, who):
        person = self.people[who]
        person.ok("DELETE", "players/me")
        self.traces |= {person.name, person.id}
        self.people[who] = self.newcomer()

    def host(self, table):
        return [person.id for person in self.people].index(table.owner)

    @invariant()
    def every_table_is_sound_and_has_lost_nothing(self):
        for table_id, before in list(self.tables.items()):
            if table := self.stored(table_id):
                self.tables[table_id] = table
                assert_sound(table, {person.id for person in self.people})
                assert_kept(before, table, self.traces)
            else:
                del self.tables[table_id]
                assert not before.started or before.members == {before.owner}
        if not self.tables:
            self.open(0, 1, False)

    @invariant()
    def my_games_are_those_with_a_seat_of_mine_or_for_me(self):
        for person in self.people:
            listed = self.site.run(self.site.node.tables.of_player(person.id, None))
            assert {it.id for it in listed} == {it.id for it in self.tables.values() if person.id in it.people}

    @invariant()
    def no_row_names_a_deleted_player(self):
        stored = self.site.everything_stored() if self.traces else ""
        assert not [trace for trace in self.traces if trace in stored]

    def teardown(self):
        for person in self.people:
            person.ok("DELETE", "players/me")
        assert not any(map(self.stored, self.tables))


def assert_sound(table, alive):
    assert table.people <= alive
    if not table.started:
        assert (table.result, len(table.rules.playing(table.state))) == (None, len(table.seats))
    elif not table.result:
        assert table.waits_for in alive
    assert table.started != any(seat.is_vacant for seat in table.seats)


def assert_kept(before, after, deleted):
    """The record only grows, and a finished game stays as it ended, with its players."""
    assert after.seq >= before.seq
    if before.result:
        assert after.result == before.result
        kept = [None if seat.player in deleted else seat.player for seat in before.seats]
        assert [seat.player for seat in after.seats] == kept


@pytest.mark.slow("plays five hundred steps")
def test_whatever_people_do_around_their_tables_nothing_is_lost_and_nothing_deleted_stays(small_site):
    limits = settings(max_examples=15 * FUZZ, stateful_step_count=35)
    run_state_machine_as_test(lambda: SeatMachine(small_site), settings=limits)
