"""Running tables: each change is committed, then announced; timers and computer moves derive from what is stored."""
