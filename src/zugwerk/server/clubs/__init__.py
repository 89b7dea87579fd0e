"""Clubs over HTTP. docs/clubs/api.md describes it."""

from fastapi import APIRouter

from zugwerk.server.clubs import clubs, dailies, events, games, live, members

router = APIRouter()
for _module in (clubs, members, games, events, dailies, live):
    router.include_router(_module.router)
