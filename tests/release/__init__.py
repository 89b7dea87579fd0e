"""Holds today's code to what earlier releases promised and stored. docs/public.md has the promises."""
