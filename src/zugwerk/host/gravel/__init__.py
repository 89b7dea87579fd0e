"""Game of Gravel on the server: its maps and uploaded rides, with their permissions and quotas."""
