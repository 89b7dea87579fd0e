"""The limits of clubs, which docs/clubs/running.md states."""

MEMBERS = 300
# Those who have played stay in the results after they have left.
MEMBERS_EVER = 2000
CLUBS_OF_A_PLAYER = 50
EVENTS_UNDER_WAY = 20
EVENTS = 1000
ROUNDS = 50
TRACKS = 10
RUNS_A_TRACK = 200
# A correction rates every later game again, while other writes wait.
GAMES_SINCE_A_CORRECTED_ONE = 2000
RECOVERY_SECONDS = 7 * 24 * 3600
LONGEST_TITLE = 80
LONGEST_NOTE = 200
# For how long a result at a task of the day is taken and kept.
DAILY_DAYS = 30
DAILY_ACTIONS = 2000
