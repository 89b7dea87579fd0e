"""Game of Gravel over HTTP. docs/gravel/api.md describes it."""

from fastapi import APIRouter

from zugwerk.server.gravel import maps, planning, rides

router = APIRouter(prefix="/gravel", tags=["gravel"])
router.include_router(maps.router)
router.include_router(planning.router)
router.include_router(rides.router)
