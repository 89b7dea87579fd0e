"""What a node counts for Prometheus. No label holds an id or a name."""

from prometheus_client import Counter, Gauge, Histogram

_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

requests = Histogram("zugwerk_request_seconds", "HTTP requests.", ["method", "route", "status"], buckets=_QUICK)
sockets = Gauge("zugwerk_sockets", "Open WebSockets.")
commits = Histogram("zugwerk_commit_seconds", "Changes to tables, until they are on the disk.", buckets=_QUICK)
entries = Counter("zugwerk_entries", "Entries added to games' records.", ["game", "kind"])
jobs = Histogram("zugwerk_job_seconds", "Computer time by job.", ["lane"], buckets=(0.01, 0.1, 0.5, 1, 2, 5, 30, 300))
jobs_open = Gauge("zugwerk_jobs", "Jobs that wait or run.", ["lane"])
notices = Counter("zugwerk_notices", "Push messages, by the service's answer.", ["status"])
expired = Counter("zugwerk_expired_tables", "Abandoned tables that were deleted.")
collection = Gauge("zugwerk_collection_seconds", "The pause of the last full garbage collection.")
storage_up = Gauge("zugwerk_storage_up", "1 while the database takes writes.")
valkey_up = Gauge("zugwerk_valkey_up", "1 while Valkey is connected.")
