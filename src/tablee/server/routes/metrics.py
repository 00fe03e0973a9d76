"""The server's figures, for Prometheus."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tablee.server.metrics import REGISTRY
from tablee.server.routes.common import Token, policy_of

router = APIRouter(include_in_schema=False)


@router.get("/metrics")
async def read_metrics(request: Request, token: Token) -> Response:
    policy_of(request).admit_to_metrics(token)
    return Response(generate_latest(REGISTRY), 200, {"Cache-Control": "no-store"}, CONTENT_TYPE_LATEST)
