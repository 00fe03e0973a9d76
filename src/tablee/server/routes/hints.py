"""What a bot would play in a seat."""

from fastapi import APIRouter

router = APIRouter()
